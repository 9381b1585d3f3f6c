"""What is asked in a day's practice, and in what order."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.sentence.events import Plan
from game.sentence.routes import Route
from game.sentence.steps import Step

DAY_S = 300
LEAST_S = 10  # What even the shortest answer is taken to cost.


class Purpose(StrEnum):
    DUE = "due"  # It can wait for tomorrow, if time runs out.
    NEW = "new"  # So can a new section that has not been begun.
    CHOSEN = "chosen"  # By the learner, or by a text's date. It never waits.
    JOIN = "join"  # The last line of one section, with the first of the next.


class Question(NamedTuple):
    cards: tuple[int, ...]
    purpose: Purpose = Purpose.DUE
    step: Step = Step.MEMORY
    misses: int = 0  # How often it has been failed already.

    @property
    def is_unaided(self) -> bool:
        """A join's lines have only just been on screen. A due line counts at its own step."""
        is_test = self.step is Step.MEMORY or self.purpose is Purpose.DUE
        return is_test and not self.misses and self.purpose is not Purpose.JOIN


@dataclass(frozen=True)
class Ask:
    """A question's lines, as the sentence game plays them."""

    plan: Plan  # Of one line. Several are run together.
    whole: Route
    lines: Sequence[int]
    name: str
    is_ordered: bool = False
    forgives_slips: bool = False
    cue: Sequence[str] = ()  # The lines before, where they are the cue.
    is_typed_in_full: bool = False

    @property
    def has_short_cuts(self) -> bool:
        """Whether initials, or "Show me", may answer it."""
        return self.plan.step.is_typed_whole and not self.is_typed_in_full

    @property
    def line(self) -> int:
        return self.plan.lines[0]


def seconds_for(sentence: str) -> float:
    """A guess at reading a cue and typing the line."""
    return max(LEAST_S, 4 + len(sentence) / 5)


def ladder(
    cards: Sequence[int], before: int | None, purpose: Purpose, first: Step
) -> list[Question]:
    """Each step takes the whole section, so a line is never recalled straight after it was seen."""
    steps = first, Step.LETTERS, Step.MEMORY
    questions = [Question((card,), purpose, step) for step in steps for card in cards]
    return questions if before is None else [*questions, Question((before, cards[0]), Purpose.JOIN)]


def plan_for(route: Route, lines: Sequence[int], step: Step, question: Question) -> Plan:
    if len(lines) == 1:
        seed = 0 if step is not Step.TILES else hash((question.cards, question.misses))
        return Plan(route, study_ms=None, step=step, only=tuple(lines), seed=seed).with_gaps()
    together = route.with_only(" ".join(map(route.shown, lines)))
    return Plan(together, study_ms=None, step=step)
