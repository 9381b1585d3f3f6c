"""Tells when something else has been pasted over a list, so that its choices are not inherited."""

import hashlib

from game.lists.pasting.lines import Box

MOST_ROWS = 20
MAX_LENGTH = 9 * (MOST_ROWS + 1)


def of(box: Box) -> str:
    """The choices, and then the first rows."""
    return " ".join([_digest(box.choices), *map(_digest, _rows(box.text)[:MOST_ROWS])])


def is_pasted_over(stamp: str, box: Box) -> bool:
    """Whether no row is as it was, while no choice has been changed to suit the new ones."""
    choices, *rows = stamp.split(" ")
    is_all_new = bool(rows) and set(rows).isdisjoint(map(_digest, _rows(box.text)))
    return is_all_new and choices == _digest(box.choices)


def _rows(text: str) -> list[str]:
    """Without the hints that were typed, for all of those may be corrected at once."""
    return [row.partition("::")[0].strip() for row in text.splitlines() if row.strip()]


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:8]
