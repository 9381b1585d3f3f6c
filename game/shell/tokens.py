"""Signed tokens that name one step of one game in one browser."""

from typing import NamedTuple

from django.conf import settings
from django.core import signing
from django.http import HttpRequest


class Position(NamedTuple):
    """Steps never start again within a series, so no position comes twice."""

    series: str
    step: int


def issue(request: HttpRequest, game: str, position: Position) -> str:
    return _signer(request, game).sign(f"{position.series}.{position.step}")


def read(request: HttpRequest, game: str) -> Position | None:
    """The position that the posted token names, if it is this browser's."""
    try:
        # A token must not outlive the session that records it as spent.
        value = _signer(request, game).unsign(
            request.POST.get("token", ""), max_age=settings.SESSION_COOKIE_AGE
        )
    except signing.BadSignature:
        return None
    series, _, step = value.partition(".")
    return Position(series, int(step))


def _signer(request: HttpRequest, game: str) -> signing.TimestampSigner:
    # The CSRF secret is the one thing that a browser holds before its first Start.
    return signing.TimestampSigner(salt=f"turn.1:{game}:{request.META.get('CSRF_COOKIE')}")
