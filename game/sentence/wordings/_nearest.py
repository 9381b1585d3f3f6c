"""Which of a line's wordings an attempt is nearest to. It is quick, and splits none of them."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import regex
from rapidfuzz.distance import Levenshtein

from game.sentence.forgiving.splitting import UNSPACED

MOST_TRIED = 4
WORD = regex.compile(rf"{UNSPACED}|[\w--{UNSPACED}]+", regex.V1)
MARKS = regex.compile(r"\p{Mn}+")


class Outline(NamedTuple):
    words: list[str]  # Without accents.
    letters: str
    text: str


def nearest(attempt: str, wordings: Sequence[str]) -> int:
    """Return the place of the first wording that takes the fewest edits: of words, then letters."""
    typed = _outline(attempt)

    def distance(place: int) -> tuple[int, ...]:
        return tuple(map(Levenshtein.distance, typed, _authors_outline(wordings[place])))

    return min(range(len(wordings)), key=distance)


def likeliest(attempt: str, answers: Sequence[str]) -> list[str]:
    """Return the few answers for which the attempt could be right, whatever its spacing."""
    typed = _outline(attempt)

    def distance(answer: str) -> tuple[int, ...]:
        return tuple(map(Levenshtein.distance, typed[1:], _authors_outline(answer)[1:]))

    return sorted(answers, key=distance)[:MOST_TRIED]


def _outline(text: str) -> Outline:
    text = unicodedata.normalize("NFKD", text.casefold())
    words = WORD.findall(MARKS.sub("", text))
    return Outline(words, "".join(words), text)


_authors_outline = lru_cache(maxsize=256)(_outline)
