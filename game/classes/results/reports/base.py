import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from game.classes.activities import Work
from game.classes.pupils.people import Person
from game.models import Task
from game.shell.spreadsheets import Table

SHADES = 4
FEWEST_TO_SHOW = 5  # With fewer, a class's results are somebody's own.


class Entry(NamedTuple):
    """What the board reads of a pupil and their play. Whole models would double its cost."""

    person: Person
    progress: dict[str, Any]  # Empty until they start.
    is_included: bool | None = None
    played_at: datetime | None = None
    finished_at: datetime | None = None
    seconds: float | None = None
    debriefed_at: datetime | None = None
    right: int = 0
    out_of: int = 0

    @property
    def is_debriefed(self) -> bool:
        """Whether they had read an experiment's debriefing before this play of it ended."""
        if self.debriefed_at is None:
            return False
        return self.finished_at is None or self.debriefed_at <= self.finished_at

    @property
    def minutes(self) -> int | None:
        """The time spent so far, rounded up."""
        if not self.progress or self.seconds is None:
            return None
        return max(1, math.ceil(self.seconds / 60))


class Standing(NamedTuple):
    """The game's part of a pupil's line on the board."""

    figures: Sequence[object]
    notes: Sequence[str] = ()
    stuck: str = ""  # Where they are stuck, or nothing.
    mistakes: str = ""  # How many were of each kind.


class Report(ABC):
    activity: Work
    is_one_sitting = True  # So someone who has stopped is away.

    def __init__(self, task: Task, activity: Work, people: Sequence[Person]) -> None:
        self.task, self.activity, self.people = task, activity, people

    @cached_property
    def pupils(self) -> list[Entry]:
        plays = self.task.plays.filter(pupil__in=[person.pk for person in self.people])
        by_pupil = {pk: rest for pk, *rest in plays.values_list("pupil", *Entry._fields[1:])}
        return [Entry(person, *by_pupil.get(person.pk, [{}])) for person in self.people]

    @property
    def done_heading(self) -> str:
        return _("Done")

    def status(self, pupil: Entry) -> str:
        if pupil.finished_at:
            return _("Finished")
        if not pupil.progress:
            return _("Not started")
        return _("%(number)d of %(total)d") % {
            "number": pupil.progress["done"],
            "total": self.task.total,
        }

    @property
    @abstractmethod
    def headings(self) -> list[str]:
        """The column headings for the figures in a Standing."""

    @abstractmethod
    def standing(self, pupil: Entry) -> Standing:
        """Call it only for a pupil who has started."""

    @abstractmethod
    def class_results(self) -> dict[str, Any]:
        """The wall shows these too, so they hold no names. `counted` is how many they cover."""

    @abstractmethod
    def pupil_results(self, pupil: Entry) -> dict[str, Any]: ...

    @abstractmethod
    def table(self, name: str) -> Table | None:
        """A CSV file, if this game has one of that name."""
