"""Now and later: each sentence is typed at once, and again from a cue after a wait of sums."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from game.sentence.events import Action, Event, Plan, checked_answer
from game.sentence.look import WRONG_PHASE, Look
from game.sentence.marking import after_cue
from game.sentence.marking.after_cue import CUE_WORDS
from game.sentence.marking.masks import count_words, has_word
from game.sentence.routes import Route
from game.sentence.steps import Step
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import gettext_noop

SENTENCES = 4
_ERRORS = (0, 0, 0, 0, -10, -2, 2, 10)  # Half of the sums are right.
NEEDS_WHOLE = gettext_noop(
    "Now and later shows whole sentences, so it does not go with first letters or from memory."
)


class Recall(NamedTuple):
    """All that is kept of an answer."""

    matched: int  # A mask of the words that were right. The cue's words are never in it.
    at: int  # Milliseconds since the epoch.
    accents: int = 0  # A mask of the right words whose accents were forgiven.
    mistakes: str = ""  # As `Misses` has them.
    is_set_aside: bool = False  # The sentence has been changed since, so it counts for nothing.


class Sum(NamedTuple):
    text: str
    is_right: bool


@dataclass(frozen=True)
class Later:
    """`look` is set during the first pass, and None from the wait onwards."""

    plan: Plan
    look: Look | None
    first: tuple[Recall, ...] = ()
    second: tuple[Recall, ...] = ()
    sums_done: int = 0
    sums_right: int = 0
    extra_looks: int = 0

    @property
    def ended_at(self) -> int:
        return self.second[-1].at if self.is_complete else 0

    @property
    def total(self) -> int:
        return min(SENTENCES, len(self.plan.route.sentences))

    @property
    def index(self) -> int:
        return len(self.first if self.look else self.second)

    @property
    def line(self) -> int:
        return self.index

    @property
    def missed(self) -> tuple[int, ...]:
        """The lines in which some word was not right both times."""
        lines = []
        for line, (first, second) in enumerate(zip(self.first, self.second, strict=False)):
            scored = len(self.plan.route.words(line)) - CUE_WORDS
            if count_words(first.matched & second.matched) < scored and not first.is_set_aside:
                lines.append(line)
        return tuple(lines)

    @property
    def is_complete(self) -> bool:
        return len(self.second) == self.total

    def wait_left_ms(self, now: float) -> float:
        if self.look or self.second:
            return 0
        return max(0, self.first[-1].at + 1000 * (self.plan.wait_s or 0) - now)

    @property
    def sum(self) -> Sum:
        """The sum now being asked, which keeps the player from rehearsing."""
        # Seeded from the state, so that the answer is judged against the sum that was shown.
        random = Random(f"{self.first[-1].at} {self.sums_done}").random
        a = 12 + int(random() * 70)
        b = 13 + int(random() * 16)
        error = _ERRORS[int(random() * len(_ERRORS))]
        return Sum(f"{a} + {b} = {a + b + error}", error == 0)


def too_short(route: Route) -> list[int]:
    """The sentences that their own cue would give away."""
    played = range(min(SENTENCES, len(route.sentences)))
    return [index for index in played if len(route.words(index)) <= CUE_WORDS]


def begin(plan: Plan, now: float) -> Later:
    if plan.step is not Step.WHOLE:
        raise Refused(_(NEEDS_WHOLE))
    if too_short(plan.route):
        raise Refused(
            _("Now and later needs three words or more in each of the first four sentences.")
        )
    return Later(plan, plan.new_look(now))


def advance(state: Later, event: Event, now: float) -> Later:
    """Handle the events that rules.py passes on. Its table shows the whole game."""
    match event.action:
        case Action.SUBMIT | Action.GIVE_UP if state.look:
            state.look.ensure_over(event.timing, now)
            first = (*state.first, _recall(state, event, now))
            look = state.plan.new_look(now) if len(first) < state.total else None
            return replace(state, look=look, first=first)
        case Action.YES | Action.NO if not state.look and not state.second:
            is_right = (event.action is Action.YES) == state.sum.is_right
            sums_right = state.sums_right + 1 if is_right else state.sums_right
            return replace(state, sums_done=state.sums_done + 1, sums_right=sums_right)
        case Action.SUBMIT | Action.GIVE_UP if not (state.is_complete or state.wait_left_ms(now)):
            return replace(state, second=(*state.second, _recall(state, event, now)))
    raise Refused(_(WRONG_PHASE))


def fate(state: Later, sentence: int, word: int) -> str:
    if word < CUE_WORDS:
        return "cue"
    was_right_later = has_word(state.second[sentence].matched, word)
    if has_word(state.first[sentence].matched, word):
        return "kept" if was_right_later else "lost"
    return "recovered" if was_right_later else "never recalled"


def is_judged_alike(state: Later, answer: str) -> bool:
    recalls = state.second or state.first
    route, line = state.plan.route, len(recalls) - 1
    misses, _accents = after_cue.score(route, line, answer)
    return after_cue.scored_words(route, line) & ~misses.lost == recalls[-1].matched


def _recall(state: Later, event: Event, now: float) -> Recall:
    route, line, answer = state.plan.route, state.index, checked_answer(event)
    misses, accents = after_cue.score(route, line, answer)
    earned = after_cue.scored_words(route, line) & ~misses.lost
    return Recall(earned, int(now), earned & accents, misses.mistakes)
