"""Geometry for templates/classes/detection/chart.html."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from django.utils.translation import gettext as _

from game.detection.charts import LEFT, RIGHT, Plot
from game.detection.scoring import Estimate

Dot = tuple[float, float, bool]  # x, y, and whether it lies beyond the chart.
BESIDE = 5.5  # The gap between dots' centres, where there is room.
FEWEST_COLUMNS = 4  # In a wider column, the mean would stray from its size.
# The scale stops at this multiple of the largest size, for Pashler's K and intervals are unbounded.
REACH = 1.5


def k_by_size(ks: Mapping[int, Sequence[float]], means: Mapping[int, Estimate]) -> dict[str, Any]:
    """Each size's dots stand beside its mean. One beyond the scale is drawn at the edge."""
    values = [0, max(ks), *chain(*ks.values(), *means.values())]
    reach = math.ceil(REACH * max(ks))
    plot = Plot(list(ks), min(reach, math.ceil(max(values))), max(-reach, math.floor(min(values))))
    width = (RIGHT - LEFT) / max(len(ks), FEWEST_COLUMNS)
    dots: list[Dot] = []
    marks = []
    for column, (size, students) in enumerate(ks.items()):
        dots += _dots(plot, students, middle=plot.x(column) - 0.08 * width, room=0.6 * width)
        if mean := means.get(size):
            x = round(plot.x(column) + 0.33 * width, 1)
            marks.append((x, plot.y(mean.value), [_place(plot, mean.low), _place(plot, mean.high)]))
    return plot.axes(_("Set size"), "K") | {
        "students": dots,
        "means": marks,
        "line": " ".join(f"{x},{y}" for x, y, _ends in marks),
        "is_cut": max(map(abs, values)) > reach,
    }


def _dots(plot: Plot, ks: Sequence[float], middle: float, room: float) -> Iterator[Dot]:
    """Dots that would touch stand side by side in a row, as far apart as the room allows."""
    rows: list[list[tuple[float, bool]]] = []
    for y, is_cut in sorted(_place(plot, k) for k in ks):
        if not rows or y - rows[-1][0][0] >= BESIDE:
            rows.append([])
        rows[-1].append((y, is_cut))
    for row in rows:
        gap = min(BESIDE, room / len(row))
        for place, (y, is_cut) in enumerate(row):
            yield round(middle + gap * (place - (len(row) - 1) / 2), 1), y, is_cut


def _place(plot: Plot, k: float) -> tuple[float, bool]:
    """Return K's height, and whether it lies beyond the chart."""
    return plot.y(k), not plot.lowest <= k <= plot.highest
