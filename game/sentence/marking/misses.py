"""What is kept of an answer's mistakes, in terms of the line's first wording."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.sentence.align import Kind
from game.sentence.marking.masks import count_words, has_word, mask_of
from game.sentence.marking.mistakes import BY_LETTER, NONE, Mistake
from game.sentence.normalize import Word

FORGOTTEN = "?"  # The mistakes of "I don't remember".
SET_ASIDE = "-"  # Those of an answer at a sentence that has been changed since.
_APART = "+"


class Misses(NamedTuple):
    """`mistakes` has a letter for each word. After a "+" come those that belong to no word."""

    lost: int = 0  # A mask with as many words as the answer has cost.
    mistakes: str = ""  # Empty where kinds are not kept, as in the classic game.

    @property
    def is_forgotten(self) -> bool:
        return self.mistakes == FORGOTTEN

    @property
    def shaded(self) -> int:
        """A mask of the words that are known to have been missed."""
        return mask_of(place for place, _mistake in self.by_word()) if self.mistakes else self.lost

    def by_word(self) -> Iterator[tuple[int, Mistake]]:
        for place, letter in enumerate(self.mistakes.partition(_APART)[0].lower()):
            if letter in BY_LETTER:
                yield place, BY_LETTER[letter]

    def counts(self) -> Counter[Mistake]:
        return Counter(BY_LETTER[letter] for letter in self.mistakes if letter in BY_LETTER)

    def within(self, lost: int) -> "Misses":
        """Keep the kinds of just these words. One that has none was missing."""
        on_words = self.mistakes.partition(_APART)[0].ljust(lost.bit_length(), NONE)
        kept = (
            letter.replace(NONE, Mistake.MISSING.letter) if has_word(lost, place) else NONE
            for place, letter in enumerate(on_words)
        )
        return Misses(lost, _written("".join(kept), ""))

    def reworded(self, old: Sequence[Word], new: Sequence[Word]) -> "Misses":
        """Move the misses to another wording, where they cost the same share of its words."""
        if not self.lost and not self.mistakes:
            return self
        twins = _twins(old, new)
        lost = mask_of(twins[place] for place in twins if has_word(self.shaded, place))
        share = len(new) * count_words(self.lost) / len(old)
        cost = max(1, math.ceil(share - 0.5)) if self.lost else 0  # A half goes the pupil's way.
        # Words that only the new wording has are the first to stand for the rest of the cost.
        shared = set(twins.values())
        for place in sorted(range(len(new)), key=shared.__contains__):
            if count_words(lost) < cost:
                lost |= 1 << place
        if self.is_forgotten or not self.mistakes:
            return Misses(lost, self.mistakes)
        on_words, _mark, apart = self.mistakes.partition(_APART)
        moved = [NONE] * len(new)
        for place, letter in enumerate(on_words):
            if place in twins:
                moved[twins[place]] = letter
            else:
                apart += letter
        return Misses(lost, _written("".join(moved), apart))


def misses_in(kinds: Sequence[Kind], mistakes: str) -> Misses:
    """`mistakes` has a letter for each aligned pair, or is empty."""
    by_word = [kind for kind in kinds if kind is not Kind.INSERT]
    lost = mask_of(place for place, kind in enumerate(by_word) if kind is not Kind.MATCH)
    pairs = list(zip(kinds, mistakes, strict=False))
    on_words = "".join(letter for kind, letter in pairs if kind is not Kind.INSERT)
    apart = "".join(letter for kind, letter in pairs if kind is Kind.INSERT)
    return Misses(lost, _written(on_words, apart))


def shared_words(mask: int, old: Sequence[Word], new: Sequence[Word]) -> int:
    """Return the mask for another wording, without the words that it lacks."""
    return mask and mask_of(to for place, to in _twins(old, new).items() if has_word(mask, place))


def _written(on_words: str, apart: str) -> str:
    apart = "".join(letter for letter in apart if letter in BY_LETTER)
    return on_words.rstrip(NONE) + (_APART + apart if apart else "")


def _twins(old: Sequence[Word], new: Sequence[Word]) -> dict[int, int]:
    """For each word that both wordings have, its place in the new one."""
    places = defaultdict(list)
    for place in reversed(range(len(new))):
        places[new[place].key].append(place)
    return {at: places[word.key].pop() for at, word in enumerate(old) if places[word.key]}
