"""Code fences and dividers, which would hide a table's columns."""

from typing import NamedTuple

import regex

FENCE = regex.compile(r" *+(?:`{3,}+|~{3,}+)[a-z]*+\s*+")
DIVIDER = regex.compile(r" *+(?:[-–—*_=] *+){3,}+\s*+")


class Unfenced(NamedTuple):
    text: str
    blanked: list[int]  # Lines' numbers.
    inside: str  # What the first pair of fences held, without a chat's words around it.


def remove(text: str) -> Unfenced:
    rows = text.split("\n")
    fences = [place for place, row in enumerate(rows) if FENCE.fullmatch(row)]
    dividers = [place for place, row in enumerate(rows) if DIVIDER.fullmatch(row)]
    for place in fences + dividers:
        rows[place] = ""
    inside = "\n".join(rows[fences[0] : fences[1]]).strip() if len(fences) > 1 else ""
    return Unfenced("\n".join(rows), [place + 1 for place in fences + dividers], inside)
