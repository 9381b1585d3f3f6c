"""Signed tokens that name one step of one game in one browser."""

from contextlib import suppress
from typing import NamedTuple

from django.conf import settings
from django.core import signing
from django.http import HttpRequest
from django.middleware.csrf import get_token


class Position(NamedTuple):
    """Steps never start again within a series, so no position comes twice."""

    series: str
    step: int


def issue(request: HttpRequest, game: str, position: Position) -> str:
    """Bound to the browser by its series, or before the first move by its CSRF secret."""
    secret = ""
    if position.step == 0:
        get_token(request)
        secret = request.META["CSRF_COOKIE"]
    return _signer(game, secret).sign(f"{position.series}.{position.step}")


def read(request: HttpRequest, game: str) -> Position | None:
    """The position that the posted token names, if this site signed it."""
    for secret in ("", request.META.get("CSRF_COOKIE", "")):
        with suppress(signing.BadSignature):
            # A token must not outlive the session that records it as spent.
            value = _signer(game, secret).unsign(
                request.POST.get("token", ""), max_age=settings.SESSION_COOKIE_AGE
            )
            series, _, step = value.partition(".")
            return Position(series, int(step))
    return None


def _signer(game: str, secret: str) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"turn.1:{game}:{secret}")
