"""A slot is one game's saved state, with the count of moves that its tokens are checked against."""

import hashlib
import secrets
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import wraps
from typing import Any, Generic, NamedTuple, ParamSpec, Protocol, TypeVar, cast

from django.db import OperationalError
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from game.models import sql
from game.models.slots import HoldsSlot
from game.shell import browser_token
from game.shell.sessions import SessionStore

GAMES = ("sentence", "detection", "experiment")
SALT = "game.shell.slots"  # Never change it: values made with it outlive a release.
MOST_TRIES = 50  # Each failed try means that another request succeeded.
Arguments = ParamSpec("Arguments")
Reply = TypeVar("Reply")
Row = TypeVar("Row", bound=HoldsSlot)


class Slot(NamedTuple):
    version: int  # The version of the format that `state` is in.
    series: str  # A random name for this browser's run of moves.
    moves: int  # How many tokens have been spent. Restart does not reset it.
    sender: str  # The page load and event that spent the last token.
    state: Any

    @classmethod
    def empty(cls, replacing: object) -> "Slot":
        """Return a slot with no game, in place of a lost session's key or an unreadable slot.

        Its series is a hash of what it replaces, so that game's Start token cannot be used again.
        """
        series = hashlib.sha256(str(replacing).encode()).hexdigest()[:16]
        return cls(version=0, series=series, moves=0, sender="", state=None)


class Overtaken(Exception):
    """Another request saved first, so this one must begin again."""


def begins_again(view: Callable[Arguments, Reply]) -> Callable[Arguments, Reply]:
    """Run the view again if it is overtaken. It then works on what the other request saved."""

    @wraps(view)
    def tried(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Reply:
        for _try in range(MOST_TRIES):
            with suppress(Overtaken):
                return view(*args, **kwargs)
        raise OperationalError("Other requests kept saving first.")

    return tried


class Place(Protocol):
    """Where a slot is kept. A place that has more to save does it in the same transaction."""

    def read(self) -> Any:
        """Return the slot's fields, as they were saved."""

    def save(self, slot: Slot, state: Any) -> None:
        """Raises Overtaken if another request has written since `read`.

        `state` is the slot's state before it was dumped.
        """


class InSession:
    """The place of a game that is played alone."""

    def __init__(self, request: HttpRequest, key: str) -> None:
        self.request, self.session, self.key = request, session_of(request), key

    def read(self) -> Any:
        if self.key in self.session:
            return self.session[self.key]
        return Slot.empty(replacing=self.session.lost_key)

    def save(self, slot: Slot, state: Any, removed: Collection[str] = ()) -> None:
        if not self.session.swap({self.key: slot}, removed):
            raise Overtaken


class OnRow(Generic[Row]):
    """The place of a game that all of someone's devices share."""

    def __init__(self, row: Row) -> None:
        self.row = row

    def read(self) -> Slot:
        row = self.row
        return Slot(row.version, row.series, row.step, row.sender, row.state)

    def save(self, slot: Slot, state: Any, **more: Any) -> None:
        row = self.row
        changes = slot._asdict() | more | {"revision": row.revision + 1}
        changes["step"] = changes.pop("moves")
        if not sql.update(row, changes, "id = %s AND revision = %s", row.pk, row.revision):
            raise Overtaken


def first_position() -> dict[str, Any]:
    """Return the first series and count of a slot that is kept on a row of its own.

    look.js stores the time seen under the count, so a random one keeps two people's apart.
    """
    return {"series": secrets.token_hex(8), "step": 2**20 + secrets.randbelow(2**29)}


def games_in(data: Iterable[str]) -> list[str]:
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
        is_all_ours = len(games_in(data)) == len(data)
        return is_all_ours and all(Slot(*saved).moves == 1 for saved in data.values())
    except TypeError:
        return False
