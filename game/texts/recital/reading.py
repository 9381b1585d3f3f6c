"""Shares out what was typed among a text's lines."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

import regex
from rapidfuzz import fuzz

from game.sentence.marking.forgiving.splitting import UNSPACED
from game.sentence.routes import Route
from game.texts import short_cuts
from game.texts.recital import cutting

WORD = regex.compile(
    rf"{UNSPACED}\p{{M}}*+|[[\p{{L}}\p{{M}}\p{{N}}'’]--{UNSPACED}]++|[\p{{Sc}}%‰&+=]", regex.V1
)
UNCOMPARED = regex.compile(r"[\p{Mn}'’]")
BEFORE_A_WORD = regex.compile(r"(?r)(?<=\s)\S*$")
WORD_OR_LETTERS = regex.compile(r"\b\p{L}(?:[ .]{1,2}\p{L}\b){2,}|[\p{L}\p{M}]{3,}+")
INITIAL = "."  # Put after a letter, so that it differs from a word such as "a".
LIKE_INITIALS = 60  # Per cent.
MOST_ROWS = 1000  # More than this are not one line each.


class Piece(NamedTuple):
    text: str = ""
    is_initials: bool = False
    is_misplaced: bool = False  # It was typed, but somewhere else.


class _Word(NamedTuple):
    key: str
    start: int


def pieces(route: Route, lines: Sequence[int], answer: str, is_ordered: bool) -> list[Piece]:
    """Return what was typed for each line. It is empty for one that was left out."""
    reader = _Reader(route, lines)
    rows = [row for row in reader.with_initials_apart(answer).splitlines() if row.strip()]
    found = {} if is_ordered else reader.take_whole_lines(rows)
    if rest := [line for line in lines if line not in found]:
        found |= zip(rest, reader.cut(rest, rows), strict=True)
    return [found[line] for line in lines]


class _Reader:
    """It compares words loosely, for the marking comes afterwards."""

    def __init__(self, route: Route, lines: Sequence[int]) -> None:
        self.loose = cache(_loose)  # It goes with the reader, so nothing typed is kept.
        self.wordings = {line: list(map(self.keys, route.wordings(line))) for line in lines}
        self.known = {key for each in self.wordings.values() for key in chain(*each)}
        self.initials = {line: short_cuts.initials_of(route.shown(line)) for line in lines}
        self.all_initials = "".join(self.initials.values())

    def keys(self, text: str) -> tuple[str, ...]:
        return tuple(filter(None, map(self.loose, WORD.findall(text))))

    def with_initials_apart(self, answer: str) -> str:
        """A line's initials, among other lines' words, are given a row of their own."""
        each_lines = set(self.initials.values())

        def apart(found: regex.Match[str]) -> str:
            if all(key in self.known for key in self.keys(found[0])):
                return found[0]
            is_spaced, given = not found[0].isalpha(), short_cuts.letters(found[0])
            are_initials = given in each_lines or (is_spaced and given in self.all_initials)
            return f"\n{found[0]}\n" if are_initials else found[0]

        return WORD_OR_LETTERS.sub(apart, answer) if self.all_initials else answer

    def take_whole_lines(self, rows: list[str]) -> dict[int, Piece]:
        """Where order is free, a row that is a line is that line. It is removed from `rows`."""
        found: dict[int, Piece] = {}
        for row in rows[:MOST_ROWS]:
            keys = self.keys(row)
            alike = (e for e in self.wordings if e not in found and keys in self.wordings[e])
            if (line := next(alike, None)) is not None:
                found[line] = Piece(row)
                rows.remove(row)
        return found

    def cut(
        self, lines: Sequence[int], rows: list[str], is_tidied: bool = False
    ) -> Iterator[Piece]:
        answer, starts = " ".join(rows), accumulate((len(row) + 1 for row in rows), initial=0)
        by_row = [
            self._words(row, start, may_be_initials=len(rows) <= MOST_ROWS)
            for row, start in zip(rows, starts, strict=False)
        ]
        words = list(chain(*by_row))
        keys = [word.key for word in words]
        has_initials = any(key.endswith(INITIAL) for key in keys)
        wanted = [self._line(line, has_initials) for line in lines]
        cutter = cutting.Cutter(wanted, keys, list(accumulate(map(len, by_row))))

        def place(at: int) -> int:
            """An opening mark goes with the word after it."""
            if at in (0, len(words)):
                return len(answer) if at else 0
            opening = BEFORE_A_WORD.search(answer, words[at - 1].start, words[at].start)
            return opening.start() if opening else words[at].start

        if not is_tidied and (misplaced := cutter.out_of_order()):
            # Left in, their words would count against whichever line they landed in.
            spans = [range(place(each.start), place(each.stop)) for each in misplaced.values()]
            again = self.cut(lines, _without(rows, spans), is_tidied=True)
            yield from (e._replace(is_misplaced=at in misplaced) for at, e in enumerate(again))
            return
        for start, end in pairwise([0, *cutter.ends()]):
            is_initials = any(key.endswith(INITIAL) for key in keys[start:end])
            yield Piece(answer[place(start) : place(end)].strip(), is_initials)

    def _line(self, line: int, has_initials: bool) -> cutting.Line:
        first, *others = self.wordings[line]
        initials = [letter + INITIAL for letter in self.initials[line] if has_initials]
        return cutting.Line([first, initials] if initials else [first], others)

    def _words(self, row: str, start: int, may_be_initials: bool) -> list[_Word]:
        found = (_Word(self.loose(each[0]), start + each.start()) for each in WORD.finditer(row))
        words = [word for word in found if word.key]
        if not (may_be_initials and self._are_initials(row, words)):
            return words
        letters = short_cuts.LETTER.finditer(row)
        bare = (_Word(short_cuts.letters(each[0]), start + each.start()) for each in letters)
        return [_Word(key + INITIAL, at) for key, at in bare if key]

    def _are_initials(self, row: str, words: list[_Word]) -> bool:
        keys = [word.key for word in words]
        size = sum(map(len, keys))
        in_words = sum(len(key) for key in keys if len(key) > 1 and key in self.known)
        if 2 * in_words >= size or size > 2 * len(self.all_initials):
            return False
        if all(key in self.known for key in keys):
            return False
        return fuzz.partial_ratio(short_cuts.letters(row), self.all_initials) >= LIKE_INITIALS


def _without(rows: list[str], spans: list[range]) -> list[str]:
    text = "\n".join(rows)
    for span in sorted(spans, key=lambda each: -each.start):
        text = (
            text[: span.start] + "\n" * ("\n" in text[span.start : span.stop]) + text[span.stop :]
        )
    return [row for row in text.split("\n") if row.strip()]


def _loose(word: str) -> str:
    return UNCOMPARED.sub("", unicodedata.normalize("NFKD", word[:100].casefold()))
