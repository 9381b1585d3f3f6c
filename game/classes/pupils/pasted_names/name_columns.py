"""Finds which columns of a table hold the pupils' names, and which holds an ID."""

from typing import NamedTuple

import regex

from game.classes.pupils.pasted_names import headings
from game.lists.pasting.columns import Row
from game.lists.pasting.numbering import is_label

LIKE_AN_ID = regex.compile(r"\S*[\d@]\S*")
LIKE_A_NAME = regex.compile(r"(?=.*\p{L})[^\d@]{2,}|\p{Lo}")


class Columns(NamedTuple):
    """Columns count from 1."""

    name: list[int]  # Its parts, in the order in which they are joined.
    school_id: int | None


def is_heading(row: Row) -> bool:
    return any(headings.plain(cell) in headings.NAMES for cell in row.cells)


def count_headings(row: Row) -> int:
    """How many of its cells are known headings, if one of them is over names."""
    known = headings.NAMES.union(headings.IDS)
    return sum(headings.plain(cell) in known for cell in row.cells) if is_heading(row) else 0


def under_headings(heading: Row, rows: list[Row]) -> Columns:
    named = [headings.plain(cell) for cell in heading.cells]

    def called(names: list[str]) -> list[int]:
        return [named.index(name) + 1 for name in names if name in named]

    first, last = called(headings.FIRST)[:1], called(headings.LAST)[:1]
    either, whole = called(headings.EITHER)[:1], called(headings.WHOLE)[:1]
    if whole and not (first and last):
        name = whole
    else:
        name = (first or either) + (last or (either if first else []))
        name += called(headings.SECOND_SURNAME)[:1]
    pupils = [row for row in rows if any(map(row.cell, name))]
    # A school may leave one kind of ID empty, so the fullest is taken.
    filled = {each: sum(bool(row.cell(each)) for row in pupils) for each in called(headings.IDS)}
    return Columns(name, max(filter(filled.get, filled), key=filled.__getitem__, default=None))


def guessed(rows: list[Row]) -> Columns:
    width = max(len(row.cells) for row in rows)
    cells = {each: [row.cell(each) for row in rows] for each in range(1, width + 1)}
    filled = [each for each in cells if any(cells[each])]
    if len(filled) > 1 and _is_numbering(cells[filled[0]]):
        filled.pop(0)
    texts = [each for each in filled if _mostly(LIKE_A_NAME, cells[each])]
    name = texts[:1] or filled[:1]
    if len(texts) > 1 and _are_parts_of_names(cells[texts[0]], cells[texts[1]]):
        name = texts[:2]
    ids = (each for each in filled if each not in name and _are_ids(cells[each]))
    return Columns(name, next(ids, None))


def _is_numbering(cells: list[str]) -> bool:
    counts_rows = cells == [str(number) for number in range(1, len(cells) + 1)]
    return counts_rows or all(is_label(cell) and not cell.isdecimal() for cell in cells)


def _mostly(pattern: "regex.Pattern[str]", cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return 2 * sum(bool(pattern.fullmatch(cell)) for cell in filled) > len(filled)


def _are_parts_of_names(first: list[str], second: list[str]) -> bool:
    """A whole name has a space in it, and a column of groups repeats itself."""
    are_whole = all(" " in cell for cell in first if cell)
    return not are_whole and 2 * len(set(second)) > len(second)


def _are_ids(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    is_unique = len(set(filled)) == len(filled)
    return is_unique and _mostly(LIKE_AN_ID, filled) and max(map(len, filled)) > 1
