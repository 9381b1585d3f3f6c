"""The cookie that holds a browser's random token. `game.people` knows what a token opens.

It is not signed, so it survives a change of the secret key. Nobody can guess its 128 bits.
"""

import re
import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.shell import cookies

COOKIE = "browser"
EARLIER_COOKIES = ("classes", "player")  # Each held an id, before there was one token.
VERSION_1 = re.compile(r"1\.[0-9a-f]{32}")
TO_SEND = "BROWSER_TOKEN"  # Its key in `request.META`.


def read(request: HttpRequest) -> str:
    """Return the token that the browser will have after this reply, or ""."""
    token = request.META.get(TO_SEND) or request.COOKIES.get(COOKIE, "")
    return token if VERSION_1.fullmatch(token) else ""


def read_or_make(request: HttpRequest) -> str:
    if not read(request):
        send(request, f"1.{secrets.token_hex(16)}")
    return read(request)


def send(request: HttpRequest, token: str) -> None:
    request.META[TO_SEND] = token


def add_cookie(request: HttpRequest, response: HttpResponse) -> None:
    """A page with a form brings a token, so that a retry of its first post is known for one."""
    if COOKIE in response.cookies:  # Forget me is deleting it.
        return
    if settings.CSRF_COOKIE_NAME in response.cookies:
        read_or_make(request)
    if token := request.META.get(TO_SEND):
        cookies.set_cookie(response, COOKIE, token)
    for name in request.META.get("EXCHANGED_COOKIES", ()):
        response.delete_cookie(name, samesite="Lax")
