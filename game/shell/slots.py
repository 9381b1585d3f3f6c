"""Each game's part of the session."""

import hashlib
from typing import Any, NamedTuple, Protocol, cast

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from game.shell.sessions import SessionStore

KEYS = ("sentence", "detection")
SALT = "game.shell.slots"  # Never change it: values made with it outlive a release.


class Slot(NamedTuple):
    version: int  # Of the game's own format for its state.
    series: str
    step: int
    sender: str  # The page load and action that spent the last token.
    state: Any

    @classmethod
    def fresh(cls, after: object) -> "Slot":
        """Named after what it replaces, so that the token which began that stays spent."""
        return cls(0, hashlib.sha256(str(after).encode()).hexdigest()[:16], 0, "", None)


class Place(Protocol):
    """Where a slot is kept."""

    def read(self) -> Any:
        """A slot's fields, as they were saved."""

    def swap(self, slot: Slot, state: Any) -> bool:
        """Save the slot that holds `state`, unless another request has written since `read`."""


class InSession:
    def __init__(self, request: HttpRequest, key: str) -> None:
        self.request, self.key = request, key

    def read(self) -> Any:
        self.session = session = session_of(self.request)
        return session[self.key] if self.key in session else Slot.fresh(after=session.lost_key)

    def swap(self, slot: Slot, state: Any) -> bool:
        return self.session.swap({self.key: slot})


def session_of(request: HttpRequest) -> SessionStore:
    """`request.session`, found again if the reply that brought its cookie was lost."""
    session = cast(SessionStore, request.session)
    secret = request.META.get("CSRF_COOKIE")  # All that a browser holds before its first Start.
    if not session.keys() and session.session_key is None and secret:
        key = salted_hmac(SALT, f"{secret} {session.lost_key}", algorithm="sha256")
        session.expect(key.hexdigest()[:32], may_rejoin=_has_only_started)
    return session


def _has_only_started(data: dict[str, Any]) -> bool:
    """A further move shows that the cookie arrived, and from then on it alone opens the session."""
    try:
        return all(key in KEYS and Slot(*saved).step == 1 for key, saved in data.items())
    except TypeError:
        return False
