"""The table of pupils by tasks. It is made from plays' totals, and opens no JSON."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import compress
from statistics import fmean
from typing import NamedTuple

from django.db.models import Avg, F, FloatField
from django.db.models.functions import Cast
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.classes import titles
from game.classes.activities import ByHeart, Experiment, Sentences
from game.classes.pupils.people import Person
from game.classes.tasks import due, setting
from game.models import Classroom, Play, Task
from game.sentence.steps import Step
from game.shell.numbers import percent, whole_percent
from game.shell.spreadsheets import Table, as_text

PAGE = 20  # Tasks.
NOT_STARTED, STARTED, DONE = "not-started", "started", "done"


class Totals(NamedTuple):
    finished_at: datetime | None
    done: int
    skipped: int
    right: int
    out_of: int


class Cell(NamedTuple):
    status: str
    text: str
    note: str = ""
    share: float | None = None  # Right first time, once it is finished, or in the best recital.
    is_late: bool = False
    is_owed: bool = False  # It is due, and they have not finished it.
    is_mostly_skipped: bool = False
    is_set_aside: bool = False  # It was finished by a recital, of words that have changed since.

    @property
    def is_to_do(self) -> bool:
        return self.status != DONE or self.is_set_aside


@dataclass
class Column:
    task: Task
    title: str
    deadline: datetime | None
    due_note: str  # Empty until its due day.
    is_open: bool
    average: float | None = None

    @property
    def step(self) -> str:
        if self.task.kind == ByHeart.kind:
            return _("Best recital")
        return self.task.step and Step(self.task.step).label


class Row(NamedTuple):
    person: Person
    cells: list[Cell]
    average: float | None


class Markbook(NamedTuple):
    columns: list[Column]
    rows: list[Row]


def read(
    classroom: Classroom, people: Sequence[Person], tasks: Sequence[Task] | None = None
) -> Markbook:
    """Without `tasks`, it has them all."""
    tasks = list(setting.of_class(classroom)) if tasks is None else tasks
    columns = [_column(classroom, task) for task in tasks]
    started = Play.objects.filter(task__in=tasks, started_at__isnull=False)
    started = started.filter(pupil=people[0].pk) if len(people) == 1 else started
    totals = {
        (pupil, task): Totals(*rest)
        for pupil, task, *rest in started.values_list("pupil", "task", *Totals._fields)
    }
    kinds, rows = averaged_kinds(tasks), []
    counts = [task.kind in kinds for task in tasks]
    for person in people:
        cells = [_cell(each, person, totals.get((person.pk, each.task.pk))) for each in columns]
        rows.append(Row(person, cells, average(compress(cells, counts))))
    for place, column in enumerate(columns):
        column.average = average(row.cells[place] for row in rows)
    return Markbook(columns, rows)


def page_of(classroom: Classroom, tasks: Sequence[Task], last: str) -> range:
    """The places of the tasks on show. They end at the number `last`, or else at the latest."""
    opened = [at for at, task in enumerate(tasks, 1) if not due.is_to_come(classroom, task)]
    named = [at for at, task in enumerate(tasks, 1) if str(task.number) == last]
    end = min(len(tasks), max([PAGE, *(named or opened)]))
    return range(max(0, end - PAGE), end)


def with_whole_averages(book: Markbook, tasks: Sequence[Task]) -> Markbook:
    """A pupil's average is of all the class's tasks, whichever of them are on show."""
    if len(tasks) == len(book.columns):
        return book
    kinds = averaged_kinds(tasks)
    counted = Play.objects.filter(task__in=[each for each in tasks if each.kind in kinds])
    finished = counted.filter(finished_at__isnull=False, out_of__gt=0).values_list("pupil")
    shares = dict(finished.annotate(share=Avg(Cast("right", FloatField()) / F("out_of"))))
    return book._replace(rows=[e._replace(average=shares.get(e.person.pk)) for e in book.rows])


def averaged_kinds(tasks: Sequence[Task]) -> set[str]:
    """First tries, best recitals and squares measure different things, so no average has two."""
    kinds = {task.kind for task in tasks}
    return next(({kind} for kind in (Sentences.kind, ByHeart.kind) if kind in kinds), kinds)


def average(cells: Iterable[Cell]) -> float | None:
    """Only finished work counts."""
    shares = [cell.share for cell in cells if cell.share is not None and cell.status == DONE]
    return fmean(shares) if shares else None


def sorted_rows(markbook: Markbook, order: str) -> list[Row]:
    """`order` is "name", "average" or a task's number, after "-" to reverse it. Blanks go last."""
    key, is_reversed = order.removeprefix("-"), order.startswith("-")
    places = {str(column.task.number): place for place, column in enumerate(markbook.columns)}
    if key != "average" and key not in places:
        return markbook.rows[::-1] if is_reversed else markbook.rows

    def rank(row: Row) -> tuple[bool, float]:
        share = row.average if key == "average" else row.cells[places[key]].share
        return share is None, -(share or 0) if is_reversed else share or 0

    return sorted(markbook.rows, key=rank)


def headings_for(task_titles: Iterable[str], others: Sequence[str]) -> list[str]:
    """They differ from each other, and from a file's other headings."""
    headings = list(others)
    for title in task_titles:
        headings.append(titles.unlike(as_text(title), headings))
    return headings[len(others) :]


def as_table(markbook: Markbook) -> Table:
    first = ["name", "id"]
    headings = first + headings_for((column.title for column in markbook.columns), first)

    def cells(row: Row) -> list[object]:
        marks = ["" if cell.share is None else whole_percent(cell.share) for cell in row.cells]
        return [as_text(row.person.name), as_text(row.person.school_id), *marks]

    rows = [dict(zip(headings, cells(row), strict=True)) for row in markbook.rows]
    return Table(headings, lambda: rows)


def _column(classroom: Classroom, task: Task) -> Column:
    today, due_note = due.today(classroom), ""
    is_open = not (task.is_hidden or due.is_to_come(classroom, task))
    if task.due_on and task.due_on <= today and is_open:
        due_note = _("due today") if task.due_on == today else _("overdue")
    return Column(task, titles.of_task(task), due.deadline(classroom, task), due_note, is_open)


def _cell(column: Column, person: Person, totals: Totals | None) -> Cell:
    is_by_heart = column.task.kind == ByHeart.kind
    if totals and totals.finished_at:
        is_late = due.is_late(totals.finished_at, person.added_at, column.task, column.deadline)
        return _recited(totals, is_late) if is_by_heart else _finished(column, totals, is_late)
    is_excused = due.is_excused(person.added_at, column.task, column.deadline)
    note = _("joined later") if is_excused else column.due_note
    is_owed = bool(column.due_note) and not is_excused
    if totals is None:
        is_to_come = not (column.is_open or column.task.is_hidden)
        return Cell(NOT_STARTED, "–" if is_to_come else _("Not started"), note, is_owed=is_owed)
    if is_by_heart and totals.out_of:  # Too little of it was right to finish.
        return _recited(totals, note=note)._replace(status=STARTED, is_owed=is_owed)
    if is_by_heart:
        known = ngettext("%(count)d line known", "%(count)d lines known", totals.done)
        return Cell(STARTED, known % {"count": totals.done}, note, is_owed=is_owed)
    so_far = _("%(number)d of %(total)d") % {"number": totals.done, "total": column.task.total}
    return Cell(STARTED, so_far, note, is_owed=is_owed)


def _recited(totals: Totals, is_late: bool = False, note: str = "") -> Cell:
    if not totals.out_of:
        return Cell(DONE, "–", _("recital set aside"), is_late=is_late, is_set_aside=True)
    share = totals.right / totals.out_of
    words = _("%(number)d of %(total)d") % {"number": totals.right, "total": totals.out_of}
    notes = filter(None, [words, _("late") if is_late else note])
    return Cell(DONE, percent(share), " · ".join(notes), share, is_late)


def _finished(column: Column, totals: Totals, is_late: bool) -> Cell:
    # All of a pupil's results are set aside if each sentence has been corrected since.
    share = totals.right / totals.out_of if totals.out_of else None
    skips, text = totals.skipped, "–" if share is None else percent(share)
    if column.task.kind == Experiment.kind:
        text = _("Finished")
    notes = [_("late")] if is_late else []
    if skips == totals.done:
        notes.append(_("all skipped"))
    elif skips:
        notes.append(ngettext("%(count)d skip", "%(count)d skips", skips) % {"count": skips})
    note, is_mostly_skipped = " · ".join(notes), 2 * skips > totals.done
    return Cell(DONE, text, note, share, is_late, is_mostly_skipped=is_mostly_skipped)
