"""Word-by-word alignment of an answer with its target."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from operator import add, attrgetter
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

Matches = Sequence[Sequence[int]]  # For each target word, the ascending places that match it.
Table = list[list[float]]


class Kind(StrEnum):
    MATCH = "match"
    SUBSTITUTE = "substitute"
    INSERT = "insert"
    MISSING = "missing"


@dataclass(frozen=True)
class Edit:
    kind: Kind
    target: str | None
    typed: str | None


class _Path(NamedTuple):
    """One way to pair the target words so far. `before` links back to its earlier pairs."""

    end: int = 0  # How many typed words it has used.
    lateness: int = 0  # The sum of its matches' places in the answer.
    row: int = -1
    kind: Kind | None = None
    before: "_Path | None" = None


def align(
    target: Sequence[str], typed: Sequence[str], matches: Matches | None = None
) -> Sequence[Edit]:
    """The alignment with the fewest edits; then the most matches; then the substitutions
    closest in spelling; then the earliest matches, in the target and then in the answer.

    Without `matches`, equal words match.
    """
    matches = matches or equal_places(target, typed)
    gains, closest = _gains(target, typed, matches)
    path = _earliest_path(gains, closest, _most_to_gain(gains, len(typed)), matches)
    pairs = []
    while path.before:
        pairs.append((path.row, path.end - 1, path.kind))
        path = path.before
    edits: list[Edit] = []
    i = j = 0
    for row, column, kind in [*reversed(pairs), (len(target), len(typed), None)]:
        edits += (Edit(Kind.MISSING, word, None) for word in target[i:row])
        edits += (Edit(Kind.INSERT, None, word) for word in typed[j:column])
        if kind:
            edits.append(Edit(kind, target[row], typed[column]))
        i, j = row + 1, column + 1
    return edits


def equal_places(target: Sequence[str], typed: Sequence[str]) -> list[list[int]]:
    places: dict[str, list[int]] = {}
    for place, word in enumerate(typed):
        places.setdefault(word, []).append(place)
    return [places.get(word, []) for word in target]


def _gains(target: Sequence[str], typed: Sequence[str], matches: Matches) -> tuple[Table, float]:
    """Return the gain from pairing each two words, and the highest gain of any substitution.

    One number stands for the first three rules of `align`. An edit saved is worth more than any
    number of substitutions avoided, and one of those more than any likeness in spelling. For a
    given number of edits, fewer substitutions means more matches.

    The numbers are whole and are never rounded. They are floats because Python adds those faster.
    """
    swap_cost = sum(map(len, target)) + sum(map(len, typed)) + 1.0
    edit_gain = swap_cost * (len(target) + 1)
    holders: dict[str, set[int]] = {}
    for place, given in enumerate(typed):
        for letter in given:
            holders.setdefault(letter, set()).add(place)
    # Words with no letter in common are as far apart as the longer is long.
    unlike = {
        size: [edit_gain - swap_cost - max(size, len(given)) for given in typed]
        for size in set(map(len, target))
    }

    @cache
    def row(wanted: str, places: tuple[int, ...]) -> list[float]:
        gains = unlike[len(wanted)][:]
        for place in set().union(*(holders.get(letter, ()) for letter in set(wanted))):
            gains[place] = edit_gain - swap_cost - Levenshtein.distance(wanted, typed[place])
        for place in places:
            gains[place] = 2 * edit_gain
        return gains

    rows = [row(wanted, tuple(places)) for wanted, places in zip(target, matches, strict=True)]
    return rows, edit_gain - swap_cost - 1


def _most_to_gain(gains: Table, columns: int) -> Table:
    """Return a table whose [i][j] is the most that target[i:] and typed[j:] can gain."""
    best = [[0.0] * (columns + 1)]  # Built from the ends, and then turned round.
    for row_gains in reversed(gains):
        below, top = best[-1], 0.0
        row = [top]
        for paired, down in zip(map(add, reversed(row_gains), below), below[1:], strict=True):
            # This loop runs up to 300,000 times, and max() would double its time.
            if down > top:
                top = down
            if paired > top:
                top = paired
            row.append(top)
        best.append(row)
    for row in best:
        row.reverse()
    return best[::-1]


def _earliest_path(gains: Table, closest: float, best: Table, matches: Matches) -> _Path:
    """Of the paths that gain the most, return the one that matches the earliest target words."""

    def matched(i: int, path: _Path) -> Iterator[_Path]:
        # Only the first match at or after the path's end is tried, if there is one.
        for j in matches[i][bisect_left(matches[i], path.end) :][:1]:
            if gains[i][j] + best[i + 1][j + 1] == best[i][path.end]:
                yield _Path(j + 1, path.lateness + j, i, Kind.MATCH, path)

    def substituted(i: int, path: _Path) -> Iterator[_Path]:
        goal, passed = best[i][path.end], 0.0
        for j in range(path.end, len(gains[i])):
            if passed >= closest or best[i][j] < goal:
                return
            if gains[i][j] > passed:  # Otherwise an earlier typed word is as good.
                passed = gains[i][j]
                if passed + best[i + 1][j + 1] == goal:
                    yield _Path(j + 1, path.lateness, i, Kind.SUBSTITUTE, path)

    paths = [_Path()]
    for i, below in enumerate(best[1:]):
        onward = [new for path in paths for new in matched(i, path)] if matches[i] else []
        if not onward:
            onward = [path for path in paths if below[path.end] == best[i][path.end]]
            onward += [new for path in paths for new in substituted(i, path)]
        # Among paths with the same gain left, keep the one that has used the fewest typed words.
        fewest_used: dict[float, _Path] = {}
        for path in sorted(onward, key=attrgetter("end", "lateness")):
            fewest_used.setdefault(below[path.end], path)
        paths = list(fewest_used.values())
    return paths[0]
