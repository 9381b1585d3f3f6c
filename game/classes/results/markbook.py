"""The table of pupils by tasks. It is made from plays' totals, and opens no JSON."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import compress
from statistics import fmean
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.classes import titles
from game.classes.activities import Experiment, Sentences
from game.classes.pupils.people import Person
from game.classes.tasks import due, setting
from game.models import Classroom, Play, Task
from game.sentence.steps import Step
from game.shell.numbers import percent, whole_percent
from game.shell.spreadsheets import Table, as_text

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
    share: float | None = None  # Right first time, once it is finished.
    is_late: bool = False
    is_owed: bool = False  # It is due, and they have not finished it.
    is_mostly_skipped: bool = False


@dataclass
class Column:
    task: Task
    title: str
    deadline: datetime | None
    due_note: str  # Empty until its due day.
    average: float | None = None

    @property
    def step(self) -> str:
        return self.task.step and Step(self.task.step).label


class Row(NamedTuple):
    person: Person
    cells: list[Cell]
    average: float | None


class Markbook(NamedTuple):
    columns: list[Column]
    rows: list[Row]

    @property
    def is_mixed(self) -> bool:
        """Whether it has lists, and other tasks that the pupils' averages leave out."""
        kinds = {column.task.kind for column in self.columns}
        return Sentences.kind in kinds and len(kinds) > 1


def read(classroom: Classroom, people: Sequence[Person]) -> Markbook:
    columns = [_column(classroom, task) for task in setting.of_class(classroom)]
    started = Play.objects.filter(pupil__in=[each.pk for each in people], started_at__isnull=False)
    totals = {
        (pupil, task): Totals(*rest)
        for pupil, task, *rest in started.values_list("pupil", "task", *Totals._fields)
    }
    # Words and squares measure different things, so no average has both.
    counts = [each.task.kind == Sentences.kind for each in columns]
    only_lists, rows = any(counts), []
    for person in people:
        cells = [_cell(each, person, totals.get((person.pk, each.task.pk))) for each in columns]
        rows.append(Row(person, cells, average(compress(cells, counts) if only_lists else cells)))
    for place, column in enumerate(columns):
        column.average = average(row.cells[place] for row in rows)
    return Markbook(columns, rows)


def average(cells: Iterable[Cell]) -> float | None:
    """Only finished work counts."""
    shares = [cell.share for cell in cells if cell.share is not None]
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


def as_table(markbook: Markbook) -> Table:
    headings = ["name", "id"]
    for column in markbook.columns:
        headings.append(titles.unlike(as_text(column.title), headings))

    def cells(row: Row) -> list[object]:
        marks = ["" if cell.share is None else whole_percent(cell.share) for cell in row.cells]
        return [as_text(row.person.name), as_text(row.person.school_id), *marks]

    rows = [dict(zip(headings, cells(row), strict=True)) for row in markbook.rows]
    return Table(headings, lambda: rows)


def _column(classroom: Classroom, task: Task) -> Column:
    today, due_note = due.today(classroom), ""
    if task.due_on and task.due_on <= today and not task.is_hidden:
        due_note = _("due today") if task.due_on == today else _("overdue")
    return Column(task, titles.of_task(task), due.deadline(classroom, task), due_note)


def _cell(column: Column, person: Person, totals: Totals | None) -> Cell:
    if totals and totals.finished_at:
        return _finished(column, totals)
    is_excused = due.is_excused(person.added_at, column.task, column.deadline)
    note = _("joined later") if is_excused else column.due_note
    is_owed = bool(column.due_note) and not is_excused
    if totals is None:
        return Cell(NOT_STARTED, _("Not started"), note, is_owed=is_owed)
    so_far = _("%(number)d of %(total)d") % {"number": totals.done, "total": column.task.total}
    return Cell(STARTED, so_far, note, is_owed=is_owed)


def _finished(column: Column, totals: Totals) -> Cell:
    # All of a pupil's results are set aside if each sentence has been corrected since.
    share = totals.right / totals.out_of if totals.out_of else None
    skips, text = totals.skipped, "–" if share is None else percent(share)
    if column.task.kind == Experiment.kind:
        text = _("Finished")
    is_late = due.is_late(totals.finished_at, column.deadline)
    notes = [_("late")] if is_late else []
    if skips == totals.done:
        notes.append(_("all skipped"))
    elif skips:
        notes.append(ngettext("%(count)d skip", "%(count)d skips", skips) % {"count": skips})
    note, is_mostly_skipped = " · ".join(notes), 2 * skips > totals.done
    return Cell(DONE, text, note, share, is_late, is_mostly_skipped=is_mostly_skipped)
