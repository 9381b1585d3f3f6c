"""The random ids, in two cookies, under which a browser's runs and its classes are stored.

They are not signed, so they survive a change of the secret key. Nobody can guess their 128 bits.
"""

import re

from django.http import HttpRequest, HttpResponse
from django.utils.crypto import get_random_string, salted_hmac

from game.shell import cookies

PLAYER_COOKIE = "player"
CLASSES_COOKIE = "classes"
SALT = "game.shell.player"  # Never change it: values made with it outlive a release.
VERSION_1 = re.compile(r"1\.([0-9a-f]{32})")


def read(request: HttpRequest, cookie: str = PLAYER_COOKIE) -> str:
    """Return the browser's id, or "" if it has none, under which nothing is ever stored."""
    found = VERSION_1.fullmatch(request.COOKIES.get(cookie, ""))
    return found[1] if found else ""


def read_or_make(request: HttpRequest, seed: str, cookie: str = PLAYER_COOKIE) -> str:
    """A new id is made from `seed`, so that a retry after a lost reply gets the same id."""
    new = salted_hmac(SALT, seed, algorithm="sha256")
    return read(request, cookie) or new.hexdigest()[:32]


def set_cookie(response: HttpResponse, browser_id: str, cookie: str = PLAYER_COOKIE) -> None:
    cookies.set_cookie(response, cookie, f"1.{browser_id}")


def for_classes(request: HttpRequest) -> str:
    return read(request, CLASSES_COOKIE)


def for_classes_or_new(request: HttpRequest) -> str:
    """A new id comes from the CSRF secret, so a retry after a lost reply gets the same one."""
    seed = f"classes {request.META.get('CSRF_COOKIE') or get_random_string(32)}"
    return read_or_make(request, seed, CLASSES_COOKIE)


def remember_for_classes(response: HttpResponse, browser_id: str) -> HttpResponse:
    set_cookie(response, browser_id, CLASSES_COOKIE)
    return response
