"""Signed tokens. Each form carries one, which names a point in one game in one browser."""

from contextlib import suppress
from typing import NamedTuple

from django.conf import settings
from django.core import signing
from django.http import HttpRequest
from django.middleware.csrf import get_token


class Position(NamedTuple):
    """A slot's series and count of moves. That only goes up, so no position comes twice."""

    series: str
    moves: int


def issue(request: HttpRequest, game: str, position: Position) -> str:
    """A token's random series ties it to one browser.

    Before the first move there is no such series, so that token is signed with the CSRF secret.
    """
    secret = ""
    if position.moves == 0:
        get_token(request)  # Makes the secret, if this browser has none yet.
        secret = request.META["CSRF_COOKIE"]
    return _signer(game, secret).sign(f"{position.series}.{position.moves}")


def read(request: HttpRequest, game: str) -> Position | None:
    """Return the position that the posted token names, or None if this site did not sign it."""
    token = request.POST.get("token", "")
    for secret in ("", request.META.get("CSRF_COOKIE", "")):
        with suppress(signing.BadSignature):
            # A token must not outlive the session that records it as spent.
            value = _signer(game, secret).unsign(token, max_age=settings.SESSION_COOKIE_AGE)
            series, moves = value.split(".")
            return Position(series, int(moves))
    return None


def _signer(game: str, secret: str) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"turn.1:{game}:{secret}")
