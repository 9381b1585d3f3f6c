"""The kind of each mistake in an answer at a list. Kinds never change what is right."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from game.sentence.align import Kind
from game.sentence.marking.differences import letters_of
from game.sentence.marking.forgiving.judging import pair_up
from game.sentence.marking.mistakes import words
from game.sentence.normalize import Word
from game.shell.words import gettext, gettext_noop


class Mistake(StrEnum):
    ACCENT = "accent"
    ENDING = "ending"
    SPELLING = "spelling"
    SPACING = "spacing"
    ORDER = "order"
    WORD = "word"
    MISSING = "missing"
    EXTRA = "extra"
    PUNCTUATION = "punctuation"

    @property
    def letter(self) -> str:
        return _LETTERS[self]

    @property
    def label(self) -> str:
        return gettext(_LABELS[self])

    def counted(self, count: int) -> str:
        # Translators: how many mistakes were of one kind, as in "3 accent".
        return gettext("%(count)d %(kind)s") % {"count": count, "kind": self.label}


# Mistakes are stored as these letters, so they must never change. A capital stands for a further
# word of the mistake before it.
_LETTERS = dict(zip(Mistake, "aesgowmxp", strict=True))
BY_LETTER = {letter: mistake for mistake, letter in _LETTERS.items()}
NONE = "."
_LABELS = {
    Mistake.ACCENT: gettext_noop("accent"),
    Mistake.ENDING: gettext_noop("ending"),
    Mistake.SPELLING: gettext_noop("close"),  # "Mother" is close to "father", and is no typo.
    Mistake.SPACING: gettext_noop("spacing"),
    Mistake.ORDER: gettext_noop("order"),
    Mistake.WORD: gettext_noop("wrong word"),
    Mistake.MISSING: gettext_noop("missing"),
    Mistake.EXTRA: gettext_noop("extra"),
    Mistake.PUNCTUATION: gettext_noop("punctuation"),
}
PLAIN = {Kind.SUBSTITUTE: Mistake.WORD, Kind.MISSING: Mistake.MISSING, Kind.INSERT: Mistake.EXTRA}


class _Pair(NamedTuple):
    kind: Kind
    author: Word | None
    typed: Word | None

    @property
    def is_unspaced(self) -> bool:
        return all(word.is_unspaced for word in (self.author, self.typed) if word)


def classify(
    kinds: Sequence[Kind],
    author: Sequence[Word],
    typed: Sequence[Word],
    right: Sequence[Sequence[int]],
    language: str,
) -> str:
    """Return a letter for each aligned pair. `right` has the typed places that match each word."""
    pairs = [_Pair(kind, *pair) for kind, pair in zip(kinds, pair_up(kinds, author, typed))]  # noqa: B905
    rows = [at for at, pair in enumerate(pairs) if pair.author]
    columns = [at for at, pair in enumerate(pairs) if pair.typed]
    matching = {
        row: [columns[place] for place in places]
        for row, places in zip(rows, right, strict=True)
        if pairs[row].kind is not Kind.MATCH
    }
    letters = [_letter(pair, at in matching.get(at, ()), language) for at, pair in enumerate(pairs)]
    for run in _runs_of_faults(pairs):
        for places, mistake in _joint_mistakes(pairs, run):
            letters[places.start : places.stop] = _as_one(mistake, len(places))
    _mark_moved_words(letters, pairs, matching)
    for at in range(1, len(pairs)):  # Without spaces, neighbours of one kind are one word.
        if (
            letters[at] == letters[at - 1].lower()
            and pairs[at].is_unspaced
            and pairs[at - 1].is_unspaced
        ):
            letters[at] = letters[at].upper()
    return "".join(letters)


def _letter(pair: _Pair, is_right_word: bool, language: str) -> str:
    if pair.kind is Kind.MATCH:
        return NONE
    if not (pair.author and pair.typed):
        return PLAIN[pair.kind].letter
    wanted, given = letters_of(pair.author.key), letters_of(pair.typed.key)
    if is_right_word or wanted == given:
        return Mistake.PUNCTUATION.letter
    if words.differ_in_accents(wanted, given):
        return Mistake.ACCENT.letter
    if words.differ_in_ending(wanted, given, language):
        return Mistake.ENDING.letter
    return (Mistake.SPELLING if words.are_close(wanted, given) else Mistake.WORD).letter


def _as_one(mistake: Mistake, pairs: int) -> str:
    return mistake.letter + mistake.letter.upper() * (pairs - 1)


def _runs_of_faults(pairs: list[_Pair]) -> Iterator[range]:
    for is_match, group in groupby(range(len(pairs)), lambda at: pairs[at].kind is Kind.MATCH):
        if not is_match:
            places = list(group)
            yield range(places[0], places[-1] + 1)


def _joint_mistakes(pairs: list[_Pair], run: range) -> Iterator[tuple[range, Mistake]]:
    """Yield the mistakes that cannot be seen in one pair of words."""
    if not all(pairs[at].is_unspaced for at in run):
        yield from ((places, Mistake.SPACING) for places in _respaced(pairs, run))
        return
    before, _typed = _keys(pairs[max(0, run.start - 3) : run.start])
    after, _typed = _keys(pairs[run.stop : run.stop + 4])
    wanted, given = _keys(pairs[run.start : run.stop])
    if words.differ_in_accents(wanted, given):
        return
    if words.is_kana_ending(before, wanted, given, after):
        yield run, Mistake.ENDING
    elif words.is_katakana_mistake(before, wanted, given, after):
        yield run, Mistake.SPELLING


def _keys(pairs: Sequence[_Pair]) -> tuple[str, str]:
    """Each side's letters, run together."""
    wanted = "".join(letters_of(pair.author.key) for pair in pairs if pair.author)
    return wanted, "".join(letters_of(pair.typed.key) for pair in pairs if pair.typed)


def _respaced(pairs: list[_Pair], run: range) -> Iterator[range]:
    """Find the same letters in other words. Over such a stretch, both sides grow alike."""
    sides = [_keys([pairs[at]]) for at in run]
    last_at, lead = {0: 0}, 0
    for end, (wanted, given) in enumerate(sides, 1):
        lead += len(wanted) - len(given)
        start = last_at.get(lead, end)
        last_at[lead] = end
        if end - start > 1:
            one, other = map("".join, zip(*sides[start:end], strict=True))
            if one == other and not one.isdecimal():
                yield run[start:end]
                last_at = {lead: end}


def _mark_moved_words(
    letters: list[str], pairs: list[_Pair], matching: dict[int, list[int]]
) -> None:
    """A word that was typed elsewhere is one mistake, at the place where it belongs."""
    wrong, order = Mistake.WORD.letter, Mistake.ORDER.letter
    strays = {at for at, letter in enumerate(letters) if letter in (wrong, Mistake.EXTRA.letter)}
    for row, places in matching.items():
        if letters[row] not in (wrong, Mistake.MISSING.letter):
            continue
        if found := strays.intersection(places):
            stray = min(found, key=lambda at: abs(at - row))
            strays.remove(stray)
            letters[row] = order
            if not pairs[stray].author:
                letters[stray] = NONE
