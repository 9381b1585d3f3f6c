"""Finds where each line of a text begins in a recital. Line breaks only settle a doubt.

Aligning all the words at once would be slow, and would share one line's mistake with its
neighbours. So lines that are plainly there are pinned first, and the cuts between them are
searched for: the best have the fewest lines with a mistake, and the fewest stray words.

Each different word is given a character, so that searching for words is searching a string.
"""

from bisect import bisect, bisect_left
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from rapidfuzz.distance import LCSseq, Levenshtein

Words = Sequence[str]

# What a cut is judged by, in stray words.
MISSED = 2.0  # A line with any mistake.
UNLIKE = 0.5  # At most, for how unlike the line its letters are.
OVERLONG = 0.5  # Each word that makes it more than SLACK too long.
AT_A_BREAK = -0.6
WITHIN_A_ROW = 2.2  # Only where the typist is seen to give each line a row.
SLACK = 2
BEAM = 8
SHORTEST_PIN = 3  # Words. A shorter line may turn up by chance, unless it has a row to itself.


class Line(NamedTuple):
    likely: Sequence[Words]  # What a faulty try is compared with.
    others: Sequence[Words] = ()  # Further wordings, which are looked for only as they stand.


class _Way(NamedTuple):
    """One way of cutting off the lines so far."""

    end: int = 0
    cost: float = 0
    before: "_Way | None" = None


class Cutter:
    """`breaks` are the places in `typed` that begin a row."""

    def __init__(self, lines: Sequence[Line], typed: Words, breaks: Collection[int]) -> None:
        self.characters: dict[Hashable, str] = {}
        self.words, self.typed = typed, self._coded(typed)
        self.breaks = sorted({0, *breaks, len(typed)})
        self.likely = [{self._coded(e): " ".join(e) for e in line.likely} for line in lines]
        self.right = [list(map(self._coded, chain(*line))) for line in lines]
        whole = "".join(chain.from_iterable(self.likely))
        places = (next(self._only_places(each, whole), None) for each in self.right)
        self.found = {line: place for line, place in enumerate(places) if place}
        self.pins = self._pins()
        edges = {edge for pin in self.pins.values() for edge in (pin.start, pin.stop)}
        edges -= {0, len(typed)}
        has_rows = len(self.breaks) > 2 and 2 * sum(map(self._is_break, edges)) >= len(edges)
        self.within_a_row = WITHIN_A_ROW if has_rows else 0

    def out_of_order(self) -> dict[int, range]:
        """The lines that were typed word for word, but somewhere else."""
        pinned = set(chain(*self.pins.values()))
        return {line: place for line, place in self.found.items() if pinned.isdisjoint(place)}

    def ends(self) -> list[int]:
        """Where each line ends in `typed`."""
        last, pins = len(self.right) - 1, self.pins
        ways = [_Way()]
        for line in range(last + 1):
            least = pins[line].stop if line in pins else 0
            most = next((pins[at].start for at in pins if at > line), len(self.typed))
            best: dict[int, _Way] = {}
            for way in ways:
                found = [most] if line == last or least == most else self._ends_from(line, way.end)
                for end in {min(max(each, way.end, least), most) for each in found}:
                    cost = way.cost + self._cost(line, way.end, end)
                    if end not in best or cost < best[end].cost:
                        best[end] = _Way(end, cost, way)
            ways = _most_promising(best.values())
        way, backwards = ways[0], []
        while way.before:
            backwards.append(way.end)
            way = way.before
        return backwards[::-1]

    def _pins(self) -> dict[int, range]:
        """Of the lines that come just once on both sides, the longest run that is in order."""
        runs: list[tuple[int, dict[int, range]]] = [(0, {})]
        for line, place in self.found.items():
            earlier = (run for run in runs if _end_of(run[1]) <= place.start)
            size, pins = max(earlier, key=lambda run: run[0])
            runs.append((size + len(place), pins | {line: place}))
        return max(runs, key=lambda run: run[0])[1]

    def _only_places(self, wordings: Iterable[str], whole: str) -> Iterator[range]:
        for each in sorted(wordings, key=len, reverse=True):
            if each and self.typed.count(each) == 1 and whole.count(each) <= 1:
                start = self.typed.find(each)
                place = range(start, start + len(each))
                if len(each) >= SHORTEST_PIN or self._is_a_row(place):
                    yield place

    def _ends_from(self, line: int, start: int) -> Iterator[int]:
        """Where a line may end: by its length, by its last words, or by the next line's first."""
        typed = self.typed
        yield start
        yield from self.breaks[bisect(self.breaks, start) :][:1]
        yield from (start + len(e) for e in self.right[line] if typed.startswith(e, start))
        for wanted in self.likely[line]:
            usual = start + len(wanted)
            yield from range(usual - SLACK, usual + SLACK + 1)
            yield from self.breaks[bisect(self.breaks, usual) - 1 :][:2]
            for back, word in enumerate(wanted[::-1][:SLACK], 1):
                yield typed.find(word, max(start, usual - back - SLACK)) + back
        for following in self.likely[line + 1]:
            for on, word in enumerate(following[:SLACK]):
                yield typed.find(word, start + on) - on
            yield typed.find(following, start)

    def _cost(self, line: int, start: int, end: int) -> float:
        if start == end:  # Once the recital has stopped, lines are free.
            return 0 if start == len(self.typed) else MISSED + UNLIKE
        piece, cost = (
            self.typed[start:end],
            AT_A_BREAK if self._is_break(end) else self.within_a_row,
        )
        if piece in self.right[line]:
            return cost

        def faults(wanted: str, spelt: str) -> float:
            stray = len(piece) - LCSseq.similarity(wanted, piece)
            if (excess := len(piece) - len(wanted) - SLACK) > 0:
                return stray + UNLIKE + OVERLONG * excess
            given = " ".join(self.words[start:end])
            return stray + UNLIKE * Levenshtein.normalized_distance(spelt, given)

        return cost + MISSED + min(faults(*each) for each in self.likely[line].items())

    def _is_a_row(self, place: range) -> bool:
        return self._is_break(place.start) and self._is_break(place.stop)

    def _is_break(self, place: int) -> bool:
        return self.breaks[bisect_left(self.breaks, place)] == place

    def _coded(self, words: Words) -> str:
        known = self.characters
        return "".join(known.get(e) or known.setdefault(e, chr(len(known))) for e in words)


def _most_promising(ways: Collection[_Way]) -> list[_Way]:
    """Those that have matched most may have run ahead, so the cheapest are followed too."""
    furthest = sorted(ways, key=lambda way: (way.cost - way.end, way.end))[:BEAM]
    cheapest = sorted(ways, key=lambda way: (way.cost, way.end))[:BEAM]
    return list({way.end: way for way in furthest + cheapest}.values())


def _end_of(pins: dict[int, range]) -> int:
    return next(reversed(pins.values())).stop if pins else 0
