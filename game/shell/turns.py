"""One turn of either game: token check, form, pure transition, save."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from game.shell import tokens
from game.shell.refusal import Refused
from game.shell.slots import InSession, Place, Slot
from game.shell.tokens import Position
from game.shell.versions import Format

State = TypeVar("State")
Event = TypeVar("Event")
Write = Callable[[], None]
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Game(Generic[State, Event]):
    """What a game hands to the shell. A state of None is the game's ready phase."""

    key: str
    format: Format
    dump: Callable[[State], Any]
    load: Callable[[Any], State]
    advance: Callable[[State | None, Event, float], State | None]
    spends_token: Callable[[Event], bool] = lambda event: True
    # Given the state after a move, may return a write: both are committed, or neither.
    also_save: Callable[[HttpRequest, State | None], Write | None] = lambda request, state: None


@dataclass
class Turn(Generic[State, Event]):
    game: Game[State, Event]
    position: Position
    state: State | None
    now: float  # Milliseconds since the epoch.
    event: Event | None = None  # Set only if its token was the current one, or it is a repeat.
    refusal: str = ""
    is_repeat: bool = False  # The last move was sent again, and was not judged again.

    @property
    def accepted(self) -> Event | None:
        """The event that led to this state. Only its reply may show what is to be remembered."""
        return None if self.refusal else self.event


def take_turn(
    request: HttpRequest,
    game: Game[State, Event],
    read_event: Callable[[], Event],
    place: Place | None = None,
) -> Turn[State, Event]:
    """Find the game's state and, for a post, move it on exactly once."""
    place = place or InSession(request, game.key)
    while True:
        slot, turn = _find(place.read(), game)
        if request.method != "POST":
            return turn
        try:
            turn.is_repeat = _check_token(request, game.key, slot)
            turn.event = event = read_event()
            if turn.is_repeat and _page_load(request):
                return turn
            if turn.is_repeat:  # Without the script it may be a reload, which gets no second look.
                raise Refused(_("That move had already been counted, and counts only once."))
            after = game.advance(turn.state, event, turn.now)
        except Refused as refusal:
            turn.refusal = turn.refusal or str(refusal)
            return turn

        saved = None if after is None else game.dump(after)
        slot = slot._replace(version=game.format.version, state=saved)
        if game.spends_token(event):
            series = slot.series if slot.step else secrets.token_hex(8)
            slot = slot._replace(series=series, step=slot.step + 1, sender=_sender(request))
        if _save(place, slot, after, game.also_save(request, after)):
            return replace(turn, position=Position(slot.series, slot.step), state=after, refusal="")
        # Another request got in first, so judge this one again against what that one saved.


def _find(saved: Any, game: Game[State, Event]) -> tuple[Slot, Turn[State, Event]]:
    state, trouble = None, ""
    try:
        slot = Slot(*saved)
        if slot.state is not None:
            state = game.load(game.format.upgrade(slot.state, slot.version))
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, Refused):
        logger.warning("A saved %s game could not be read.", game.key)
        slot = Slot.fresh(after=saved)
        trouble = _(
            "Your saved game cannot be read by this version of the site, so you start afresh."
        )
    now = timezone.now().timestamp() * 1000
    return slot, Turn(game, Position(slot.series, slot.step), state, now, refusal=trouble)


def _check_token(request: HttpRequest, key: str, slot: Slot) -> bool:
    """Refuse all but the current token. True for the last move, sent again by the same page."""
    position = tokens.read(request, key)
    if position == (slot.series, slot.step):
        return False
    if position and slot.step == 0:
        raise Refused(
            _(
                "That move was not counted, for its game is gone: it has expired, "
                "or was deleted with Forget me or your cookies."
            )
        )
    if position is None or (position.step and position.series != slot.series):
        raise Refused(
            _("That page was out of date, or from another browser, so nothing has changed.")
        )
    if position.step == slot.step - 1 and slot.sender == _sender(request):
        return True
    raise Refused(
        _("The game had already moved on, here or in another window. This is where you are now.")
    )


def _page_load(request: HttpRequest) -> str:
    return request.headers.get("X-Page-Load", "")[:32].replace("\0", "")


def _sender(request: HttpRequest) -> str:
    return f"{_page_load(request)} {request.POST.get('event')}"


def _save(place: Place, slot: Slot, state: object, write: Write | None) -> bool:
    if write is None:
        return place.swap(slot, state)
    with transaction.atomic():
        if saved := place.swap(slot, state):
            write()
    return saved
