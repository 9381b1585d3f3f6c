"""Finds the rows of headings, and so the tables that a paste holds."""

from itertools import pairwise
from typing import NamedTuple

from game.classes.pupils.pasted_names import cells, headings, row_words
from game.classes.pupils.pasted_names.headings import Kind
from game.lists.pasting.lines import Row

_MOST_LOOKED_AT = 40  # Of a row's cells, to tell whether it is headings.
_ALSO_SURNAMES = ("first", "last", "child", "kind")


class Table(NamedTuple):
    above: list[Row]
    heading: Row | None
    body: list[Row]


def count_headings(row: Row) -> int:
    """How many different headings it has that are known, if one of them is over names."""
    start = {cell for cell in row.cells[:_MOST_LOOKED_AT] if cell and not cell[0].isdecimal()}
    over_names = sum(bool(headings.kind(cell)) for cell in start)
    if not over_names or any(map(cells.ADDRESS.fullmatch, start)):
        return 0
    return over_names + sum(headings.id_rank(cell) is not None for cell in start)


def find(rows: list[Row]) -> list[Table]:
    starts = [at for at in range(len(rows)) if _is_heading(at, rows)]
    if not starts:
        return [_without_known_headings(rows)]
    tables: list[Table] = []
    above = rows[: starts[0]]
    if _is_a_table(above):
        tables, above = [_without_known_headings(above)], []
    for start, end in pairwise([*starts, len(rows)]):
        last = _end_of_body(rows, start, end)
        tables += _side_by_side(Table(above, rows[start], rows[start + 1 : last]))
        above = rows[last:end]
    return tables


def filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _is_a_table(rows: list[Row]) -> bool:
    """Whether what stands above the first headings is pupils with IDs, and not a title."""
    wide = [row for row in rows if len(filled(row)) > 1]
    return len(wide) > 1 and all(any(map(cells.is_like_an_id, row.cells)) for row in wide)


def _is_heading(at: int, rows: list[Row]) -> bool:
    row = rows[at]
    if (count := count_headings(row)) != 1:
        return count > 1
    place, cell = next((n, each) for n, each in enumerate(row.cells, 1) if headings.kind(each))
    others = [each for each in filled(row) if each != cell]
    if len(others) == 1 and (cell.endswith(":") or others[0].isdecimal()):
        return False  # A fact about the class, such as "Students: 25".
    if headings.kind(cell) != Kind.PUPIL and headings.plain(cell) not in _ALSO_SURNAMES:
        return True
    if not others:  # Over a table, it is only a title.
        has_table = any(count_headings(each) and filled(each)[1:] for each in rows[at : at + 5])
        return headings.kind(cell) == Kind.PUPIL and not (has_table or _has_cells(rows[at:][1:2]))
    # "Student" may be a role, and "Last" a surname. Then the row is like its neighbours.
    near = [each for each in rows[max(at - 3, 0) : at + 4] if each.cells != row.cells]
    if any(row_words.is_role(each.cell(place)) and len(filled(each)) > 1 for each in near):
        return False
    is_first = not any(len(filled(each)) >= len(filled(row)) for each in rows[:at])
    is_repeat = any(each.cells == row.cells for each in rows[:at])
    has_id = any(map(cells.is_like_an_id, others))
    return (is_first or is_repeat) and not has_id and at + 1 < len(rows)


def _has_cells(rows: list[Row]) -> bool:
    return any(len(filled(row)) > 1 for row in rows)


def _end_of_body(rows: list[Row], start: int, end: int) -> int:
    """What follows the last gap is the next table's title, if none of it has the table's shape."""
    if end == len(rows):
        return end
    for at in range(end - 1, start + 1, -1):
        if len(filled(rows[at])) > 1:
            break
        if rows[at].number > rows[at - 1].number + 1:
            return at if len(filled(rows[start])) > 1 or at == end - 1 else end
    return end


def _side_by_side(table: Table) -> list[Table]:
    """The same headings twice across the page are two tables."""
    assert table.heading
    places = [place for place, cell in enumerate(table.heading.cells) if cell]
    labels = filled(table.heading)
    width = len(set(labels))
    if labels != labels[:width] * (len(labels) // width) or width == len(labels):
        return [table]

    def part(row: Row, start: int) -> Row:
        return Row(row.number, [row.cell(place + 1) for place in places[start : start + width]])

    parts = (part(row, start) for start in range(0, len(places), width) for row in table.body)
    return [Table(table.above, part(table.heading, 0), [row for row in parts if filled(row)])]


def _without_known_headings(rows: list[Row]) -> Table:
    """A first row with only words, over a column of figures, is headings in other words."""
    at = next((at for at, row in enumerate(rows) if len(filled(row)) > 1), None)
    if at is not None and not any(map(cells.has_figures, rows[at].cells)):
        first, rest = rows[at], rows[at + 1 :]
        for place, cell in enumerate(first.cells, 1):
            column = [row.cell(place) for row in rest]
            is_a_word = len(cells.unless_blank(cell)) > 1 and not row_words.is_a_value(cell)
            if is_a_word and cells.mostly(cells.has_figures, column):
                return Table(rows[:at], first, rest)
    return Table([], None, rows)
