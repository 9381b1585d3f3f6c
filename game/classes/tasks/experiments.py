"""Giving each student their order as they start, and publishing an experiment's results."""

from dataclasses import replace
from random import SystemRandom
from typing import Any

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from game.classes.locks import locked
from game.classes.pupils import people
from game.classes.results import reports
from game.classes.results.reports.base import FEWEST_TO_SHOW
from game.classes.results.reports.experiment import ExperimentReport
from game.classes.tasks.plays import PlayPlace
from game.models import Snapshot, Task
from game.people import private_links
from game.shell import database, traces
from game.shell.refusal import Refused
from game.shell.slots import Slot

SNAPSHOT_VERSION = 1


class AlternatingPlace(PlayPlace):
    """A place in the order is saved with its Start, so none is lost or given twice."""

    def save(self, slot: Slot, state: Any, **more: Any) -> None:
        if self.row.started_at:
            super().save(slot, state)
            return
        with locked(self.classroom):
            task = Task.objects.filter(pk=self.row.task_id)
            place = task.values_list("starts", flat=True).get()
            task.update(starts=F("starts") + 1)
            state = replace(state, student=state.student._replace(place=place))
            super().save(slot._replace(state=self.activity.game.dump(state)), state)


def report_of(task: Task) -> ExperimentReport:
    report = reports.report_for(task, people.in_order(task.classroom, hides_names=True))
    if not isinstance(report, ExperimentReport):
        raise Task.DoesNotExist
    return report


def publish(task: Task) -> None:
    """A snapshot is never brought up to date: comparing two would show who had finished between."""
    database.ensure_room()
    report = report_of(task)
    students = [(entry, rows) for entry, rows in report.trials() if report.is_counted(entry)]
    if len(students) < FEWEST_TO_SHOW:
        raise Refused(_("It takes five included students, so that nobody’s own can be told."))
    SystemRandom().shuffle(students)
    fields = {
        "secret": private_links.new_secret(),
        "made_on": timezone.localdate(),
        "version": SNAPSHOT_VERSION,
        "summary": {
            "pairs": [entry.progress["pair"] for entry, _rows in students],
            "left_out": report.left_out(),
        },
        "trials": [rows for _entry, rows in students],
    }
    with locked(task.classroom):
        task.refresh_from_db(fields=["number"])  # It may have just been deleted.
        Snapshot.objects.get_or_create(task=task, defaults=fields)


def withdraw(task: Task) -> None:
    with locked(task.classroom):
        Snapshot.objects.filter(task=task).delete()
        traces.erase()
