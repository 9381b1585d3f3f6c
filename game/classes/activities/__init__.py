"""What a task plays, and how that is stored."""

from dataclasses import replace
from typing import Any

from game.classes.activities.base import Activity, Work
from game.classes.activities.by_heart import ByHeart
from game.classes.activities.experiment import Experiment
from game.classes.activities.sentences import Sentences
from game.classes.activities.squares import Squares
from game.models import Task
from game.shell.versions import Format, only_adds

__all__ = [
    "Activity",
    "ByHeart",
    "Experiment",
    "Sentences",
    "Squares",
    "Work",
    "copy_of",
    "dump",
    "sentences_for",
    "work_of",
]


# Version 2 added experiments and a list's other wordings.
# Version 3 added its notes, chunks and gaps, and learning by heart.
FORMAT = Format(only_adds, only_adds)
KINDS: dict[str, type[Work]] = {
    each.kind: each for each in (Sentences, Squares, Experiment, ByHeart)
}


def dump(activity: Work) -> dict[str, Any]:
    return {"v": FORMAT.version, "kind": activity.kind} | activity.dump()


def work_of(task: Task) -> Work:
    saved = FORMAT.upgrade(task.activity, task.activity["v"])
    return KINDS[saved["kind"]].load(saved)


def activity_for(task: Task) -> Activity[Any, Any]:
    """For a task that is known to be of a game."""
    activity = work_of(task)
    assert isinstance(activity, Activity)
    return activity


def copy_of(task: Task) -> Work:
    """A copy has no results to keep. So its gaps are chosen afresh, and an old list gains notes."""
    activity = work_of(task)
    if not isinstance(activity, Sentences):
        return activity
    route = activity.plan.route
    route = replace(route, types_notes=False) if route.has_alternatives else route
    return Sentences(replace(activity.plan, route=route, asked=()))


def sentences_for(task: Task) -> Sentences:
    """For a task that is known to be of the sentence game."""
    activity = work_of(task)
    assert isinstance(activity, Sentences)
    return activity


def by_heart_for(task: Task) -> ByHeart:
    """Raises Task.DoesNotExist for a task of another kind."""
    activity = work_of(task)
    if not isinstance(activity, ByHeart):
        raise Task.DoesNotExist
    return activity
