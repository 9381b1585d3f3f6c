"""The other tasks that a correction can reach: those of one list, in a teacher's own classes."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from game.classes import activities, codes
from game.classes.activities import ByHeart, Sentences, Work
from game.classes.tasks import correcting, due
from game.models import Classroom, Task
from game.people import teachers

A_TERM = timedelta(weeks=15)
Place = tuple[Task, int]  # With its line, which is 0 for a text.


class Alike(NamedTuple):
    """One class that has the same line, perhaps at several steps."""

    classroom: Classroom
    places: list[Place]
    is_recent: bool  # One from an earlier term has marks that should not change unasked.

    @property
    def code(self) -> str:
        return codes.shown(self.classroom.code)

    @property
    def results(self) -> int:
        """How many a change to its words would set aside."""
        return sum(results_at(*place) for place in self.places)


class Finder:
    def __init__(self, browser: str, task: Task) -> None:
        self.browser, self.task = browser, task

    def with_line(self, line: int) -> list[Alike]:
        """Leaving a line out moves the others, so it is found by what it says."""
        own = correcting.list_of(self.task)
        if line not in own.lines:
            return []
        stamp = correcting.stamp_of(own.plan.route, line)

        def place_in(work: Work) -> int | None:
            if not isinstance(work, Sentences):
                return None
            same = (at for at in work.lines if correcting.stamp_of(work.plan.route, at) == stamp)
            return min(same, key=lambda at: abs(at - line), default=None)

        return self._by_class(place_in)

    def with_text(self) -> list[Alike]:
        sentences = activities.by_heart_for(self.task).sentences
        return self._by_class(
            lambda work: 0 if isinstance(work, ByHeart) and work.sentences == sentences else None
        )

    def unlike(self, others: Sequence[Alike]) -> list[Classroom]:
        """The other classes that have the list, but not the line that `others` share."""
        reached = {self.task.classroom, *(each.classroom for each in others)}
        return list(
            dict.fromkeys(e.classroom for e, _work in self._kin if e.classroom not in reached)
        )

    @cached_property
    def _kin(self) -> list[tuple[Task, Work]]:
        taught = teachers.taught_by(self.browser).filter(is_archived=False)
        same = Task.objects.filter(classroom__in=taught, family=self.task.family).exclude(family="")
        others = same.exclude(pk=self.task.pk).select_related("classroom")
        return [(each, activities.work_of(each)) for each in others.order_by("classroom", "number")]

    def _by_class(self, place_in: Callable[[Work], int | None]) -> list[Alike]:
        places = [(task, at) for task, work in self._kin if (at := place_in(work)) is not None]
        by_class = groupby(places, lambda place: place[0].classroom)
        found = [(classroom, list(group)) for classroom, group in by_class]
        since = due.last_day(self.task.classroom, self.task) - A_TERM
        return [
            Alike(each, own, any(due.last_day(each, task) >= since for task, _line in own))
            for each, own in found
        ]


def results_at(task: Task, line: int) -> int:
    if task.kind == ByHeart.kind:
        return task.plays.filter(out_of__gt=0).count()
    tries = (each.get("tries", ()) for each in task.plays.values_list("progress", flat=True))
    return sum(line < len(each) and each[line] > 0 for each in tries)
