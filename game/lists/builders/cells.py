"""A table's cells with their line breaks, as a spreadsheet, word processor or chat copies them."""

import csv
from typing import NamedTuple

import regex

from game.lists.pasting import brackets, columns, fences, layouts
from game.lists.pasting.numbering import HAS_WORDS
from game.sentence.marking.forgiving.characters import visible

Cell = list[str]  # Its lines.
Row = list[Cell]
DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}
QUOTED_CELL = regex.compile(r'(?m)(?:^|\t)"[^"\t]*\n[^"\t]*"(?:\t|$)')
# A word processor does not quote a cell of two lines.
_TWO_LINES = r"(?P<cell>[^\t\n]++\n[^\t\n]++| *+)"
ROW = regex.compile(rf"{_TWO_LINES}(?:\t{_TWO_LINES})++(?:\n|\Z)|(?P<other>[^\n]*+)\n?")
RULE = regex.compile(r"[ :]*---[- :]*")  # Under the first row of a chat's table.


class Cells(NamedTuple):
    rows: list[Row]  # Empty ones too.
    has_second_lines: bool  # A cell's second line is its meaning, and not another chunk.


def read(pasted: str) -> Cells:
    text, _blanked, fenced = fences.remove(layouts.with_typed_tabs(pasted))
    if "\t" in text and not QUOTED_CELL.search(text):
        if _have_second_lines(rows := _with_second_lines(text)):
            return Cells(rows, has_second_lines=True)
        if rows := _with_listed_chunks(text):
            return Cells(rows, has_second_lines=False)
    delimiter = DELIMITERS[columns.guess(fenced or text)]
    grid = csv.reader(text.splitlines(keepends=True), delimiter=delimiter)
    rows = [list(map(_lines, cells)) for cells in grid if not RULE.fullmatch("".join(cells))]
    return Cells(rows, _have_second_lines(rows))


def _lines(cell: str) -> Cell:
    lines = map(visible, columns.BREAK.sub("\n", cell).split("\n"))
    return [line for line in lines if HAS_WORDS.search(line)]


def _with_second_lines(text: str) -> list[Row]:
    rows = (row.captures("cell") or row["other"].split("\t") for row in ROW.finditer(text))
    return [list(map(_lines, cells)) for cells in rows]


def _have_second_lines(rows: list[Row]) -> bool:
    """Whether most rows' cells have two lines, and the first has no meaning of its own."""
    filled = [cells for row in rows if (cells := list(filter(None, row)))]
    if any(len(cell) > 2 for row in filled for cell in row):
        return False
    paired = sum(any(len(e) == 2 and not brackets.parted(e[0])[1] for e in row) for row in filled)
    return paired > 1 and 2 * paired >= len(filled)


def _with_listed_chunks(text: str) -> list[Row]:
    """Return the rows if cells hold several chunks, each on a line, with no quotes around them.

    Only a capital shows whether a line begins the next row, or goes on with the last cell.
    """
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) > 2 and len({line.count("\t") for line in lines[1:]}) == 1:  # Below any title.
        return []
    found: list[Row] = []
    is_open = has_gone_on = False
    for line in text.split("\n"):
        first, *rest = map(_lines, line.split("\t"))
        if is_open and first and _goes_on(found[-1], first[0]):
            found[-1][-1] += first
            found[-1].extend(rest)
            has_gone_on = True
        else:
            found.append([first, *rest])
        is_open = bool(found[-1][-1])
    return found if has_gone_on else []


def _goes_on(cells: Row, line: str) -> bool:
    if len(cells) == 1:  # A title has no meaning.
        return bool(brackets.parted(cells[0][0])[1]) == bool(brackets.parted(line)[1])
    return bool(cells[0]) and cells[0][0][0].isupper() and not line[0].isupper()
