"""What a browser keeps between rounds."""

from typing import Any

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse

from game.shell.limits import COOKIE_DAYS

OPTIONS = "options"
OPTIONS_VERSION = 1


def send(response: HttpResponse, name: str, value: str, age: int = COOKIE_DAYS * 86400) -> None:
    response.set_cookie(
        name, value, age, secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax"
    )


def options(request: HttpRequest) -> dict[str, Any]:
    """The player's remembered choices and best totals."""
    if OPTIONS not in request.COOKIES:
        return {}
    try:
        kept: dict[str, Any] = signing.loads(request.COOKIES[OPTIONS], salt=OPTIONS)
    except signing.BadSignature:
        return {}
    return kept if kept.get("v") == OPTIONS_VERSION else {}


def remember(request: HttpRequest, response: HttpResponse, **changes: Any) -> None:
    kept = options(request) | changes | {"v": OPTIONS_VERSION}
    send(response, OPTIONS, signing.dumps(kept, salt=OPTIONS))
