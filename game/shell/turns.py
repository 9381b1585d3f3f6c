"""One turn of either game: check the token, read the event, apply the rules, and save."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from game.shell import tokens
from game.shell.refusal import Refused
from game.shell.slots import Place, Slot
from game.shell.tokens import Position
from game.shell.versions import Format

State = TypeVar("State")
Event = TypeVar("Event")
# What loading raises when saved data is damaged, or comes from a newer release.
UNREADABLE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, Refused)
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Game(Generic[State, Event]):
    """A game's rules and storage, as `take_turn` needs them. A state of None is the start page."""

    name: str  # In its tokens, and in the session.
    format: Format
    dump: Callable[[State], Any]
    load: Callable[[Any], State]
    advance: Callable[[State | None, Event, float], State | None]
    # An event that spends no token leaves the page's form usable for the next move.
    spends_token: Callable[[Event], bool] = lambda event: True


@dataclass
class Turn(Generic[State, Event]):
    """What became of a request: the game's state afterwards, and the move or its refusal."""

    game: Game[State, Event]
    position: Position
    state: State | None
    now: float  # Milliseconds since the epoch.
    event: Event | None = None  # None for a page load, or if the token or the form was refused.
    refusal: str = ""
    is_repeat: bool = False  # The last move was sent again, and was not judged again.

    @property
    def accepted(self) -> Event | None:
        """The event that led to this state. Only its reply may show a sentence or a trial."""
        return None if self.refusal else self.event


def take_turn(
    request: HttpRequest,
    game: Game[State, Event],
    read_event: Callable[[], Event],
    place: Place,
) -> Turn[State, Event]:
    """Load the game's state and, for a POST, apply the move to it exactly once.

    Raises Overtaken, so the view must be one that `begins_again`.
    """
    slot, turn = _load(place.read(), game)
    if request.method != "POST":
        return turn
    try:
        turn.is_repeat = _check_token(request, game.name, slot) == "repeat"
        turn.event = event = read_event()
        if turn.is_repeat and _page_load(request):
            return turn  # The script is retrying after a lost reply, so it gets that reply.
        if turn.is_repeat:
            # Without JavaScript, a repeat may be a reload to see the sentence again.
            raise Refused(_("That move had already been counted, and counts only once."))
        new_state = game.advance(turn.state, event, turn.now)
        if new_state is turn.state and not game.spends_token(event):
            return turn
        saved = None if new_state is None else game.dump(new_state)
        slot = slot._replace(version=game.format.version, state=saved)
        if game.spends_token(event):
            slot = _after_move(slot, request)
        place.save(slot, new_state)
    except Refused as refusal:
        turn.refusal = turn.refusal or str(refusal)
        return turn
    return replace(turn, position=Position(slot.series, slot.moves), state=new_state, refusal="")


def _load(saved: Any, game: Game[State, Event]) -> tuple[Slot, Turn[State, Event]]:
    state, refusal = None, ""
    try:
        slot = Slot(*saved)
        if slot.state is not None:
            state = game.load(game.format.upgrade(slot.state, slot.version))
    except UNREADABLE:
        logger.warning("A saved %s game could not be read.", game.name)
        slot = Slot.empty(replacing=saved)
        refusal = _(
            "Your saved game cannot be read by this version of the site, so you start afresh."
        )
    now = timezone.now().timestamp() * 1000
    return slot, Turn(game, Position(slot.series, slot.moves), state, now, refusal=refusal)


def _check_token(request: HttpRequest, game: str, slot: Slot) -> Literal["current", "repeat"]:
    """Refuse any token but the current one, or the last one sent again by the same page."""
    position = tokens.read(request, game)
    if position == Position(slot.series, slot.moves):
        return "current"
    if position and slot.moves == 0:
        raise Refused(
            _(
                "That move was not counted, for its game is gone: it has expired, "
                "made room for newer lists, or was deleted with Forget me or your cookies."
            )
        )
    if position is None or (position.moves > 0 and position.series != slot.series):
        raise Refused(
            _("That page was out of date, or from another browser, so nothing has changed.")
        )
    if position.moves == slot.moves - 1 and slot.sender == _sender(request):
        return "repeat"
    raise Refused(
        _("The game had already moved on, here or in another window. This is where you are now.")
    )


def _after_move(slot: Slot, request: HttpRequest) -> Slot:
    # Every new browser has the same empty slot, so its first move draws a series of its own.
    series = slot.series if slot.moves > 0 else secrets.token_hex(8)
    return slot._replace(series=series, moves=slot.moves + 1, sender=_sender(request))


def _page_load(request: HttpRequest) -> str:
    """The random id that htmx sends with every request of one page load."""
    return request.headers.get("X-Page-Load", "")[:32].replace("\0", "")


def _sender(request: HttpRequest) -> str:
    return f"{_page_load(request)} {request.POST.get('event')}"
