"""A round: each sentence is studied and typed until it matches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from game.sentence._masks import count_words, mask_of
from game.sentence.align import Kind
from game.sentence.events import Action, Cue, Event, Plan, checked_attempt
from game.sentence.later import Later
from game.sentence.reveal import WRONG_PHASE, Phase, Reveal
from game.shell.refusal import Refused
from game.shell.words import gettext as _

POINTS_A_SENTENCE = 100
POINTS_A_MISMATCH = 25
MISMATCHES_BEFORE_SKIP = 2


class Tally(NamedTuple):
    """What is kept of the attempts at one sentence: counts and positions, never words."""

    mismatches: int = 0
    dropped: int = 0
    swapped: int = 0
    added: int = 0
    slips: int = 0  # A mask of the words that any attempt dropped or swapped.
    skipped: bool = False
    first_slips: int | None = None  # Likewise for the first attempt. Version 1 did not keep it.
    accents: int = 0  # A mask of the words whose accents were forgiven in the right answer.

    @property
    def missed_at_first(self) -> int:
        return self.slips if self.first_slips is None else self.first_slips

    @property
    def tries(self) -> int:
        """How many attempts a finished sentence took, counting the right one."""
        return self.mismatches if self.skipped else self.mismatches + 1

    @property
    def edits(self) -> int:
        return self.dropped + self.swapped + self.added

    @property
    def cost(self) -> int:
        """A skip costs the sentence's points, unless its wrong tries have already cost more."""
        cost = POINTS_A_MISMATCH * self.mismatches
        return max(cost, POINTS_A_SENTENCE) if self.skipped else cost

    def plus(self, kinds: Sequence[Kind]) -> "Tally":
        """Return the tally with one more wrong attempt."""
        by_target = [kind for kind in kinds if kind is not Kind.INSERT]
        slips = mask_of(place for place, kind in enumerate(by_target) if kind is not Kind.MATCH)
        return Tally(
            self.mismatches + 1,
            self.dropped + kinds.count(Kind.MISSING),
            self.swapped + kinds.count(Kind.SUBSTITUTE),
            self.added + kinds.count(Kind.INSERT),
            self.slips | slips,
            first_slips=self.missed_at_first if self.mismatches else slips,
        )


@dataclass(frozen=True)
class Round:
    """`reveal` is set until an attempt is judged, and `feedback` after a wrong one.

    A complete round has neither.
    """

    plan: Plan
    reveal: Reveal | None
    feedback: tuple[Kind, ...] = ()
    done: tuple[Tally, ...] = ()
    current: Tally = Tally()  # noqa: RUF009 (it is immutable)
    extra_looks: int = 0
    practised: "Round | Later | None" = None  # The finished round that this was begun from.
    ended_at: int = 0

    @property
    def total(self) -> int:
        return len(self.plan.lines)

    @property
    def index(self) -> int:
        return len(self.done)

    @property
    def line(self) -> int:
        """The current sentence's place in the route."""
        return self.plan.lines[self.index]

    @property
    def missed(self) -> tuple[int, ...]:
        tallies = zip(self.plan.lines, self.done, strict=False)
        return tuple(line for line, tally in tallies if tally.mismatches)

    @property
    def is_complete(self) -> bool:
        return self.index == self.total

    @property
    def can_skip(self) -> bool:
        is_stuck = bool(self.feedback) and self.current.mismatches >= MISMATCHES_BEFORE_SKIP
        return is_stuck and self.plan.route.kind != "classic"

    @property
    def skipped(self) -> int:
        return sum(tally.skipped for tally in self.done)

    @property
    def mismatches(self) -> int:
        return sum(tally.mismatches for tally in (*self.done, self.current))

    @property
    def words(self) -> int:
        return sum(len(self.plan.route.words(line)) for line in self.plan.lines)

    @property
    def first_time(self) -> int:
        """The words of a finished round that were right at the first attempt."""
        return self.words - sum(count_words(tally.missed_at_first) for tally in self.done)

    @property
    def in_a_row(self) -> int:
        """How many of the latest sentences were right at the first attempt."""
        return len(list(takewhile(lambda tally: not tally.mismatches, reversed(self.done))))

    @property
    def points(self) -> int:
        cost = sum(tally.cost for tally in (*self.done, self.current))
        return max(0, POINTS_A_SENTENCE * self.total - cost)

    @property
    def is_usual(self) -> bool:
        """Whether best totals are kept for this way of playing."""
        plan = self.plan
        return plan.route.kind != "own" and plan.cue is Cue.WHOLE and not (plan.hold_s or plan.only)

    @property
    def may_set_best(self) -> bool:
        return self.is_usual and not (self.skipped or self.extra_looks or self.plan.is_restarted)


def begin(plan: Plan, now: float) -> Round:
    return Round(plan, _opening(plan, now))


def advance(state: Round, event: Event, now: float) -> Round:
    """Handle the events that machines.py passes on. Its table shows the whole game."""
    match event.action:
        case Action.SUBMIT | Action.GIVE_UP if state.reveal:
            state.reveal.ensure_over(event.notice, now)
            return _judge(state, checked_attempt(event), now)
        case Action.CONTINUE if state.feedback:
            return replace(state, reveal=state.plan.look(now), feedback=())
        case Action.SKIP if state.can_skip:
            return _next_sentence(state, state.current._replace(skipped=True), now)
    raise Refused(_(WRONG_PHASE))


def is_judged_alike(state: Round, attempt: str) -> bool:
    line = state.line if state.feedback else state.plan.lines[state.index - 1]
    return state.plan.route.judge(line, attempt) == state.feedback


def _judge(state: Round, attempt: str, now: float) -> Round:
    kinds = state.plan.route.judge(state.line, attempt)
    is_right = not kinds
    if is_right:
        accents = state.plan.route.accent_slips(state.line, attempt)
        return _next_sentence(state, state.current._replace(accents=accents), now)
    return replace(state, reveal=None, feedback=kinds, current=state.current.plus(kinds))


def _opening(plan: Plan, now: float) -> Reveal:
    """With less than the whole sentence to go on, there is no look before the first attempt."""
    if plan.cue is Cue.WHOLE:
        return plan.look(now)
    return Reveal(plan.study_ms, now, Phase.RECALL)


def _next_sentence(state: Round, tally: Tally, now: float) -> Round:
    after = replace(state, reveal=None, feedback=(), done=(*state.done, tally), current=Tally())
    if after.is_complete:
        return replace(after, ended_at=int(now))
    return replace(after, reveal=_opening(state.plan, now))
