"""A line's tiles: its own pieces, and a few from the rest of the list that do not belong."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

import regex
from rapidfuzz.distance import Indel

from game.sentence import pieces
from game.sentence.marking.forgiving import judging
from game.sentence.marking.forgiving.splitting import UNSPACED
from game.sentence.routes import Route

BETWEEN = "\t"  # Parts the tiles of an answer, as it is posted.
NEAR_LINES = 50  # Extras come from this many lines on each side, for a text may have hundreds.
MOST_COMPARED, MOST_TRIED = 12, 60
LONG_LINE = 5
MARKS = regex.compile(r"[\p{P}\p{S}]")
ENDS_A_SENTENCE = regex.compile(r"[\p{STerm}…:]")
ALWAYS_CAPITAL = regex.compile(r"I\b|.\p{L}*\p{Lu}")
BETWEEN_UNSPACED = regex.compile(rf"(?<={UNSPACED})\t(?={UNSPACED})", regex.V1)


class _Placed(NamedTuple):
    """A tile with its neighbours, of which the first or last has one that is empty."""

    last: str
    text: str
    next: str
    place: int


def own(route: Route, line: int) -> tuple[str, ...]:
    """The tiles of the right answer, in order."""
    return _every_line(route)[line]


def shuffled(route: Route, line: int, seed: int) -> list[str]:
    right, random = own(route, line), Random(f"{seed} {line}")
    every = [*right, *extras(route, line)]
    random.shuffle(every)
    while len(set(right)) > 1 and _is_in_order(right, every):
        random.shuffle(every)
    return every


@lru_cache(maxsize=1024)
def extras(route: Route, line: int) -> tuple[str, ...]:
    count = len(own(route, line))
    usable = _that_cannot_belong(route, line, _likeliest(route, line)[:MOST_TRIED])
    return tuple(islice(usable, 2 if 1 < count < LONG_LINE else 3))


def as_answer(route: Route, line: int, posted: str) -> str:
    """Tiles have lost their marks, so "10, 100" would come back as one number."""
    if tuple(posted.split(BETWEEN)) == own(route, line):
        return route.shown(line)
    return BETWEEN_UNSPACED.sub("", posted).replace(BETWEEN, " ")


def as_marked(route: Route) -> Route:
    """Tiles carry no punctuation, and nobody misspells one."""
    return replace(route, ignore_punctuation=True, rivals=())


@lru_cache(maxsize=64)
def _every_line(route: Route) -> tuple[tuple[str, ...], ...]:
    lines = range(len(route.sentences))
    names = {
        pieces.parted(word.written)[1]
        for words in map(route.words, lines)
        for place, word in enumerate(words)
        if place and not ENDS_A_SENTENCE.search(words[place - 1].written)
    }
    return tuple(tuple(_texts(route, line, names)) for line in lines)


def _texts(route: Route, line: int, names: set[str]) -> Iterator[str]:
    """A capital stays if its word has one in the middle of a sentence, as a name does."""
    words = route.words(line)
    for piece in pieces.chunks_or_words(route, line):
        text, first = pieces.parted(pieces.written(words, piece))[1], words[piece.start]
        small = text[0].lower() + text[1:]
        may_be_small = not (pieces.parted(first.written)[1] in names or ALWAYS_CAPITAL.match(text))
        is_same = may_be_small and route.normalize(small) == route.normalize(text)
        yield small if is_same else text


def _likeliest(route: Route, line: int) -> list[str]:
    """Each of the line's own tiles in turn gives the other tile that is most like it."""
    near = _every_line(route)[max(0, line - NEAR_LINES) : line + NEAR_LINES]
    mine = _placed(own(route, line))[:MOST_COMPARED]
    best: dict[str, tuple[float, int]] = {}
    for other in dict.fromkeys(each for texts in near for each in _placed(texts)):
        likeness = max((_likeness(other, tile), -tile.place) for tile in mine)
        best[other.text] = max(best.get(other.text, likeness), likeness)
    turns, given = dict[str, int](), Counter[int]()
    seen = set(map(_loose, own(route, line)))
    for text in sorted(best, key=best.__getitem__, reverse=True):
        if _loose(text) not in seen:
            seen.add(_loose(text))
            _score, own_tile = best[text]
            turns[text] = given[own_tile]
            given[own_tile] += 1
    return sorted(turns, key=turns.__getitem__)


def _placed(texts: Sequence[str]) -> list[_Placed]:
    return list(map(_Placed, ["", *texts], texts, [*texts[1:], ""], range(len(texts))))


def _likeness(one: _Placed, other: _Placed) -> float:
    in_its_place = (one.last == other.last) + (one.next == other.next) + (one.place == other.place)
    return Indel.normalized_similarity(one.text, other.text) + in_its_place / 4


def _that_cannot_belong(route: Route, line: int, texts: Sequence[str]) -> Iterator[str]:
    """A tile could be part of a right answer only if each of its words is in one.

    A line with the same hint is as right as the line itself.
    """
    marked, hint = as_marked(route), route.hint(line)
    alike = (each for each in range(len(route.sentences)) if hint and route.hint(each) == hint)
    right = {word for each in alike for word in marked.words(each)}
    for text in (*route.wordings(line), *route.as_written(line)):
        # A keyboard may part "arc-en-ciel" into three words, so its parts belong too.
        right.update(marked.split(text), marked.split(MARKS.sub(" ", text)))
    each_text = list(map(marked.split, texts))
    offered = list({word for words in each_text for word in words})
    rules = route.language, route.ignore_accents, route.spells_out_umlauts
    known = {offered[at] for each in judging.matches(list(right), offered, *rules) for at in each}
    return (text for text, words in zip(texts, each_text, strict=True) if set(words) - known)


def _loose(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text.casefold())))


def _is_in_order(right: Sequence[str], offered: Sequence[str]) -> bool:
    rest = iter(offered)
    return all(text in rest for text in right)
