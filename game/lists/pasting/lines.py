"""What reading a list gives: its lines, and all that was done to them or looks wrong."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

MAX_COLUMNS = 40  # A sentence, its hint, and a column for every other wording.
MOST_NAMED = 20


class Line(NamedTuple):
    number: int  # Counted in the box, blank lines too.
    text: str
    hint: str = ""


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column - 1] if column and column <= len(self.cells) else ""

    def as_line(self) -> Line:
        """All of it, as it is shown when it is left out."""
        first, *rest = filter(None, self.cells)
        return Line(self.number, first, " · ".join(rest))


class Reply(NamedTuple):
    """A button that answers a question, by giving one of the `Choices` this value."""

    label: str
    choice: str
    value: str


class Remark(NamedTuple):
    message: str
    lines: str  # Their numbers, or nothing if it is about them all.
    is_warning: bool


class Question(NamedTuple):
    remark: Remark
    replies: tuple[Reply, ...]


class Reason(NamedTuple):
    """Why a line is left out."""

    words: str
    is_sure: bool = False  # If not, the maker is warned.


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
    quotes: str = ""  # "cells" if they hold a spreadsheet's cells, or "text".


class Box(NamedTuple):
    text: str
    choices: Choices


@dataclass
class Reading:
    lines: list[Line] = field(default_factory=list)  # Those that will be played.
    left_out: dict[Line, Reason] = field(default_factory=dict)  # They may have been ticked since.
    unticked: list[Line] = field(default_factory=list)
    breaks: set[int] = field(default_factory=set)  # The box's lines at which a stanza begins.
    remarks: list[Remark] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # A sample of each, if there are several.
    parted_by: str = ""  # The separator, if it is only a guess that it parts off hints.
    has_spare_cells: bool = False  # Some are neither a sentence, nor its hint or answer.
    answers: dict[int, tuple[str, ...]] = field(default_factory=dict)  # By the line's number.
    is_recut: bool = False  # Lines were split or joined, which can go wrong.
    box: Box | None = None  # If the paste was rewritten, what this is a reading of.

    @property
    def every_line(self) -> list[Line]:
        return sorted([*self.lines, *self.unticked], key=lambda line: line.number)

    @property
    def warnings(self) -> list[Remark]:
        asked = [question.remark for question in self.questions]
        return asked + [remark for remark in self.remarks if remark.is_warning]

    @property
    def needs_a_look(self) -> bool:
        return bool(self.warnings or self.box)

    def leave_out(self, lines: Iterable[Line], why: str, is_sure: bool = False) -> None:
        for line in lines:
            self.left_out.setdefault(line, Reason(why, is_sure))

    def kept(self, lines: Iterable[Line]) -> list[Line]:
        return [line for line in lines if line not in self.left_out]

    def note(self, message: str, numbers: Iterable[int] | None = None) -> None:
        """Record what was done to these lines, if there are any. None means the whole list."""
        self.remarks += _remarks(message, numbers, is_warning=False)

    def warn(self, message: str, numbers: Iterable[int] | None = None) -> None:
        self.remarks += _remarks(message, numbers, is_warning=True)

    def ask(self, message: str, numbers: Iterable[int] | None, *replies: Reply) -> None:
        remarks = _remarks(message, numbers, is_warning=True)
        self.questions += [Question(remark, replies) for remark in remarks]


def _remarks(message: str, numbers: Iterable[int] | None, is_warning: bool) -> list[Remark]:
    found = sorted(set(numbers or ()))
    named = ", ".join(map(str, found[:MOST_NAMED])) + (", …" if len(found) > MOST_NAMED else "")
    return [Remark(message, named, is_warning)] if found or numbers is None else []
