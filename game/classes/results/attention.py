"""Who needs the teacher's attention, as read from the markbook."""

from collections.abc import Iterator
from datetime import date
from statistics import fmean
from typing import NamedTuple

from game.classes.activities import Sentences
from game.classes.pupils.people import Person
from game.classes.results.markbook import NOT_STARTED, STARTED, Column, Markbook, Row
from game.shell.numbers import percent

LATEST = 3  # How many tasks count as recent.
LOW, FAR_BELOW = 0.5, 0.15


class Named(NamedTuple):
    person: Person
    detail: object = ""


class Owed(NamedTuple):
    column: Column
    not_started: list[Named]
    unfinished: list[Named]


class Attention(NamedTuple):
    owed: list[Owed]  # The tasks that fell due last.
    behind: list[Named]  # With how many earlier tasks they owe.
    struggling: list[Named]
    skipping: list[Named]
    not_joined: list[Named]


def needed(markbook: Markbook) -> Attention:
    columns, rows = markbook
    due = [place for place, column in enumerate(columns) if column.due_note]
    due.sort(key=lambda place: (columns[place].task.due_on or date.min, place), reverse=True)
    recent = (_owed(markbook, place) for place in due[:LATEST])
    earlier = [Named(row.person, sum(row.cells[at].is_owed for at in due[LATEST:])) for row in rows]
    return Attention(
        owed=[each for each in recent if each.not_started or each.unfinished],
        behind=[each for each in earlier if each.detail],
        struggling=list(_struggling(markbook)),
        skipping=[Named(row.person) for row in rows if _skips(row)],
        not_joined=[Named(row.person) for row in rows if columns and not row.person.is_claimed],
    )


def _owed(markbook: Markbook, place: int) -> Owed:
    owing = [(row.person, row.cells[place]) for row in markbook.rows if row.cells[place].is_owed]
    return Owed(
        markbook.columns[place],
        [Named(person) for person, cell in owing if cell.status == NOT_STARTED],
        [Named(person, cell.text) for person, cell in owing if cell.status == STARTED],
    )


def _struggling(markbook: Markbook) -> Iterator[Named]:
    """One bad day says little, so it takes three lists."""
    for row in markbook.rows:
        latest = [
            (cell.share, column.average or 0)
            for cell, column in zip(row.cells, markbook.columns, strict=True)
            if cell.share is not None and column.task.kind == Sentences.kind
        ][-LATEST:]
        if len(latest) == LATEST:
            own, whole_class = map(fmean, zip(*latest, strict=True))
            if own < LOW or whole_class - own >= FAR_BELOW:
                yield Named(row.person, percent(own))


def _skips(row: Row) -> bool:
    return any(cell.is_mostly_skipped for cell in row.cells[-LATEST:])
