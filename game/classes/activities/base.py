from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, Self

from django.http import HttpRequest

from game.classes.pupils.support import Support
from game.shell.stage import Screen
from game.shell.turns import Event, Game, State, Turn


class Work(ABC):
    """What a task sets, with a teacher's choices."""

    kind: ClassVar[str]  # Its folder in templates/classes/.

    @property
    def step(self) -> str:
        """A list's step, as it is stored."""
        return ""

    @property
    def sentences(self) -> tuple[str, ...]:
        """Those that a teacher can correct."""
        return ()

    @classmethod
    @abstractmethod
    def load(cls, saved: dict[str, Any]) -> Self: ...

    @abstractmethod
    def dump(self) -> dict[str, Any]: ...

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def tags(self) -> list[str]:
        """The teacher's choices, in words."""

    @property
    @abstractmethod
    def total(self) -> int:
        """The value of `progress["done"]` for a pupil who has finished."""


class Activity(Work, Generic[State, Event]):
    """One of the games, which is played once, from its start to its end."""

    @property
    def page(self) -> str:
        """The game's own page, which a pupil's extends."""
        return f"{self.kind}/play.html"

    def for_pupil(self, support: Support) -> Self:
        return self

    @property
    @abstractmethod
    def game(self) -> Game[State, Event]: ...

    @abstractmethod
    def read_event(self, request: HttpRequest, handed_in: State | None) -> Event:
        """Once work is handed in, Start begins private practice."""

    @abstractmethod
    def screen(self, request: HttpRequest, turn: Turn[State, Event]) -> Screen: ...

    @abstractmethod
    def progress(self, state: State) -> dict[str, Any]:
        """Summarize a play. It is saved with each move, so the board need not load every state."""

    @abstractmethod
    def score(self, progress: dict[str, Any]) -> tuple[int, int]:
        """Return how many words or trials were right first time, and out of how many."""
