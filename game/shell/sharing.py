"""What a player passes on: addresses, and a Daily's result."""

from datetime import date

from django.conf import settings
from django.http import HttpRequest

from game.shell import words

RIGHT, NOT_AT_FIRST, SKIPPED = "■", "□", "☒"  # Not emoji, which some machines lack.
RESTARTED = "↻"


def address(request: HttpRequest, path: str) -> str:
    """Return a full URL, at the site's public address if one is set."""
    site = getattr(settings, "SITE_URL", "")
    return site + path if site and path.startswith("/") else request.build_absolute_uri(path)


def daily_text(game: str, day: date, figure: str, squares: str, link: str) -> str:
    """Its only words are the Daily's name, so that it gives no sentence away."""
    return f"{game} · {words.day(day)}\n{figure}\n{squares}\n{link}"
