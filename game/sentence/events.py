"""What a player can do, and what an answer must be before it is judged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from game.sentence import gaps, tiles
from game.sentence.look import Look, Timing
from game.sentence.marking.forgiving.characters import visible
from game.sentence.marking.masks import mask_of
from game.sentence.normalize import normalize
from game.sentence.routes import Route
from game.sentence.steps import Step
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import number

MAX_ANSWER = 1000
CLASSIC_STUDY_MS = 6000
STUDY_MS = (3000, 6000, 12_000, 30_000, 60_000, None)  # None is untimed.
WAITS_S = (15, 30, 60, 120)
HOLDS_S = (0, 5, 10)


class Action(StrEnum):
    START = "start"
    TIMING = "timing"  # Hide, the deadline or a pause.
    RESUME = "resume"
    AGAIN = "again"  # "Show it again", where the time seen is only a guess.
    TAP = "tap"  # On a tile, where there is no script. It changes nothing but the page.
    SUBMIT = "submit"
    GIVE_UP = "give-up"
    CONTINUE = "continue"
    SKIP = "skip"
    CLAIM = "claim"  # "Mine is right too", which only a class offers.
    SHOW = "show"  # "Show me", which only a text offers.
    YES = "yes"  # To a sum in now and later, or to "Did you have it?" in a text.
    NO = "no"
    RESTART = "restart"
    PRACTISE = "practise"  # From a summary, to play the missed lines.
    NEXT_STEP = "step-down"  # From a summary, to play every line with less to go on.
    BACK = "back"  # From practice or an unfinished step, to the summary that it came from.


@dataclass(frozen=True)
class Plan:
    """A route and the options that it is played with."""

    route: Route
    study_ms: int | None = CLASSIC_STUDY_MS
    wait_s: int | None = None  # Set for now-and-later.
    step: Step = Step.WHOLE
    hold_s: int = 0  # Between the end of a look and the box.
    only: tuple[int, ...] = ()  # When practising, the route's lines that are played.
    day: str = ""  # The player's date at Start, for the summary.
    is_restarted: bool = False  # A Daily that had been begun before.
    seed: int = 0  # For the order of tiles.
    lap: int = 0  # How many rounds of tiles or gaps came before, so that the gaps can differ.
    asked: tuple[int, ...] = ()  # At gaps, once they are chosen: a mask for each of the lines.

    @property
    def lines(self) -> Sequence[int]:
        return self.only or range(len(self.route.sentences))

    @property
    def marked_by(self) -> Route:
        return tiles.as_marked(self.route) if self.step is Step.TILES else self.route

    def asked_in(self, line: int) -> int:
        """Return a mask of the words that count."""
        return self.asked[line] if self.asked else mask_of(range(len(self.route.words(line))))

    def with_gaps(self, hardness: gaps.Hardness | None = None) -> "Plan":
        if self.step is not Step.GAPS or self.asked:
            return self
        route, lines = self.route, self.lines
        asked = (
            gaps.of_line(route, line, self.lap, hardness) if line in lines else 0
            for line in range(len(route.sentences))
        )
        return replace(self, asked=tuple(asked))

    def begins_with_look(self, line: int) -> bool:
        """Without a hint, tiles and gaps would be only a guess."""
        return self.step is Step.WHOLE or not (self.step.is_typed_whole or self.route.hint(line))

    def new_look(self, now: float) -> Look:
        """Begin showing a sentence."""
        return Look(self.study_ms, now, hold_ms=1000 * self.hold_s)


@dataclass(frozen=True)
class Event:
    action: Action
    answer: str = ""
    timing: Timing | None = None
    plan: Plan | None = None
    replaces: bool = False  # The player knows that this Start or Restart ends all that they have.
    day: str = ""  # The player's date, with a move that begins a round from a summary.
    gaps: tuple[str, ...] = ()  # What was typed in each.

    @property
    def spends_token(self) -> bool:
        return self.action not in (Action.TIMING, Action.TAP)


def checked_answer(event: Event) -> str:
    """Return the text to judge, or refuse one that is blank, too long or damaged."""
    if event.action is Action.GIVE_UP:
        return ""
    if "\0" in event.answer:
        raise Refused(
            _(
                "Your answer held a NUL character (U+0000), which has been taken out. "
                "It cost nothing; submit it again."
            )
        )
    limit = {"limit": number(MAX_ANSWER)}
    # The raw length comes first, for normalizing is slow, and can make text many times longer.
    if len(event.answer) > MAX_ANSWER:
        message = _(
            "That is too long: over %(limit)s characters. "
            "It cost nothing; shorten it and submit again."
        )
        raise Refused(message % limit)
    if len(normalized := normalize(event.answer)) > MAX_ANSWER:
        message = _(
            "That is too long: over %(limit)s characters once normalized. "
            "It cost nothing; shorten it and submit again."
        )
        raise Refused(message % limit)
    if not visible(normalized):
        raise Refused(
            _("Your answer was blank. Type what you recall, or choose “I don’t remember”.")
        )
    return event.answer
