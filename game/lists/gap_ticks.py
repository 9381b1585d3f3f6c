"""The preview's ticks for gaps. A line's gaps are the maker's own once she has changed them."""

import zlib
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from game.sentence import gaps, pieces
from game.sentence.marking.masks import mask_of
from game.sentence.routes import Route

MOST_LINES = 100  # Each tick is a field, and a post may have a thousand.


class Tick(NamedTuple):
    name: str
    text: str
    is_ticked: bool


class Line(NamedTuple):
    ticks: list[Tick]
    suggested: str  # The names of its ticks, unless the maker has chosen them.


def with_chosen(route: Route, ticked: Collection[str], suggested: Collection[str]) -> Route:
    def mask(named: dict[str, range], names: Collection[str]) -> int:
        return mask_of(place for name in named if name in names for place in named[name])

    pairs = ((mask(each, ticked), mask(each, suggested)) for each in _named(route))
    chosen = tuple(own if own != offered else 0 for own, offered in pairs) if ticked else ()
    return replace(route, gaps=chosen if any(chosen) else ())


def lines(route: Route, hardness: gaps.Hardness | None) -> list[Line]:
    found = []
    for line, named in enumerate(_named(route)):
        asked, words = gaps.of_line(route, line, hardness=hardness), route.words(line)
        ticks = [
            Tick(name, pieces.written(words, piece).strip(), bool(asked & mask_of(piece)))
            for name, piece in named.items()
        ]
        suggested = " ".join(tick.name for tick in ticks if tick.is_ticked)
        found.append(Line(ticks, "" if route.chosen_gaps(line) else suggested))
    return found


def as_fields(route: Route) -> dict[str, Any]:
    masks = zip(route.gaps, _named(route), strict=False)
    return {"gap": [name for mask, each in masks for name in each if mask & mask_of(each[name])]}


def _named(route: Route) -> Iterator[dict[str, range]]:
    """A tick is named after its line's words, so it outlasts an edit to any other line."""
    seen = Counter[str]()
    for line, sentence in enumerate(route.sentences):
        seen[sentence] += 1
        name = zlib.crc32(f"{seen[sentence]} {sentence}".encode(errors="replace"))
        yield {f"{name:x}.{piece.start}": piece for piece in pieces.words(route, line)}
