"""What a player can do, and what an attempt must be before it is judged."""

from dataclasses import dataclass
from enum import StrEnum

from game.sentence.normalize import words
from game.sentence.reveal import Notice
from game.sentence.routes import Route
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import number

MAX_ATTEMPT = 1000
CLASSIC_STUDY_MS = 6000
STUDY_MS = (3000, 6000, 12_000, 30_000, 60_000, None)  # None is untimed.
WAITS_S = (15, 30, 60, 120)


class Action(StrEnum):
    START = "start"
    NOTICE = "notice"  # Hide, the deadline or a pause.
    RESUME = "resume"
    AGAIN = "again"  # "Show it again", where the time seen is only a guess.
    SUBMIT = "submit"
    GIVE_UP = "give-up"
    CONTINUE = "continue"
    SKIP = "skip"
    YES = "yes"  # To a sum, during the wait of now-and-later.
    NO = "no"
    RESTART = "restart"


@dataclass(frozen=True)
class Plan:
    """A route and the options that it is played with."""

    route: Route
    study_ms: int | None = CLASSIC_STUDY_MS
    wait_s: int | None = None  # Set for now-and-later.


@dataclass(frozen=True)
class Event:
    action: Action
    attempt: str = ""
    notice: Notice | None = None
    plan: Plan | None = None
    replaces: bool = False  # The player has been told that Start ends the round they have.


def typed_words(event: Event, route: Route) -> list[str]:
    """The words to be judged: none for "I don't remember"."""
    if event.action is Action.GIVE_UP:
        return []
    if "\0" in event.attempt:
        raise Refused(
            _(
                "Your attempt held a NUL character (U+0000), which has been taken out. "
                "It cost nothing; submit it again."
            )
        )
    limit = {"limit": number(MAX_ATTEMPT)}
    # The raw length comes first, for normalizing is slow, and can make text many times longer.
    if len(event.attempt) > MAX_ATTEMPT:
        message = _(
            "That is too long: over %(limit)s characters. "
            "It cost nothing; shorten it and submit again."
        )
        raise Refused(message % limit)
    if len(normalized := route.normalize(event.attempt)) > MAX_ATTEMPT:
        message = _(
            "That is too long: over %(limit)s characters once normalized. "
            "It cost nothing; shorten it and submit again."
        )
        raise Refused(message % limit)
    if not normalized:
        raise Refused(
            _("Your attempt was blank. Type what you recall, or choose “I don’t remember”.")
        )
    return words(normalized)
