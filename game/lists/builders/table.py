"""Reads a sentence builder's blocks, columns and chunks."""

from functools import cached_property
from itertools import dropwhile, groupby, takewhile, zip_longest
from typing import NamedTuple

import regex

from game.limits import MAX_PASTED_LINES
from game.lists.builders import cells
from game.lists.builders.cells import Cell
from game.lists.pasting import Reading, brackets, headings, plain_text, which_language
from game.lists.pasting.lines import MAX_COLUMNS
from game.sentence import untyped
from game.shell.refusal import Refused
from game.shell.words import gettext as _

IN_BRACKETS = regex.compile(r"[(（\[](.*)[)）\]]")
SLASH = regex.compile(" ?/ ?")
DOTS = regex.compile(r"^(?:\.{3}|…) ?| ?(?:\.{3}|…)$")


class Chunk(NamedTuple):
    text: str
    meaning: str = ""


Row = list[list[Chunk]]  # Its cells.
Block = list[list[Chunk]]  # Its columns, none of them empty.


class Table:
    def __init__(self, pasted: str) -> None:
        text = plain_text(pasted)
        is_huge = text.count("\t") + text.count("\n") > MAX_PASTED_LINES * MAX_COLUMNS
        rows, self.has_second_lines = cells.read("" if is_huge else text)
        width = max(map(len, rows), default=0)
        height = sum(map(any, rows))
        self.is_too_large = is_huge or width > MAX_COLUMNS or height > MAX_PASTED_LINES
        rows = [] if self.is_too_large or width < 2 else rows
        self.rows = [list(map(self._chunks, row)) for row in rows]
        self.columns = _columns(self.rows)

    @cached_property
    def is_builder(self) -> bool:
        """Whether two columns have meanings, and the first holds only beginnings of sentences."""
        explained = [
            column
            for column in self.columns
            if 5 * sum(bool(chunk.meaning) for chunk in column) >= 3 * len(column) - 1
        ]
        if len(explained) < 2 or not are_beginnings([each.text for each in explained[0]]):
            return False
        # A list's hints may have brackets too, but then those are in the hints' own language.
        first, second = (which_language.of_most(e.text for e in each) for each in explained[:2])
        meanings = which_language.of_most(e.meaning for each in explained for e in each)
        return not second or second == first or second != meanings

    def blocks(self, reading: Reading) -> list[Block]:
        """Empty rows part them. Where cells list several chunks, every row is one."""
        if self.is_too_large:
            message = _("A sentence builder has at most %(rows)d rows and %(columns)d columns.")
            raise Refused(message % {"rows": MAX_PASTED_LINES, "columns": MAX_COLUMNS})
        rows = list(dropwhile(lambda row: not any(row), self.rows))
        if rows and sum(map(len, rows[0])) == 1:  # A title may have a meaning too.
            _leave_out(rows.pop(0), reading)
        runs = (list(each) for is_filled, each in groupby(rows, any) if is_filled)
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
            _leave_out(row, reading)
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


def are_beginnings(texts: list[str]) -> bool:
    return 2 * sum(text.endswith(tuple(".?!。")) for text in texts) < len(texts)


def _leave_out(heading: Row, reading: Reading) -> None:
    words = " ".join(chunk.text for cell in heading for chunk in cell)
    reading.warn(_("“%s” was taken for a heading, and left out.") % words[:80])


def _chunk(line: str) -> Chunk:
    text, meaning = brackets.parted(line)
    return Chunk(DOTS.sub("", text), DOTS.sub("", meaning))


def _one_by_one(chunk: Chunk) -> list[Chunk]:
    """In "J'aime / J'adore (I like / I love)", each has a meaning of its own."""
    texts, meanings = chunk.text.split(" / "), SLASH.split(chunk.meaning)
    if len(texts) > 1 and not chunk.meaning:
        return list(map(Chunk, texts))
    return list(map(Chunk, texts, meanings)) if len(texts) == len(meanings) else [chunk]


def _columns(rows: list[Row]) -> Block:
    columns = zip_longest(*rows, fillvalue=[])
    found = (
        dict.fromkeys(each for cell in column for chunk in cell for each in _one_by_one(chunk))
        for column in columns
    )
    return [list(column) for column in found if column]
