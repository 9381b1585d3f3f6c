"""What reading a list gives: its lines, and all that was done to them or looks wrong."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

MOST_NAMED = 6


class Line(NamedTuple):
    number: int  # Counted in the box, blank lines too.
    text: str
    hint: str = ""


class Remark(NamedTuple):
    message: str
    lines: str  # Their numbers, or nothing if it is about them all.
    is_warning: bool


@dataclass(frozen=True)
class Choices:
    """The maker's say in how a list is read. Columns count from 1, and 0 leaves it open."""

    exact: bool = False
    split: bool = False
    join: bool = False
    separator: str = ""
    sentence_column: int = 0
    hint_column: int | None = 0  # None is no hint.
    answer_columns: tuple[int, ...] = ()  # Those that hold other right answers.


@dataclass
class Reading:
    lines: list[Line] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # A sample of each, if there are several.
    is_recut: bool = False  # Lines were split or joined, which can go wrong.
    answers: dict[int, tuple[str, ...]] = field(default_factory=dict)  # By the line's number.

    def note(self, message: str, numbers: Iterable[int] | None = None) -> None:
        """Record what was done to these lines, if there are any. None means the whole list."""
        self._remark(message, numbers, is_warning=False)

    def warn(self, message: str, numbers: Iterable[int] | None = None) -> None:
        self._remark(message, numbers, is_warning=True)

    def _remark(self, message: str, numbers: Iterable[int] | None, is_warning: bool) -> None:
        found = sorted(set(numbers or ()))
        if found or numbers is None:
            named = ", ".join(map(str, found[:MOST_NAMED]))
            more = ", …" if len(found) > MOST_NAMED else ""
            self.remarks.append(Remark(message, named + more, is_warning))
