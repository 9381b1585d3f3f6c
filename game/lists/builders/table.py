"""Reads a sentence builder's blocks, columns and chunks."""

from functools import cached_property
from itertools import groupby, takewhile, zip_longest
from typing import NamedTuple

import regex

from game.limits import MAX_PASTED_LINES
from game.lists.builders import cells
from game.lists.builders.cells import Cell
from game.lists.pasting import Reading, brackets, headings, plain_text
from game.lists.pasting.columns import MAX_COLUMNS
from game.sentence import untyped
from game.shell.refusal import Refused
from game.shell.words import gettext as _

IN_BRACKETS = regex.compile(r"[(（\[](.*)[)）\]]")
DOTS = regex.compile(r"^(?:\.{3}|…) ?| ?(?:\.{3}|…)$")


class Chunk(NamedTuple):
    text: str
    meaning: str = ""


Row = list[list[Chunk]]  # Its cells.
Block = list[list[Chunk]]  # Its columns, none of them empty.


class Table:
    def __init__(self, pasted: str) -> None:
        rows = cells.rows(plain_text(pasted))
        width = max(map(len, rows), default=0)
        self.is_too_large = width > MAX_COLUMNS or sum(map(any, rows)) > MAX_PASTED_LINES
        rows = [] if self.is_too_large or width < 2 else rows
        filled = [cell for row in rows for cell in row if cell]
        are_pairs = sum(len(cell) == 2 and not _chunk(cell[0]).meaning for cell in filled)
        self.has_second_lines = 2 * are_pairs > len(filled) and max(map(len, filled)) == 2
        self.rows = [list(map(self._chunks, row)) for row in rows]
        self.columns = _columns(self.rows)

    @cached_property
    def is_builder(self) -> bool:
        """Whether two columns have meanings, and the first holds only beginnings of sentences."""
        explained = [
            column
            for column in self.columns
            if 2 * sum(bool(chunk.meaning) for chunk in column) >= len(column)
        ]
        return len(explained) > 1 and _are_beginnings(explained[0])

    @property
    def may_be_builder(self) -> bool:
        """Without meanings, only its shape is unlike that of a list with hints."""
        sizes = list(map(len, self.columns))
        is_ragged = len(sizes) > 2 or (len(sizes) == 2 and sizes[0] < sizes[1])
        return is_ragged and _are_beginnings(self.columns[0])

    def blocks(self, reading: Reading) -> list[Block]:
        """Empty rows part them. Where cells list several chunks, every row is one."""
        if self.is_too_large:
            message = _("A sentence builder has at most %(rows)d rows and %(columns)d columns.")
            raise Refused(message % {"rows": MAX_PASTED_LINES, "columns": MAX_COLUMNS})
        runs = (list(rows) for is_filled, rows in groupby(self.rows, any) if is_filled)
        groups = list(filter(None, (self._without_headings(each, reading) for each in runs)))
        if any(len(cell) > 1 for each in groups for row in each for cell in row):
            groups = [[row] for each in groups for row in each]
        found = list(map(_columns, groups))
        if max(map(len, found), default=0) < 2:
            raise Refused(_("A sentence builder is a table of two columns or more."))
        self._look_over(found, reading)
        return found

    def _chunks(self, cell: Cell) -> list[Chunk]:
        found: list[Chunk] = []
        for line in cell:
            bracketed = not untyped.NOTE.fullmatch(line) and IN_BRACKETS.fullmatch(line)
            if found and not found[-1].meaning and (bracketed or self.has_second_lines):
                found[-1] = found[-1]._replace(meaning=bracketed[1] if bracketed else line)
            else:
                found.append(_chunk(line))
        return found

    def _without_headings(self, rows: list[Row], reading: Reading) -> list[Row]:
        headings = list(takewhile(self._is_heading, rows))
        for row in headings:
            words = " ".join(chunk.text for cell in row for chunk in cell)
            reading.warn(_("“%s” was taken for a heading, and left out.") % words[:80])
        return rows[len(headings) :]

    def _is_heading(self, row: Row) -> bool:
        """Above a block with meanings, that is any row without one."""
        chunks = [chunk for cell in row for chunk in cell]
        if self.is_builder:
            return not any(chunk.meaning for chunk in chunks)
        return headings.is_heading([chunk.text for chunk in chunks])

    def _look_over(self, blocks: list[Block], reading: Reading) -> None:
        if self.is_builder and (
            bare := [e.text for each in blocks for column in each for e in column if not e.meaning]
        ):
            message = _("These have no meaning, so the hints show them as they are: %s")
            reading.warn(message % " · ".join(dict.fromkeys(bare))[:200])
        widest = max(map(len, blocks))
        for block in (each for each in blocks if len(each) < widest):
            message = _(
                "The block with “%s” has an empty column. Check that its sentences are whole."
            )
            reading.warn(message % block[0][0].text[:40])


def _are_beginnings(column: list[Chunk]) -> bool:
    return 2 * sum(chunk.text.endswith(tuple(".?!。")) for chunk in column) < len(column)


def _chunk(line: str) -> Chunk:
    text, meaning = brackets.parted(line)
    return Chunk(DOTS.sub("", text), DOTS.sub("", meaning))


def _columns(rows: list[Row]) -> Block:
    columns = zip_longest(*rows, fillvalue=[])
    found = (dict.fromkeys(chunk for cell in column for chunk in cell) for column in columns)
    return [list(column) for column in found if column]
