"""Finds a list's link in the maker's box, where it may have been pasted with a few words."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.sentence.forms import DEFAULTS

LINK = re.compile(r"https?://\S{1,300}?/routes/\w+/\?route=([\w.-]+)[!-~]*", re.ASCII)
# With more than this around it, the link is only one line of a list.
MOST_OTHER_LINES, MOST_OTHER_CHARACTERS = 2, 200
LONGEST_PASTE = 10_000
OPTIONS = ("language", "ignore_punctuation", "ignore_accents", *DEFAULTS)


class PastedLink(NamedTuple):
    code: str
    words_around: str


def find(pasted: str) -> PastedLink | None:
    found = LINK.search(pasted) if len(pasted.strip()) <= LONGEST_PASTE else None
    if found is None:
        return None
    around = f"{pasted[: found.start()]} {pasted[found.end() :]}".splitlines()
    lines = [line.strip() for line in around if any(map(str.isalnum, line))]
    words = " ".join(lines)
    is_short = len(lines) <= MOST_OTHER_LINES and len(words) <= MOST_OTHER_CHARACTERS
    return PastedLink(found[1], words) if is_short else None


def choices_beside(posted: Mapping[str, Any], offered: Mapping[str, Any]) -> dict[str, Any]:
    """Return the title, and the options changed from those `offered`. They replace the link's."""
    usual = DEFAULTS | dict(offered)
    given = {name: posted[name] for name in ("title", *OPTIONS) if posted.get(name)}
    return {name: value for name, value in given.items() if value != usual.get(name)}
