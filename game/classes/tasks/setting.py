"""Setting and changing a class's tasks."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from game.classes import activities, titles
from game.classes.activities import Activity, Experiment
from game.classes.locks import locked
from game.limits import MAX_TASKS
from game.models import Classroom, Pupil, Task
from game.shell import database, traces
from game.shell.refusal import Refused


def of_class(classroom: Classroom) -> QuerySet[Task]:
    """From the oldest, and without their lists, which are large."""
    return classroom.tasks.defer("activity").order_by("number")


def unfinished_by(pupil: Pupil) -> QuerySet[Task]:
    finished = pupil.plays.exclude(finished_at=None).values("task")
    return Task.objects.filter(classroom=pupil.classroom_id, is_hidden=False).exclude(
        pk__in=finished
    )


@transaction.atomic
def set_for(
    classes: Iterable[Classroom],
    parts: Sequence[Activity[Any, Any]],
    origin: str,
    title: str = "",
    due_on: date | None = None,
    zone: str = "",
) -> None:
    """Set a task for each part, for all the classes or for none. A repeated origin sets no more.

    The title is for a single task, since a list's parts have their own.
    """
    database.ensure_room()
    for classroom in sorted(classes, key=lambda each: each.pk):  # One order, so no deadlock.
        with locked(classroom):
            earlier = list(of_class(classroom))
            if any(task.origin == origin for task in earlier):
                continue
            _ensure_room(classroom, len(earlier), len(parts))
            taken = set(map(titles.of_task, earlier))
            for activity in parts:
                classroom.tasks_set += 1
                classroom.tasks.create(
                    number=classroom.tasks_set,
                    origin=origin,
                    title=titles.unlike((len(parts) == 1 and title) or activity.title, taken),
                    neutral_count=_neutral_count(activity, title, earlier),
                    kind=activity.kind,
                    step=activity.step,
                    total=activity.total,
                    set_at=timezone.now(),
                    due_on=due_on,
                    activity=activities.dump(activity),
                )
            classroom.zone = classroom.zone or zone
            classroom.save(update_fields=["tasks_set", "zone"])
            classroom.note_use()


def _ensure_room(classroom: Classroom, present: int, more: int) -> None:
    if present + more <= MAX_TASKS:
        return
    if more == 1:
        message = _("“%(title)s” has %(most)d tasks, which is the most. Delete one first.")
    else:
        message = _("“%(title)s” holds %(most)d tasks, and has no room for %(more)d more.")
    raise Refused(message % {"title": titles.of_class(classroom), "most": MAX_TASKS, "more": more})


def change(task: Task, title: str, due_on: date | None, is_hidden: bool) -> None:
    with locked(task.classroom):
        task.refresh_from_db()
        others = of_class(task.classroom).exclude(pk=task.pk)
        activity = activities.activity_for(task)
        task.title = titles.unlike(title or activity.title, set(map(titles.of_task, others)))
        if title or not task.neutral_count:
            task.neutral_count = _neutral_count(activity, title, others)
        task.due_on, task.is_hidden = due_on, is_hidden
        task.save(update_fields=["title", "neutral_count", "due_on", "is_hidden"])


def delete(task: Task) -> None:
    with locked(task.classroom):
        task.delete()
        traces.erase()


def _neutral_count(activity: Activity[Any, Any], title: str, others: Iterable[Task]) -> int:
    """Pupils see any title that their teacher gives, but never an experiment's default one."""
    if title or not isinstance(activity, Experiment):
        return 0
    return 1 + max((task.neutral_count for task in others), default=0)
