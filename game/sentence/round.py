"""A round: each sentence is studied and typed until it matches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from game.sentence import answers
from game.sentence.align import Kind
from game.sentence.events import Action, Event, Plan
from game.sentence.later import Later
from game.sentence.look import WRONG_PHASE, Look, Phase
from game.sentence.marking import verdicts
from game.sentence.marking.masks import count_words
from game.sentence.marking.misses import FORGOTTEN, Misses, misses_in
from game.sentence.steps import Step
from game.shell.refusal import Refused
from game.shell.words import gettext as _

POINTS_A_SENTENCE = 100
POINTS_A_WRONG_TRY = 25
WRONG_TRIES_BEFORE_SKIP = 2


class Claimed(StrEnum):
    """What has become of "Mine is right too"."""

    SENT = "sent"
    ACCEPTED = "accepted"
    DECLINED = "declined"


class Tally(NamedTuple):
    """What is kept of the answers at one sentence: counts, positions and kinds, never words."""

    wrong_tries: int = 0
    dropped: int = 0
    swapped: int = 0
    added: int = 0
    missed: int = 0  # A mask of the words that any answer dropped or swapped.
    skipped: bool = False
    missed_first: int | None = None  # Likewise for the first answer. Version 1 did not keep it.
    accents: int = 0  # A mask of the words whose mistakes were forgiven in the right answer.
    mistakes: str = ""  # The first answer's, as `Misses` has them.
    claim: str = ""
    is_set_aside: bool = False  # The sentence has been changed since, so it counts for nothing.

    @property
    def missed_at_first(self) -> int:
        return self.missed if self.missed_first is None else self.missed_first

    @property
    def tries(self) -> int:
        """How many answers a finished sentence took, counting the right one."""
        if self.skipped or self.is_set_aside or self.claim in (Claimed.SENT, Claimed.DECLINED):
            return self.wrong_tries
        return self.wrong_tries + 1

    @property
    def word_slips(self) -> int:
        return self.dropped + self.swapped + self.added

    @property
    def cost(self) -> int:
        """A skip costs the sentence's points, unless its wrong tries have already cost more."""
        cost = POINTS_A_WRONG_TRY * self.wrong_tries
        return max(cost, POINTS_A_SENTENCE) if self.skipped else cost

    def plus(self, kinds: Sequence[Kind], misses: Misses | None = None) -> "Tally":
        """Return the tally with one more wrong answer."""
        misses = misses or misses_in(kinds, "")
        first = Misses(self.missed_at_first, self.mistakes) if self.wrong_tries else misses
        return Tally(
            self.wrong_tries + 1,
            self.dropped + kinds.count(Kind.MISSING),
            self.swapped + kinds.count(Kind.SUBSTITUTE),
            self.added + kinds.count(Kind.INSERT),
            self.missed | (misses.lost if misses.is_forgotten else misses.shaded),
            missed_first=first.lost,
            mistakes=first.mistakes,
        )


@dataclass(frozen=True)
class Round:
    """`look` is set until an answer is judged, and `feedback` after a wrong one.

    A complete round has neither.
    """

    plan: Plan
    look: Look | None
    feedback: tuple[Kind, ...] = ()
    done: tuple[Tally, ...] = ()
    current: Tally = Tally()  # noqa: RUF009 (it is immutable)
    extra_looks: int = 0
    practised: "Round | Later | None" = None  # The finished round that this was begun from.
    ended_at: int = 0
    mistakes: str = ""  # On a list, the kind of each mistake in `feedback`.
    wording: str = ""  # What `feedback` is about, if that is not the sentence's first wording.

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
    def judged_line(self) -> int:
        """The place of the sentence that was answered last."""
        return self.line if self.feedback else self.plan.lines[self.index - 1]

    @property
    def missed(self) -> tuple[int, ...]:
        tallies = zip(self.plan.lines, self.done, strict=False)
        return tuple(line for line, tally in tallies if tally.wrong_tries)

    @property
    def is_complete(self) -> bool:
        return self.index == self.total

    @property
    def can_skip(self) -> bool:
        is_stuck = bool(self.feedback) and self.current.wrong_tries >= WRONG_TRIES_BEFORE_SKIP
        return is_stuck and self.plan.route.kind != "classic"

    @property
    def can_claim(self) -> bool:
        """Only a translation can be right in other words, and only before the answer was shown."""
        is_first_try = bool(self.feedback) and self.current.wrong_tries == 1
        is_answered = self.current.mistakes != FORGOTTEN
        return is_first_try and is_answered and bool(self.plan.route.hint(self.line))

    @property
    def skipped(self) -> int:
        return sum(tally.skipped for tally in self.done)

    @property
    def wrong_tries(self) -> int:
        return sum(tally.wrong_tries for tally in (*self.done, self.current))

    @property
    def words(self) -> int:
        return sum(count_words(self.plan.asked_in(line)) for line in self._counted_lines)

    @property
    def first_time(self) -> int:
        """The words of a finished round that were right at the first answer."""
        return self.words - self._lost_at_first(self.done)

    @property
    def so_far(self) -> tuple[int, int]:
        """The words right at the first answer, and all the words of the sentences tried."""
        tallies = [*self.done, self.current] if self.current.wrong_tries else self.done
        tried = sum(
            count_words(self.plan.asked_in(line))
            for line, tally in zip(self.plan.lines, tallies, strict=False)
            if not tally.is_set_aside
        )
        return tried - self._lost_at_first(tallies), tried

    def _lost_at_first(self, tallies: Sequence[Tally]) -> int:
        return sum(
            count_words(tally.missed_at_first & self.plan.asked_in(line))
            for line, tally in zip(self.plan.lines, tallies, strict=False)
        )

    @property
    def in_a_row(self) -> int:
        """How many of the latest sentences were right at the first answer."""
        return len(list(takewhile(lambda tally: not tally.wrong_tries, reversed(self.done))))

    @property
    def points(self) -> int:
        cost = sum(tally.cost for tally in (*self.done, self.current))
        return max(0, self.most_points - cost)

    @property
    def most_points(self) -> int:
        return POINTS_A_SENTENCE * len(self._counted_lines)

    @property
    def _counted_lines(self) -> list[int]:
        aside = {place for place, tally in enumerate(self.done) if tally.is_set_aside}
        return [line for place, line in enumerate(self.plan.lines) if place not in aside]

    @property
    def is_usual(self) -> bool:
        """Whether best totals are kept for this way of playing."""
        plan = self.plan
        return not plan.route.is_list and plan.step is Step.WHOLE and not (plan.hold_s or plan.only)

    @property
    def may_set_best(self) -> bool:
        return self.is_usual and not (self.skipped or self.extra_looks or self.plan.is_restarted)


def begin(plan: Plan, now: float) -> Round:
    return Round(plan.with_gaps(), opening(plan, plan.lines[0], now))


def advance(state: Round, event: Event, now: float) -> Round:
    """Handle the events that rules.py passes on. Its table shows the whole game."""
    match event.action:
        case Action.SUBMIT | Action.GIVE_UP if state.look:
            state.look.ensure_over(event.timing, now)
            return _judge(state, event, now)
        case Action.TAP if state.look and state.plan.step is Step.TILES:
            state.look.ensure_over(event.timing, now)
            return state
        case Action.CONTINUE if state.feedback:
            return replace(without_feedback(state), look=state.plan.new_look(now))
        case Action.CLAIM if state.can_claim:
            # The teacher may have added this wording since it was judged.
            is_right = verdicts.right_wording(state.plan.marked_by, state.line, event.answer)
            sent = state.current._replace(claim=Claimed.SENT)
            return _next_sentence(state, Tally(claim=Claimed.ACCEPTED) if is_right else sent, now)
        case Action.SKIP if state.can_skip:
            return _next_sentence(state, state.current._replace(skipped=True), now)
    raise Refused(_(WRONG_PHASE))


def is_judged_alike(state: Round, event: Event) -> bool:
    line = state.judged_line
    verdict, _misses = answers.judge(state.plan, line, event)
    if not (verdict.kinds and state.feedback):
        return verdict.kinds == state.feedback
    is_same_wording = verdict.wording == (state.wording or state.plan.route.shown(line))
    is_alike = verdict.kinds == state.feedback and state.mistakes in ("", verdict.mistakes)
    return is_same_wording and is_alike


def without_feedback(state: Round) -> Round:
    return replace(state, feedback=(), mistakes="", wording="")


def _judge(state: Round, event: Event, now: float) -> Round:
    route, line = state.plan.marked_by, state.line
    verdict, misses = answers.judge(state.plan, line, event)
    if not verdict.kinds:
        answer = answers.as_sentence(state.plan, line, event)
        accents = verdicts.accent_mask(route, line, verdict.wording, answer)
        return _next_sentence(state, state.current._replace(accents=accents), now)
    return replace(
        state,
        look=None,
        feedback=verdict.kinds,
        mistakes=verdict.mistakes,
        wording="" if verdict.wording == route.shown(line) else verdict.wording,
        current=state.current.plus(verdict.kinds, misses),
    )


def opening(plan: Plan, line: int, now: float) -> Look:
    """Where there is no look before the first answer, one is made that is already over."""
    if plan.begins_with_look(line):
        return plan.new_look(now)
    return Look(plan.study_ms, now, Phase.RECALL)


def _next_sentence(state: Round, tally: Tally, now: float) -> Round:
    after = replace(without_feedback(state), look=None, done=(*state.done, tally), current=Tally())
    if after.is_complete:
        return replace(after, ended_at=int(now))
    return replace(after, look=opening(state.plan, after.line, now))
