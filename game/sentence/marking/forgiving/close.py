"""Close spellings, for a pupil whose teacher has them counted as right."""

from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.distance import OSA

from game.sentence.marking.differences import letters_of
from game.sentence.marking.forgiving.spelling import without_accents
from game.sentence.marking.mistakes import words
from game.sentence.normalize import Word

SHORT, MIDDLING = 3, 5  # Letters.
MOST_TYPED = 200  # Words. An answer with more is no attempt at spelling the line.


def matches(
    author: Sequence[Word], typed: Sequence[Word], rivals: tuple[str, ...], language: str
) -> list[set[int]]:
    """For each of the author's words, the places of the typed words that are close to it.

    "Father" is close to "mother", so none of the list's own words, the `rivals`, is ever close.
    """
    exact, bare = _known(rivals, language)
    given = [
        (place, letters_of(word.key))
        for place, word in enumerate(typed[:MOST_TYPED])
        if word.key not in exact and not word.is_unspaced
    ]

    def is_close(wanted: str, key: str) -> bool:
        if words.differ_in_accents(wanted, key):  # Or only in an apostrophe or hyphen.
            return True
        is_slip = _is_slip(wanted, key) and without_accents(key, language) not in bare
        return is_slip and not words.differ_in_ending(wanted, key, language)

    return [{at for at, key in given if is_close(letters_of(word.key), key)} for word in author]


def _is_slip(wanted: str, key: str) -> bool:
    """A short word is soon another, as "ton" is for "mon", so it is given less room."""
    if not words.are_close(wanted, key):
        return False
    if len(wanted) <= SHORT:
        return sorted(wanted) == sorted(key)
    return len(wanted) > MIDDLING or OSA.distance(wanted, key) == 1


@lru_cache(maxsize=16)
def _known(rivals: tuple[str, ...], language: str) -> tuple[set[str], set[str]]:
    return set(rivals), {without_accents(letters_of(each), language) for each in rivals}
