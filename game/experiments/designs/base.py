from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

Block = TypeVar("Block")
T = TypeVar("T")
WARM_UP = 0  # The stages are this, and then parts 1 and 2.


class Student(NamedTuple):
    seed: int
    place: int = 0  # How many started before them. The warm-up does not depend on it.
    palette: str = "classic"

    @property
    def order(self) -> str:
        return "BA" if self.place % 2 else "AB"

    def condition(self, part: int) -> int:
        """Return 0 for A, or 1 for B."""
        return (self.place + part - 1) % 2


class Measure(NamedTuple):
    name: str
    is_percentage: bool = True


class Design(ABC, Generic[Block]):
    """Two conditions, and the rules of a block: one student's warm-up, or one of their parts."""

    game: ClassVar[str]  # The game's folder of templates.
    columns: ClassVar[tuple[str, ...]]  # Of `rows`. The last is "flags".
    name: str

    @classmethod
    @abstractmethod
    def load(cls, saved: dict[str, Any]) -> Self: ...

    @abstractmethod
    def dump(self) -> dict[str, Any]: ...

    @property
    @abstractmethod
    def conditions(self) -> tuple[str, str]: ...

    @property
    @abstractmethod
    def measures(self) -> tuple[Measure, Measure]:
        """The one that is tested, and one more."""

    @property
    @abstractmethod
    def total(self) -> int:
        """How many answers count, in both parts."""

    @property
    @abstractmethod
    def minutes(self) -> int: ...

    @abstractmethod
    def begin(self, student: Student, stage: int, now: float) -> Block: ...

    @abstractmethod
    def advance(self, block: Block, event: Any, now: float) -> Block: ...

    @abstractmethod
    def is_over(self, block: Block) -> bool: ...

    @abstractmethod
    def answered(self, block: Block) -> int: ...

    @abstractmethod
    def interrupted(self, block: Block) -> int:
        """How many of its answers followed a display that was paused, reloaded or mistimed."""

    @abstractmethod
    def scores(self, block: Block) -> tuple[float, float | None]:
        """One for each of `measures`."""

    @abstractmethod
    def flags(self, parts: Sequence[Block]) -> list[str]:
        """Why a student's answers may not be worth counting."""

    @abstractmethod
    def rows(self, block: Block) -> Iterator[tuple[object, ...]]: ...

    @abstractmethod
    def dump_block(self, block: Block) -> dict[str, Any]: ...

    @abstractmethod
    def load_block(self, saved: dict[str, Any]) -> Block: ...


def shuffled(items: Iterable[T], seed: object) -> list[T]:
    """It uses only Random.random(), which Python promises never to change."""
    random = Random(str(seed)).random
    return sorted(items, key=lambda _: random())


def is_nearly_all(count: int, total: int) -> bool:
    return 10 * count > 9 * total
