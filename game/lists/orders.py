"""Whether a text is learned in order, as a poem is, or in any order."""

from collections.abc import Sequence
from statistics import median

from game.sentence.routes import Route

FIXED, ANY = "fixed", "any"
RUNS_ON = tuple(",;:—–،؛，、；")
ENDS = tuple(".?!。？！؟")
VERSE_WORDS = 3


def guess(route: Route, stanzas: Sequence[int]) -> str:
    """Lines that mostly have hints are a vocabulary list, unless they run on as verse does."""
    lines = list(map(route.shown, range(len(route.sentences))))
    has_few_hints = 2 * sum(map(bool, route.hints)) <= len(lines)
    if has_few_hints or 5 * sum(line.endswith(RUNS_ON) for line in lines) >= len(lines):
        return FIXED
    is_long = median(len(line.split()) for line in lines) >= VERSE_WORDS
    is_unstopped = 2 * sum(line.endswith(ENDS) for line in lines) <= len(lines)
    return FIXED if is_long and is_unstopped and (stanzas or lines[-1].endswith(ENDS)) else ANY
