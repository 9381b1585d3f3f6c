"""Tags and filters for the pages of classes."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django import template

from game.classes import access, codes
from game.classes.reports.sentences import Pass
from game.sentence.normalize import Word

SHADES = 4

register = template.Library()
register.simple_tag(access.classes_are_on)
register.filter("in_groups", codes.shown)


class ShadedWord(NamedTuple):
    text: str
    space: str  # What follows it: nothing, in a script without spaces.
    missed: int
    shade: int


@register.filter
def shaded(words: Sequence[Word], tries: Pass) -> Iterator[ShadedWord]:
    """Give each word the number of pupils who missed it, and a shade for their share."""
    for word, missed in zip(words, tries.missed, strict=True):
        space = " " if word.written[-1:].isspace() else ""
        shade = math.ceil(SHADES * missed / tries.tried) if missed else 0
        yield ShadedWord(word.written.strip(), space, missed, shade)
