"""A slot is one game's saved state, with the count of moves that its tokens are checked against."""

import hashlib
import secrets
from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol, cast

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from game.shell import browser_token
from game.shell.sessions import SessionStore

GAMES = ("sentence", "detection", "experiment")
SALT = "game.shell.slots"  # Never change it: values made with it outlive a release.


class Slot(NamedTuple):
    version: int  # The version of the format that `state` is in.
    series: str  # A random name for this browser's run of steps.
    step: int  # How many tokens have been spent. Restart does not reset it.
    sender: str  # The page load and event that spent the last token.
    state: Any

    @classmethod
    def empty(cls, replacing: object) -> "Slot":
        """Return a slot with no game, in place of a lost session's key or an unreadable slot.

        Its series is a hash of what it replaces, so that game's Start token cannot be used again.
        """
        series = hashlib.sha256(str(replacing).encode()).hexdigest()[:16]
        return cls(version=0, series=series, step=0, sender="", state=None)


class Overtaken(Exception):
    """A place raises it if more than the slot may have changed, so the request must begin again."""


class Place(Protocol):
    """Where a slot is kept: in the session, or on a pupil's row."""

    def read(self) -> Any:
        """Return the slot's fields, as they were saved."""

    def swap(self, slot: Slot, state: Any) -> bool:
        """Save the slot, or return False if another request has written since `read`.

        `state` is the slot's state before it was dumped, for a place that saves more about it.
        """


class InSession:
    def __init__(self, request: HttpRequest, key: str) -> None:
        self.request, self.key = request, key

    def read(self) -> Any:
        self.session = session_of(self.request)
        if self.key in self.session:
            return self.session[self.key]
        return Slot.empty(replacing=self.session.lost_key)

    def swap(self, slot: Slot, state: Any) -> bool:
        return self.session.swap({self.key: slot})


def first_position() -> dict[str, Any]:
    """Return the series and step of a slot that is kept on a row of its own.

    reveal.js stores the time seen under the step, so a random one keeps two people's apart.
    """
    return {"series": secrets.token_hex(8), "step": 2**20 + secrets.randbelow(2**29)}


def keys_in(data: Iterable[str]) -> list[str]:
    """Return the games' keys in a session. Each is a game's name, alone or before a colon."""
    return [key for key in data if key.partition(":")[0] in GAMES]


def session_of(request: HttpRequest) -> SessionStore:
    """Return `request.session`, even if the reply that carried its cookie was lost.

    A new session's key is made from the browser's token, so that a retry of Start finds the
    session that the first try created.
    """
    session = cast(SessionStore, request.session)
    token = request.COOKIES.get(browser_token.COOKIE)
    is_new = not session.keys() and session.session_key is None
    if is_new and token:
        key = salted_hmac(SALT, f"{token} {session.lost_key}", algorithm="sha256")
        session.create_or_rejoin(key.hexdigest()[:32], may_rejoin=_has_only_started)
    return session


def _has_only_started(data: dict[str, Any]) -> bool:
    """A second move shows that the cookie arrived. From then on, only the cookie opens it."""
    try:
        is_all_ours = len(keys_in(data)) == len(data)
        return is_all_ours and all(Slot(*saved).step == 1 for saved in data.values())
    except TypeError:
        return False
