"""What a browser keeps between rounds."""

from typing import Any

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse

from game.shell.limits import COOKIE_DAYS
from game.shell.versions import Format

OPTIONS = "options"
OPTIONS_FORMAT = Format()


def set_cookie(
    response: HttpResponse, name: str, value: str, age: int = COOKIE_DAYS * 86400
) -> None:
    response.set_cookie(
        name, value, age, secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax"
    )


def read_options(request: HttpRequest) -> dict[str, Any]:
    """The player's remembered choices, best totals and sentence streak."""
    if OPTIONS not in request.COOKIES:
        return {}
    try:
        kept = signing.loads(request.COOKIES[OPTIONS], salt=OPTIONS)
        return dict(OPTIONS_FORMAT.upgrade(kept, kept.get("v")))
    except (signing.BadSignature, ValueError):
        return {}


def update_options(request: HttpRequest, response: HttpResponse, **changes: Any) -> None:
    kept = read_options(request) | changes | {"v": OPTIONS_FORMAT.version}
    set_cookie(response, OPTIONS, signing.dumps(kept, salt=OPTIONS))
