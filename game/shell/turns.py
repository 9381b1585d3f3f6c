"""One turn of either game: token check, form, pure transition, save, fragment."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils import timezone

from game.shell import errors, tokens
from game.shell.refusal import Refused
from game.shell.sessions import Session
from game.shell.tokens import Position

State = TypeVar("State")
Event = TypeVar("Event")
Write = Callable[[], None]

SLOT_VERSION = 1
FOREIGN = "That page was out of date, or from another browser, so nothing has changed."
EXPIRED = "Your round has expired or its cookie is gone, so that move was not counted."
SPENT = "The game had already moved on, here or in another window. This is where you are now."


@dataclass(frozen=True)
class Game(Generic[State, Event]):
    """What a game hands to the shell. A state of None is the game's ready phase."""

    key: str
    dump: Callable[[State], Any]
    load: Callable[[Any], State]
    advance: Callable[[State | None, Event, float], State | None]
    spends_token: Callable[[Event], bool] = lambda event: True


@dataclass
class Turn(Generic[State, Event]):
    game: Game[State, Event]
    session: Session
    position: Position
    state: State | None
    now: float  # Milliseconds since the epoch.
    event: Event | None = None  # Set only when it came with a token for this position.
    refusal: str = ""

    @property
    def accepted(self) -> Event | None:
        """The event that led to this state. Only its reply may show what is to be remembered."""
        return None if self.refusal else self.event


class Slot(NamedTuple):
    """One game's part of the session."""

    version: int
    series: str
    step: int
    sender: str  # The page load and action that spent the last token.
    state: Any


def take_turn(
    request: HttpRequest,
    game: Game[State, Event],
    read_event: Callable[[], Event],
    also_save: Callable[[State | None], Write | None] = lambda state: None,
) -> Turn[State, Event]:
    """Find the game's state and, for a post, move it on exactly once.

    `also_save` may return a write, which is committed together with the new state.
    """
    while True:
        session = Session.read(request)
        slot = _slot(session, game.key)
        state = None if slot.state is None else game.load(slot.state)
        position = Position(slot.series, slot.step)
        turn = Turn(game, session, position, state, timezone.now().timestamp() * 1000)
        if request.method != "POST":
            return turn
        try:
            is_repeat = _check_token(request, game.key, slot)
            turn.event = event = read_event()
            if is_repeat:
                return turn
            after = game.advance(state, event, turn.now)
        except Refused as refusal:
            turn.refusal = str(refusal)
            return turn

        slot = slot._replace(state=None if after is None else game.dump(after))
        if game.spends_token(event):
            series = slot.series if slot.step else secrets.token_hex(8)
            slot = slot._replace(series=series, step=slot.step + 1, sender=_sender(request))
        if _save(session, session.data | {game.key: slot}, also_save(after)):
            turn.position, turn.state = Position(slot.series, slot.step), after
            return turn
        # Another request got in first, so judge this one again against what that one saved.


def cleaned(form: type[forms.Form], request: HttpRequest) -> dict[str, Any]:
    """The posted values of a form's fields, or a refusal with the first fault.

    The form is never shown, so it is not built: copying its fields would cost a tenth of a turn.
    """
    values = {}
    for name, field in form.base_fields.items():
        try:
            values[name] = field.clean(request.POST.get(name))
        except forms.ValidationError as fault:
            label = field.label or name.capitalize()
            raise Refused(f"That move was not counted. {label}: {fault.messages[0]}") from None
    return values


def reply(
    request: HttpRequest, turn: Turn[Any, Any], page: str, fragment: str, context: dict[str, Any]
) -> HttpResponse:
    """The phase's fragment for htmx, or the whole page around it for anyone else."""
    whole_page = not errors.wants_fragment(request)
    context.setdefault("here", request.get_full_path())
    # A CSRF token that has just passed is still good, and a new one takes 32 system calls.
    passed = turn.accepted and request.POST.get("csrfmiddlewaretoken")
    context |= {
        # First, for it makes the secret that binds the token.
        "csrf": passed or get_token(request),
        "token": tokens.issue(request, turn.game.key, turn.position),
        "step": str(turn.position.step),
        "refusal": turn.refusal,
        "fragment": fragment,
        "whole_page": whole_page,
    }
    status = 403 if errors.failed_csrf(request) else 409 if turn.refusal else 200
    response = render(request, page if whole_page else fragment, context, status=status)
    if not whole_page:
        response["HX-Retarget"] = "#stage"  # The script swaps in no reply that lacks this.
    turn.session.send_cookie(response)
    return response


def _slot(session: Session, key: str) -> Slot:
    saved = session.data.get(key)
    if saved and saved[0] == SLOT_VERSION:
        return Slot(*saved)
    # Named after a lost session, so that the token which began that session stays spent.
    lost = session.key if session.stored is None else ""
    series = hashlib.sha256(lost.encode()).hexdigest()[:16]
    return Slot(SLOT_VERSION, series, 0, "", None)


def _check_token(request: HttpRequest, key: str, slot: Slot) -> bool:
    """Refuse all but the current token. True for a retry of the last move, whose reply was lost."""
    if errors.failed_csrf(request):
        raise Refused(errors.NO_COOKIE)
    position = tokens.read(request, key)
    if position is None:
        raise Refused(FOREIGN)
    if position == (slot.series, slot.step):
        return False
    if slot.step == 0:
        raise Refused(EXPIRED)
    same_series = position.series == slot.series or position.step == 0
    was_last = same_series and position.step == slot.step - 1
    if was_last and slot.sender and slot.sender == _sender(request):
        return True
    raise Refused(SPENT)


def _sender(request: HttpRequest) -> str:
    """Empty without the script, for then a repeated post is a reload, not a retry."""
    page_load = request.META.get("HTTP_X_PAGE_LOAD", "")[:32]
    return page_load and f"{page_load} {request.POST.get('event')}"


def _save(session: Session, data: dict[str, Any], write: Write | None) -> bool:
    if write is None:
        return session.swap(data)
    with transaction.atomic():
        if saved := session.swap(data):
            write()
    return saved
