"""Geometry for templates/experiments/figure.svg: a line for each student, and the two means."""

import math
import textwrap
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from game.experiments.designs import Design

TOP, BOTTOM = 34, 224
COLUMNS = (125, 265)
CAP = 7  # Half the width of an error bar's end.
MOST_K = 8  # The largest set size. In a tiny class, an interval can reach far beyond it.
LABEL_WIDTH, LABEL_HEIGHT = 22, 14  # In characters, and in pixels.


def geometry(
    design: Design[Any], a: Sequence[float], b: Sequence[float], bars: Sequence[tuple[float, float]]
) -> dict[str, Any]:
    """`bars` has the ends of each mean's interval, if there are intervals."""
    ends = [end for bar in bars for end in bar]
    levels = _levels([*a, *b, *ends], design.measures[0].is_percentage)

    def y(score: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (score - levels[0]) / (levels[-1] - levels[0]), 1)

    def drawn(x: int, bar: tuple[float, float]) -> str:
        """A path. An end that lies beyond the scale stops at the edge, and has no cap."""
        low, high = max(bar[0], levels[0]), min(bar[1], levels[-1])
        caps = (f"M{x - CAP} {y(end)}h{2 * CAP}" for end in bar if low <= end <= high)
        return f"M{x} {y(low)}V{y(high)}" + "".join(caps)

    labels = [
        (x, BOTTOM + 20 + LABEL_HEIGHT * row, text)
        for x, letter, name in zip(COLUMNS, "AB", design.conditions, strict=True)
        for row, text in enumerate([letter, *textwrap.wrap(name, LABEL_WIDTH)])
    ]
    return {
        "height": max(top for _x, top, _text in labels) + 10,
        "bars": list(map(drawn, COLUMNS, bars)),
        "is_cut": any(not levels[0] <= end <= levels[-1] for end in ends),
        "levels": [(y(level), level) for level in levels],
        "labels": labels,
        "students": [(y(one), y(other)) for one, other in zip(a, b, strict=True)],
        "means": [(y(fmean(each)), fmean(each)) for each in (a, b) if each],
    }


def _levels(scores: Sequence[float], is_percentage: bool) -> range:
    if is_percentage:
        return range(40, 101, 10) if min(scores, default=0) >= 40 else range(0, 101, 20)
    lowest, highest = math.floor(min([0, *scores])), math.ceil(max([4, *scores]))
    return range(max(lowest, -MOST_K), min(highest, MOST_K) + 1)
