"""The random id under which a browser's runs are kept.

It is unsigned so that it outlives the secret key; its 128 bits are what keep others out.
"""

import re

from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from game.shell import cookies

COOKIE = "player"
VERSION_1 = re.compile(r"1\.([0-9a-f]{32})")


def known(request: HttpRequest) -> str:
    """The browser's id, or "", under which nothing is kept."""
    found = VERSION_1.fullmatch(request.COOKIES.get(COOKIE, ""))
    return found[1] if found else ""


def known_or_new(request: HttpRequest, first_need: str) -> str:
    """A new id follows from what first needed one, so a retry after a lost reply gets the same."""
    return known(request) or salted_hmac(__name__, first_need, algorithm="sha256").hexdigest()[:32]


def renew(response: HttpResponse, player: str) -> None:
    cookies.send(response, COOKIE, f"1.{player}")
