"""Geometry for templates/experiments/figure.svg: a line for each student, and the two means."""

import math
import textwrap
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from game.experiments.designs import Design

TOP, BOTTOM = 34, 224
COLUMNS = (125, 265)
LABEL_WIDTH, LABEL_HEIGHT = 22, 14  # In characters, and in pixels.


def geometry(design: Design[Any], a: Sequence[float], b: Sequence[float]) -> dict[str, Any]:
    levels = _levels([*a, *b], design.measures[0].is_percentage)

    def y(score: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (score - levels[0]) / (levels[-1] - levels[0]), 1)

    labels = [
        (x, BOTTOM + 20 + LABEL_HEIGHT * row, text)
        for x, letter, name in zip(COLUMNS, "AB", design.conditions, strict=True)
        for row, text in enumerate([letter, *textwrap.wrap(name, LABEL_WIDTH)])
    ]
    return {
        "height": max(top for _x, top, _text in labels) + 10,
        "levels": [(y(level), level) for level in levels],
        "labels": labels,
        "students": [(y(one), y(other)) for one, other in zip(a, b, strict=True)],
        "means": [(y(fmean(each)), fmean(each)) for each in (a, b) if each],
    }


def _levels(scores: Sequence[float], is_percentage: bool) -> range:
    if is_percentage:
        return range(40, 101, 10) if min(scores, default=0) >= 40 else range(0, 101, 20)
    return range(math.floor(min([0, *scores])), math.ceil(max([4, *scores])) + 1)
