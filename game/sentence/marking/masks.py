"""Sets of a sentence's words are stored as bit masks, in which bit 0 is the first word."""

from collections.abc import Iterable


def mask_of(places: Iterable[int]) -> int:
    return sum(1 << place for place in set(places))


def has_word(mask: int, place: int) -> bool:
    return bool(mask >> place & 1)


def count_words(mask: int) -> int:
    return mask.bit_count()


def among_first(mask: int, words: int) -> int:
    """A mask may be too long, for earlier releases took the end of "heureux (se)" for a word."""
    return mask & ((1 << words) - 1)
