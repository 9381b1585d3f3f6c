"""Translatable words for rules, which import no Django.

The functions have gettext's names, so `makemessages` finds their strings. They give English until
the app starts and hands in Django's catalogue.
"""

from collections.abc import Callable
from gettext import NullTranslations
from typing import Any

_catalogue: Any = NullTranslations()
_format_number: Callable[[int], str] = "{:,}".format


def translate_with(catalogue: Any, format_number: Callable[[int], str]) -> None:
    global _catalogue, _format_number
    _catalogue, _format_number = catalogue, format_number


def gettext(message: str) -> str:
    return str(_catalogue.gettext(message))


def ngettext(singular: str, plural: str, count: int) -> str:
    return str(_catalogue.ngettext(singular, plural, count))


def gettext_noop(message: str) -> str:
    """Marks a constant, which is translated where it is used."""
    return message


def number(value: int) -> str:
    """For people to read, never machines."""
    return _format_number(value)
