"""Setting cookies, and the signed one that holds a player's options between rounds."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse

from game.limits import COOKIE_DAYS
from game.shell.versions import Format

OPTIONS = "options"
OPTIONS_FORMAT = Format()


def set_cookie(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=timedelta(days=COOKIE_DAYS),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def read_options(request: HttpRequest) -> dict[str, Any]:
    """The player's remembered choices, best totals and sentence streak."""
    if OPTIONS not in request.COOKIES:
        return {}
    try:
        options = signing.loads(request.COOKIES[OPTIONS], salt=OPTIONS)
        return dict(OPTIONS_FORMAT.upgrade(options, options.get("v")))
    except (signing.BadSignature, ValueError):
        return {}


def update_options(request: HttpRequest, response: HttpResponse, **changes: Any) -> None:
    options = read_options(request) | changes | {"v": OPTIONS_FORMAT.version}
    set_cookie(response, OPTIONS, signing.dumps(options, salt=OPTIONS))
