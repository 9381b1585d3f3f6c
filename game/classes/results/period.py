"""What each pupil did between two dates, for the report file and the page for parents."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain

from django.utils import timezone
from django.utils.translation import gettext as _

from game.classes import activities
from game.classes.pupils.people import Person
from game.classes.results import hardest, markbook, own_mistakes
from game.classes.results.markbook import DONE, NOT_STARTED, STARTED, Cell, Column
from game.classes.results.reports import passes
from game.classes.tasks import due
from game.models import Classroom, Play, Sitting, Task
from game.shell.numbers import whole_percent
from game.shell.spreadsheets import Row, Table, as_text

CSV_VERSION = 1
COLUMNS = """
    name id from to tasks done late started missing not_yet_due average minutes review_days
    commonest_mistakes hardest_words support csv_version
""".split()  # noqa: SIM905


@dataclass
class Record:
    """One pupil's part."""

    person: Person
    results: list[
        tuple[Column, Cell]
    ]  # Without those that were due before they came, unless begun.
    average: float | None
    seconds: float
    review_days: int
    tries: list[own_mistakes.Try]  # From the latest list.

    @property
    def counts(self) -> dict[str, int]:
        statuses = Counter(cell.status for _column, cell in self.results)
        ahead = sum(cell.status == NOT_STARTED and is_ahead(e) for e, cell in self.results)
        return {
            "tasks": len(self.results),
            "done": statuses[DONE],
            "late": sum(cell.is_late for _column, cell in self.results),
            "started": statuses[STARTED],
            "missing": statuses[NOT_STARTED] - ahead,
            "not_yet_due": ahead,
        }

    @property
    def expected(self) -> int:
        """How many tasks they have finished, or should have by now."""
        return sum(cell.status == DONE or not is_ahead(column) for column, cell in self.results)

    @property
    def minutes(self) -> int:
        return math.ceil(self.seconds / 60)

    @property
    def hardest_words(self) -> list[own_mistakes.Hard]:
        return own_mistakes.hardest(self.tries)


class Period:
    """A task belongs to the day on which it was due, or else to the one on which it opened."""

    def __init__(self, classroom: Classroom, start: date | None, end: date | None) -> None:
        self.classroom = classroom
        dated = [(self.day_of(each), each) for each in due.open_tasks(classroom).defer("activity")]
        dated.sort(key=lambda each: (each[0], each[1].number))
        dated = [(day, task) for day, task in dated if (start or day) <= day <= (end or day)]
        self.tasks = [task for _day, task in dated]
        self.end = end or due.today(classroom)
        firsts = (min(day, due.first_day(classroom, task)) for day, task in dated)
        self.start = start or min([self.end, *firsts])

    def day_of(self, task: Task) -> date:
        return due.last_day(self.classroom, task)

    def records(self, people: Sequence[Person]) -> Iterator[Record]:
        columns, rows = markbook.read(self.classroom, people, self.tasks)
        pks = [person.pk for person in people]
        started = Play.objects.filter(task__in=self.tasks, started_at__isnull=False)
        lists = hardest.lists_of(self.classroom).filter(
            pk__in=started.filter(pupil__in=pks).values("task")
        )
        lines = {task.pk: own_mistakes.lines_of(activities.sentences_for(task)) for task in lists}
        days = dict(Sitting.objects.filter(pupil__in=pks).values_list("pupil", "days"))
        for person, cells, average in rows:
            # One pupil at a time, since a large class's year would fill the memory.
            plays = started.filter(pupil=person.pk).values_list("task", "seconds", "progress")
            own = {task: (seconds, progress) for task, seconds, progress in plays}
            pairs = zip(columns, cells, strict=True)
            tries = (own_mistakes.first_tries(lines[pk], own[pk][1]) for pk in lines if pk in own)
            yield Record(
                person,
                results=[each for each in pairs if _is_theirs(person, *each)],
                average=average,
                seconds=sum(seconds or 0 for seconds, _progress in own.values()),
                review_days=sum(
                    str(self.start) <= e <= str(self.end) for e in days.get(person.pk, ())
                ),
                tries=list(chain.from_iterable(tries)),
            )

    def table(self, people: Sequence[Person]) -> Table:
        rows = list(map(self._row, self.records(people)))
        return Table(COLUMNS, lambda: rows)

    def _row(self, record: Record) -> Row:
        person, words = record.person, record.hardest_words
        return record.counts | {
            "name": as_text(person.name),
            "id": as_text(person.school_id),
            "from": str(self.start),
            "to": str(self.end),
            "average": "" if record.average is None else whole_percent(record.average),
            "minutes": record.minutes,
            "review_days": record.review_days,
            "commonest_mistakes": passes.in_words(
                Counter(dict(own_mistakes.commonest(record.tries)))
            ),
            "hardest_words": as_text(_(", ").join(each.text for each in words)),
            "support": person.support.in_words if person.support else "",
            "csv_version": CSV_VERSION,
        }


def is_ahead(column: Column) -> bool:
    return column.deadline is not None and column.deadline > timezone.now()


def _is_theirs(person: Person, column: Column, cell: Cell) -> bool:
    is_excused = due.is_excused(person.added_at, column.task, column.deadline)
    return cell.status != NOT_STARTED or not is_excused
