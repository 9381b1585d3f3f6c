"""Punctuation beside an optional part. It counts only if the line needs it without that part too.

So "(Moi) je suis" takes a comma after "Moi", and "Merci (beaucoup), madame" needs its own.
"""

from itertools import accumulate

import regex

_EDGE = "\0"  # Marks a place where punctuation is free, while a line is being spelt out.
_LAST_MARK = regex.compile(r"(?r)([^\w\s]?)\s*$")
_FIRST_MARK = regex.compile(r"\s*([^\w\s]?)")


def marked(option: str, brackets: str, before: str, after: str) -> str:
    """Mark the free edges of one option of an optional part. An empty one leaves the part out."""
    left, right, inside = _last_mark(before), _first_mark(after), brackets[1:-1]
    opening, closing = left or _first_mark(inside), right or _last_mark(inside)
    is_set_off = bool(opening) and opening == closing  # It is, (of course), here.
    if not option:
        return _EDGE if is_set_off else ""
    is_at_an_end = not (any(map(str.isalnum, before)) and any(map(str.isalnum, after)))
    first, last = (
        "" if mark and not (is_set_off or is_at_an_end) else _EDGE for mark in (left, right)
    )
    return first + option + last


def unmarked(text: str) -> str:
    return text.replace(_EDGE, "")


def edges(text: str) -> list[int]:
    """Return how many letters and digits come before each free edge."""
    return list(accumulate(sum(map(str.isalnum, part)) for part in text.split(_EDGE)[:-1]))


def _last_mark(text: str) -> str:
    return found[1] if (found := _LAST_MARK.match(text)) else ""


def _first_mark(text: str) -> str:
    return found[1] if (found := _FIRST_MARK.match(text)) else ""
