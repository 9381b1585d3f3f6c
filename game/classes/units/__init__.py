"""A unit: several tasks that are shared or copied together, with the spacing of their dates."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from hashlib import sha256
from typing import NamedTuple

from game.classes.activities import Sentences, Work
from game.classes.tasks import due, setting
from game.classes.tasks.setting import Planned
from game.models import Classroom, Task
from game.sentence.routes import Route


class Entry(NamedTuple):
    """One task, without its dates. Its days count from the unit's first."""

    task: Planned
    opens: int
    due: int | None


class Wording(NamedTuple):
    """A further right answer. A pupil may have typed it."""

    sentence: str
    text: str

    @property
    def name(self) -> str:
        return sha256(ascii(self).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Unit:
    title: str
    entries: Sequence[Entry]

    @classmethod
    def of(cls, classroom: Classroom, tasks: Sequence[Task], title: str = "") -> "Unit":
        """It takes only what the teacher set, and so nothing about any pupil."""
        first, entries = first_day(classroom, tasks), []
        for task in tasks:
            due_after = (task.due_on - first).days if task.due_on else None
            copy = setting.copy_of(task)._replace(is_hidden=task.is_hidden)
            entries.append(Entry(copy, (first_day(classroom, [task]) - first).days, due_after))
        return cls(title, entries)

    def starting(self, first: date) -> list[Planned]:
        def day(after: int | None) -> date | None:
            return None if after is None else first + timedelta(days=after)

        return [e.task._replace(opens_on=day(e.opens), due_on=day(e.due)) for e in self.entries]

    def wordings(self) -> list[Wording]:
        """Only a list takes pupils' answers."""
        works = (each.task.work for each in self.entries)
        routes = (each.plan.route for each in works if isinstance(each, Sentences))
        return list(dict.fromkeys(each for route in routes for each in _wordings(route)))

    def with_only(self, wordings: Collection[str]) -> "Unit":
        """Leave out each wording that is not named."""
        tasks = (e.task._replace(work=_with_only(e.task.work, wordings)) for e in self.entries)
        entries = [e._replace(task=task) for e, task in zip(self.entries, tasks, strict=True)]
        return replace(self, entries=entries)


def first_day(classroom: Classroom, tasks: Sequence[Task]) -> date:
    """A task may have been set after it was due."""
    return min(min(due.first_day(classroom, each), each.due_on or date.max) for each in tasks)


def _wordings(route: Route) -> Iterator[Wording]:
    for sentence, answers in zip(route.sentences, route.answers, strict=False):
        yield from (Wording(sentence, text) for text in answers)


def _with_only(work: Work, names: Collection[str]) -> Work:
    if not isinstance(work, Sentences):
        return work
    route = work.plan.route
    answers = tuple(
        tuple(text for text in further if Wording(sentence, text).name in names)
        for sentence, further in zip(route.sentences, route.answers, strict=False)
    )
    return Sentences(
        replace(work.plan, route=replace(route, answers=answers if any(answers) else ()))
    )
