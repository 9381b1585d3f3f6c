"""What a task plays, and how that is stored."""

from dataclasses import replace
from typing import Any

from game.classes.activities.base import Activity
from game.classes.activities.experiment import Experiment
from game.classes.activities.sentences import Sentences
from game.classes.activities.squares import Squares
from game.models import Task
from game.shell.versions import Format, only_adds

__all__ = [
    "Activity",
    "Experiment",
    "Sentences",
    "Squares",
    "activity_for",
    "copy_of",
    "dump",
    "sentences_for",
]


# Version 2 added experiments and a list's other wordings, and version 3 its notes, chunks and gaps.
FORMAT = Format(only_adds, only_adds)
KINDS: dict[str, type[Activity[Any, Any]]] = {
    each.kind: each for each in (Sentences, Squares, Experiment)
}


def dump(activity: Activity[Any, Any]) -> dict[str, Any]:
    return {"v": FORMAT.version, "kind": activity.kind} | activity.dump()


def activity_for(task: Task) -> Activity[Any, Any]:
    saved = FORMAT.upgrade(task.activity, task.activity["v"])
    return KINDS[saved["kind"]].load(saved)


def copy_of(task: Task) -> Activity[Any, Any]:
    """A copy has no results to keep. So its gaps are chosen afresh, and an old list gains notes."""
    activity = activity_for(task)
    if not isinstance(activity, Sentences):
        return activity
    route = activity.plan.route
    route = replace(route, types_notes=False) if route.has_alternatives else route
    return Sentences(replace(activity.plan, route=route, asked=()))


def sentences_for(task: Task) -> Sentences:
    """For a task that is known to be of the sentence game."""
    activity = activity_for(task)
    assert isinstance(activity, Sentences)
    return activity
