"""The random ids under which a browser's runs, and its places in classes, are kept.

They are unsigned so that they outlive the secret key; their 128 bits are what keep others out.
"""

import re

from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from game.shell import cookies

PLAYER_COOKIE, CLASSES_COOKIE = "player", "classes"
SALT = "game.shell.player"  # Never change it: values made with it outlive a release.
VERSION_1 = re.compile(r"1\.([0-9a-f]{32})")


def read(request: HttpRequest, cookie: str = PLAYER_COOKIE) -> str:
    """The browser's id, or "", under which nothing is kept."""
    found = VERSION_1.fullmatch(request.COOKIES.get(cookie, ""))
    return found[1] if found else ""


def read_or_make(request: HttpRequest, first_need: str, cookie: str = PLAYER_COOKIE) -> str:
    """A new id follows from what first needed one, so a retry after a lost reply gets the same."""
    new = salted_hmac(SALT, first_need, algorithm="sha256")
    return read(request, cookie) or new.hexdigest()[:32]


def set_cookie(response: HttpResponse, player: str, cookie: str = PLAYER_COOKIE) -> None:
    cookies.set_cookie(response, cookie, f"1.{player}")
