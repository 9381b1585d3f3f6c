from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from game.classes import names
from game.classes.activities import Activity
from game.models import Classroom, Pupil
from game.shell.spreadsheets import Table


class Entry(NamedTuple):
    """What the board reads of a pupil. Whole models would double its cost."""

    pk: int
    name: str
    carry_on: str
    is_included: bool | None
    played_at: datetime
    finished_at: datetime | None
    progress: dict[str, Any]


class Standing(NamedTuple):
    """The game's part of a pupil's line on the board."""

    figures: Sequence[object]
    notes: Sequence[str] = ()
    stuck: str = ""  # Where they are stuck, or nothing.


class Report(ABC):
    activity: Activity[Any, Any]

    def __init__(self, classroom: Classroom, activity: Activity[Any, Any]) -> None:
        self.classroom, self.activity = classroom, activity

    @cached_property
    def pupils(self) -> list[Entry]:
        """Sorted by name, so that the board is never a ranking."""
        rows = Pupil.objects.filter(classroom=self.classroom).values_list(*Entry._fields)
        return sorted(map(Entry._make, rows), key=lambda pupil: names.in_order(pupil.name))

    @property
    @abstractmethod
    def total(self) -> int:
        """The value of `progress["done"]` for a pupil who has finished."""

    @property
    @abstractmethod
    def headings(self) -> list[str]:
        """The column headings for the figures in a Standing."""

    @abstractmethod
    def standing(self, pupil: Entry | Pupil) -> Standing:
        """Call it only for a pupil who has started."""

    @abstractmethod
    def class_results(self) -> dict[str, Any]:
        """The wall shows these too, so they hold no names. `counted` is how many they cover."""

    @abstractmethod
    def pupil_results(self, pupil: Pupil) -> dict[str, Any]: ...

    @abstractmethod
    def table(self, name: str) -> Table | None:
        """A CSV file, if this game has one of that name."""
