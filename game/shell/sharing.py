"""What a player passes on: addresses, and a Daily's result."""

from datetime import date

from django.conf import settings
from django.http import HttpRequest

from game.shell import words

RIGHT, NOT_AT_FIRST, SKIPPED = "■", "□", "☒"  # Not emoji, which some machines lack.


def address(request: HttpRequest, path: str) -> str:
    """At the site's public address, if it has one."""
    site = getattr(settings, "SITE_URL", "")
    return site + path if site and path.startswith("/") else request.build_absolute_uri(path)


def daily_text(game: str, day: date, figure: str, squares: str, link: str) -> str:
    """It has no word but the Daily's name, so none that a sentence could have."""
    return f"{game} · {words.day(day)}\n{figure}\n{squares}\n{link}"
