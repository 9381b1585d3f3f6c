"""Who needs the teacher's attention, as read from the markbook."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import product
from statistics import fmean
from typing import NamedTuple

from django.db.models import Count

from game.classes.activities import Sentences
from game.classes.pupils.people import Person
from game.classes.results.markbook import NOT_STARTED, STARTED, Column, Markbook
from game.classes.tasks import due
from game.models import Classroom, Play, Task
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


def needed(markbook: Markbook, owed_unseen: Mapping[int, int]) -> Attention:
    """`owed_unseen` counts what each pupil owes among the tasks that are not on show."""
    columns, rows = markbook
    fallen = [place for place, column in enumerate(columns) if column.due_note]
    fallen.sort(key=lambda place: (columns[place].task.due_on or date.min, place), reverse=True)
    recent = (_owed(markbook, place) for place in fallen[:LATEST])
    earlier = [
        Named(
            person, owed_unseen.get(person.pk, 0) + sum(cells[at].is_owed for at in fallen[LATEST:])
        )
        for person, cells, _average in rows
    ]
    latest = [place for place, column in enumerate(columns) if column.is_open][-LATEST:]
    return Attention(
        owed=[each for each in recent if each.not_started or each.unfinished],
        behind=[each for each in earlier if each.detail],
        struggling=list(_struggling(markbook)),
        skipping=[
            Named(row.person)
            for row in rows
            if any(row.cells[at].is_mostly_skipped for at in latest)
        ],
        not_joined=[Named(row.person) for row in rows if columns and not row.person.is_claimed],
    )


def owed_among(
    classroom: Classroom, people: Sequence[Person], tasks: Sequence[Task]
) -> dict[int, int]:
    """Count by the database, so that a year's tasks cost a page little."""
    today = due.today(classroom)
    fell_due = [e for e in tasks if e.due_on and e.due_on <= today and not e.is_hidden]
    if not fell_due:
        return {}
    finished = Play.objects.filter(task__in=fell_due, finished_at__isnull=False)
    done = dict(finished.values_list("pupil").annotate(Count("pk")))
    owed = {person.pk: len(fell_due) - done.get(person.pk, 0) for person in people}
    deadlines = [(task, due.deadline(classroom, task)) for task in fell_due]
    first = min(deadline for _task, deadline in deadlines if deadline)
    newcomers = [person for person in people if person.added_at > first and owed[person.pk]]
    theirs = set(finished.filter(pupil__in=[e.pk for e in newcomers]).values_list("pupil", "task"))
    for person, (task, deadline) in product(newcomers, deadlines):
        if (person.pk, task.pk) not in theirs and due.is_excused(person.added_at, task, deadline):
            owed[person.pk] -= 1
    return owed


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
