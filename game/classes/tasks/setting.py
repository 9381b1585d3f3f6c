"""Setting and changing a class's tasks."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from game.classes import activities, titles
from game.classes.activities import ByHeart, Experiment, Work
from game.classes.locks import locked
from game.classes.tasks import by_heart, due
from game.limits import MAX_TASKS
from game.models import Classroom, Pupil, Task
from game.shell import database, traces
from game.shell.refusal import Refused


def of_class(classroom: Classroom) -> QuerySet[Task]:
    """From the oldest, and without their lists, which are large."""
    return classroom.tasks.defer("activity").order_by("number")


class Planned(NamedTuple):
    """A task that is to be set."""

    work: Work
    title: str = ""  # If empty, the work names it.
    opens_on: date | None = None
    due_on: date | None = None
    is_hidden: bool = False
    family: str = ""  # That of the task which it copies, if any.


def unfinished_by(pupil: Pupil) -> QuerySet[Task]:
    finished = pupil.plays.exclude(finished_at=None).values("task")
    return due.open_tasks(pupil.classroom).exclude(pk__in=finished)


def copy_of(task: Task) -> Planned:
    return Planned(activities.copy_of(task), titles.to_reuse(task), family=task.family)


@transaction.atomic
def set_for(
    classes: Iterable[Classroom], tasks: Sequence[Planned], origin: str, zone: str = ""
) -> None:
    """Set them for all the classes, or for none. A repeated origin sets no more."""
    database.ensure_room()
    for classroom in sorted(classes, key=lambda each: each.pk):  # One order, so no deadlock.
        with locked(classroom):
            earlier = list(of_class(classroom))
            if any(task.origin == origin for task in earlier):
                continue
            _ensure_room(classroom, len(earlier), len(tasks))
            taken = set(map(titles.of_task, earlier))
            for planned in tasks:
                classroom.tasks_set += 1
                title = titles.unlike(planned.title or planned.work.title, taken)
                count = _neutral_count(planned.work, planned.title, earlier)
                names = {"origin": origin, "title": title, "neutral_count": count}
                earlier.append(
                    classroom.tasks.create(number=classroom.tasks_set, **names, **_fields(planned))
                )
                taken.add(title)
            classroom.zone = classroom.zone or zone
            classroom.save(update_fields=["tasks_set", "zone"])
            classroom.note_use()


def _fields(planned: Planned) -> dict[str, Any]:
    work = planned.work
    family = hashlib.sha256(json.dumps(work.sentences).encode()).hexdigest()[:32]
    return {
        "kind": work.kind,
        "step": work.step,
        "total": work.total,
        "set_at": timezone.now(),
        "opens_on": planned.opens_on,
        "due_on": planned.due_on,
        "is_hidden": planned.is_hidden,
        "family": planned.family or (family if work.sentences else ""),
        "activity": activities.dump(work),
    }


def _ensure_room(classroom: Classroom, present: int, more: int) -> None:
    if classroom.is_archived:
        raise Refused(_("“%s” is archived, so it takes no new task.") % titles.of_class(classroom))
    if present + more <= MAX_TASKS:
        return
    if more == 1:
        message = _("“%(title)s” has %(most)d tasks, which is the most. Delete one first.")
    else:
        message = _("“%(title)s” holds %(most)d tasks, and has no room for %(more)d more.")
    raise Refused(message % {"title": titles.of_class(classroom), "most": MAX_TASKS, "more": more})


def change(task: Task, title: str, is_hidden: bool) -> None:
    with locked(task.classroom):
        task.refresh_from_db()
        others = of_class(task.classroom).exclude(pk=task.pk)
        activity = activities.work_of(task)
        task.title = titles.unlike(title or activity.title, set(map(titles.of_task, others)))
        if title or not task.neutral_count:
            task.neutral_count = _neutral_count(activity, title, others)
        task.is_hidden = is_hidden
        task.save(update_fields=["title", "neutral_count", "is_hidden"])


def move(task: Task, opens_on: date | None, due_on: date | None) -> None:
    with locked(task.classroom):
        Task.objects.filter(pk=task.pk).update(opens_on=opens_on, due_on=due_on)
        if task.kind == ByHeart.kind:
            by_heart.follow_date(task)


def delete(task: Task) -> None:
    with locked(task.classroom):
        task.delete()
        traces.erase()


def _neutral_count(activity: Work, title: str, others: Iterable[Task]) -> int:
    """Pupils see any title that their teacher gives, but never an experiment's default one."""
    if title or not isinstance(activity, Experiment):
        return 0
    return 1 + max((task.neutral_count for task in others), default=0)
