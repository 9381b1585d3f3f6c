"""A line's tiles: its own pieces, and a few from the rest of the list that do not belong."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

import regex
from rapidfuzz.distance import Indel

from game.sentence import pieces
from game.sentence.marking.forgiving.splitting import UNSPACED
from game.sentence.routes import Route

BETWEEN = "\t"  # Parts the tiles of an answer, as it is posted.
NEAR_LINES = 50  # Extras come from this many lines on each side, for a text may have hundreds.
MOST_COMPARED = 12
LONG_LINE = 5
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
    belongs = _test_of_belonging(route, line)
    usable = (text for text in _likeliest(route, line) if not belongs(text))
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


def _likeliest(route: Route, line: int) -> Iterator[str]:
    """Each of the line's own tiles in turn gives the other tile that is most like it."""
    near = _every_line(route)[max(0, line - NEAR_LINES) : line + NEAR_LINES]
    mine = _placed(own(route, line))[:MOST_COMPARED]
    best: dict[str, tuple[float, int]] = {}
    for other in dict.fromkeys(each for texts in near for each in _placed(texts)):
        likeness = max((_likeness(other, tile), -tile.place) for tile in mine)
        best[other.text] = max(best.get(other.text, likeness), likeness)
    rivals_so_far, turns, seen = [0] * len(mine), {}, {_loose(each) for each in own(route, line)}
    for text in sorted(best, key=best.__getitem__, reverse=True):
        if _loose(text) not in seen:
            seen.add(_loose(text))
            turns[text] = rivals_so_far[-best[text][1]]
            rivals_so_far[-best[text][1]] += 1
    yield from sorted(turns, key=turns.__getitem__)


def _placed(texts: Sequence[str]) -> list[_Placed]:
    return list(map(_Placed, ["", *texts], texts, [*texts[1:], ""], range(len(texts))))


def _likeness(one: _Placed, other: _Placed) -> float:
    in_its_place = (one.last == other.last) + (one.next == other.next) + (one.place == other.place)
    return Indel.normalized_similarity(one.text, other.text) + in_its_place / 4


def _test_of_belonging(route: Route, line: int) -> Callable[[str], bool]:
    """A tile could be part of a right answer only if each of its words is in one.

    A line with the same hint is as right as the line itself.
    """
    lines, hint = range(len(route.sentences)), route.hint(line)
    alike = [each for each in lines if each == line or (hint and route.hint(each) == hint)]
    right = (text for each in alike for text in (*route.wordings(each), *route.as_written(each)))
    all_words = " ".join(dict.fromkeys(word for text in right for word in text.split()))
    # A keyboard may part "arc-en-ciel" into three words, so its parts belong too.
    parts = regex.sub(r"[\p{P}\p{S}]", " ", all_words)
    bag = as_marked(route).with_only(f"{all_words}, {parts}, {', '.join(parts.split())}")

    def belongs(text: str) -> bool:
        typed = bag.split(text)
        return len(set().union(*bag.matches(0, typed))) == len(typed)

    return belongs


def _loose(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text.casefold())))


def _is_in_order(right: Sequence[str], offered: Sequence[str]) -> bool:
    rest = iter(offered)
    return all(text in rest for text in right)
