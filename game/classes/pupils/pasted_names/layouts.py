"""The columns that the teacher is asked about. Tables with the same headings share them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.classes.pupils.pasted_names import cells, name_columns
from game.classes.pupils.pasted_names.name_columns import Role, Roles
from game.classes.pupils.pasted_names.tables import Table
from game.lists.pasting.lines import Row

_SAMPLES, _LONGEST_SAMPLE = 3, 30


class Column(NamedTuple):
    key: str  # Its table's number and its own, as in "1-3".
    place: int
    heading: str
    samples: list[str]
    role: Role


@dataclass
class Layout:
    number: int
    heading: Row
    cells: name_columns.Columns
    guess: Roles
    is_known: bool  # Its headings told what the columns are.
    roles: Roles

    def choose(self, roles: Mapping[str, Role], changed: Collection[str]) -> None:
        keys = {place: self._key(place) for place in self.cells}
        every = {
            place: roles.get(key, self.guess.get(place, Role.NOTHING))
            for place, key in keys.items()
        }
        self.roles = name_columns.chosen(every, [place for place in keys if keys[place] in changed])

    def columns(self, pupils: list[Row]) -> list[Column]:
        """The samples come from the pupils' rows, where those have any."""
        found = []
        for place, column in self.cells.items():
            filled = [cell for row in pupils[:10] if (cell := row.cell(place))] or filter(
                None, column
            )
            samples = [cell[:_LONGEST_SAMPLE] for cell in list(dict.fromkeys(filled))[:_SAMPLES]]
            role = self.roles.get(place, Role.NOTHING)
            found.append(Column(self._key(place), place, self.heading.cell(place), samples, role))
        return found

    def has_addresses(self) -> bool | None:
        """Whether its IDs are email addresses. None if it has no IDs."""
        ids = [self.cells[place] for place, role in self.guess.items() if role == Role.ID]
        return cells.mostly(cells.ADDRESS.fullmatch, ids[0]) if ids else None

    def _key(self, place: int) -> str:
        return f"{self.number}-{place}"


def of_each(tables: list[Table]) -> list[Layout]:
    """Return one for each table, in their order."""
    bodies: dict[tuple[str, ...], list[Row]] = {}
    for table in tables:
        bodies.setdefault(_labels(table), []).extend(table.body)
    layouts = {
        labels: _guessed(number, Row(0, list(labels)), body)
        for number, (labels, body) in enumerate(bodies.items(), 1)
    }
    # IDs have one source, so a later table's addresses do not stand in for numbers.
    with_ids = [each for each in layouts.values() if each.has_addresses() is not None]
    for each in with_ids[1:]:
        if each.has_addresses() != with_ids[0].has_addresses():
            each.guess = {place: role for place, role in each.guess.items() if role != Role.ID}
    return [layouts[_labels(table)] for table in tables]


def _labels(table: Table) -> tuple[str, ...]:
    return tuple(table.heading.cells) if table.heading else ()


def _guessed(number: int, heading: Row, body: list[Row]) -> Layout:
    columns = name_columns.columns_of(body)
    known = name_columns.under_headings(heading, columns)
    guess = known or name_columns.guessed(columns)
    return Layout(number, heading, columns, guess, bool(known), guess)
