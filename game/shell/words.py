"""Translatable words, numbers and dates for rules, which import no Django.

The functions have gettext's names, so `makemessages` finds their strings. They give English until
the app starts and hands in Django's catalogue and formats.
"""

from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal
from gettext import NullTranslations
from typing import Any

_catalogue: Any = NullTranslations()
_format_number: Callable[[int | Decimal], str] = "{:,}".format
_format_date: Callable[[date, str], str] | None = None


def translate_with(
    catalogue: Any,
    format_number: Callable[[int | Decimal], str],
    format_date: Callable[[date, str], str],
) -> None:
    global _catalogue, _format_number, _format_date
    _catalogue, _format_number, _format_date = catalogue, format_number, format_date


def gettext(message: str) -> str:
    return str(_catalogue.gettext(message))


def ngettext(singular: str, plural: str, count: int) -> str:
    return str(_catalogue.ngettext(singular, plural, count))


def gettext_noop(message: str) -> str:
    """Mark a constant for translation, which happens where it is used."""
    return message


def number(value: int | Decimal) -> str:
    """Format a number for people to read. Never use it for what a program reads."""
    return _format_number(value)


def day(value: date) -> str:
    # Translators: a date such as 5 Mar 2027, in the letters of Django's date filter.
    layout = gettext("j M Y")
    return _format_date(value, layout) if _format_date else f"{value.day} {value:%b %Y}"


def moment(value: datetime) -> str:
    return gettext("%(day)s, %(time)s") % {"day": day(value), "time": f"{value:%H:%M}"}
