from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from game.classes import names
from game.classes.activities import Activity
from game.models import Classroom, Pupil
from game.shell.spreadsheets import Row

Table = tuple[Sequence[str], Iterable[Row]]


class Standing(NamedTuple):
    """The game's part of a pupil's line on the board."""

    figures: Sequence[object]
    notes: Sequence[str] = ()
    stuck: str = ""  # Where, if they are.


class Report(ABC):
    activity: Activity[Any, Any]

    def __init__(self, classroom: Classroom, activity: Activity[Any, Any]) -> None:
        self.classroom, self.activity = classroom, activity

    @cached_property
    def pupils(self) -> list[Pupil]:
        """By name, never by result."""
        fields = ("name", "carry_on", "is_included", "played_at", "finished_at", "progress")
        pupils = Pupil.objects.filter(classroom=self.classroom).only(*fields)
        return sorted(pupils, key=lambda pupil: names.in_order(pupil.name))

    @property
    @abstractmethod
    def total(self) -> int:
        """What `progress["done"]` comes to at the end."""

    @property
    @abstractmethod
    def headings(self) -> list[str]:
        """Of a standing's figures."""

    @abstractmethod
    def standing(self, pupil: Pupil) -> Standing:
        """Of a pupil who has started."""

    @abstractmethod
    def of_class(self) -> dict[str, Any]:
        """Has no name in it, for the wall shows it too. `counted` is how many have finished it."""

    @abstractmethod
    def of_pupil(self, pupil: Pupil) -> dict[str, Any]: ...

    @abstractmethod
    def table(self, name: str) -> Table | None:
        """The columns and rows of a CSV file, if this game has one of that name."""
