"""Close spellings, for a pupil whose teacher has them counted as right."""

from collections.abc import Sequence
from functools import lru_cache

from game.sentence.marking.differences import letters_of
from game.sentence.marking.forgiving.spelling import without_accents
from game.sentence.marking.mistakes import words
from game.sentence.normalize import Word

MOST_TYPED = 200  # Words. An answer with more is no attempt at spelling the line.


def matches(
    author: Sequence[Word], typed: Sequence[Word], rivals: tuple[str, ...], language: str
) -> list[set[int]]:
    """For each of the author's words, the places of the typed words that are close to it.

    "Father" is close to "mother", so none of the list's own words, the `rivals`, is ever close.
    """
    exact, bare = _known(rivals, language)
    given = [(at, letters_of(word.key)) for at, word in enumerate(typed[:MOST_TYPED])]
    given = [(at, key) for at, key in given if key not in exact and not typed[at].is_unspaced]

    def is_close(wanted: str, key: str) -> bool:
        if words.differ_in_accents(wanted, key):
            return True
        is_another = without_accents(key, language) in bare
        is_slip = words.are_close(wanted, key) and not is_another
        return is_slip and not words.differ_in_ending(wanted, key, language)

    return [{at for at, key in given if is_close(letters_of(word.key), key)} for word in author]


@lru_cache(maxsize=16)
def _known(rivals: tuple[str, ...], language: str) -> tuple[set[str], set[str]]:
    exact = set(map(letters_of, rivals))
    return exact, {without_accents(each, language) for each in exact}
