"""Which of a line's wordings an answer is nearest to. It is quick, and splits none of them."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import regex
from rapidfuzz.distance import LCSseq, Levenshtein

from game.sentence.marking.forgiving.splitting import UNSPACED

MOST_TRIED = 3
IS_UNSPACED = regex.compile(UNSPACED, regex.V1)


class Outline(NamedTuple):
    words: list[str]  # Without accents.
    letters: str
    text: str


def nearest(answer: str, wordings: Sequence[str]) -> int:
    """Return the place of the first wording that takes the fewest edits of words.

    Of two such, the nearer shares more words with the answer, and then more letters.
    """
    typed = _outline(answer)

    def distance(place: int) -> tuple[int, ...]:
        authors = _authors_outline(wordings[place])
        of_words, *of_letters = map(Levenshtein.distance, typed, authors)
        return of_words, -LCSseq.similarity(typed.words, authors.words), *of_letters

    return min(range(len(wordings)), key=distance)


def likeliest(answer: str, wordings: Sequence[str]) -> list[str]:
    """Return the few wordings for which the answer could be right, whatever its spacing."""
    typed = _outline(answer)

    def distance(wording: str) -> tuple[int, ...]:
        return tuple(map(Levenshtein.distance, typed[1:], _authors_outline(wording)[1:]))

    # No spelling that is forgiven makes a wording half as long again.
    shortest = 2 * (len(typed.letters) - 10) / 3
    long_enough = (each for each in wordings if len(_authors_outline(each).letters) >= shortest)
    return sorted(long_enough, key=distance)[:MOST_TRIED]


def _outline(text: str) -> Outline:
    text = unicodedata.normalize("NFKD", text.casefold())
    words = "".join(map(_outlined, text)).split()
    return Outline(words, "".join(words), text)


@lru_cache(maxsize=8192)
def _outlined(character: str) -> str:
    if unicodedata.category(character) == "Mn":
        return ""
    if IS_UNSPACED.match(character):
        return f" {character} "
    return character if unicodedata.category(character)[0] in "LMN" else " "


_authors_outline = lru_cache(maxsize=256)(_outline)
