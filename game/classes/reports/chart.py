"""Geometry for templates/classes/detection/chart.html."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from game.detection.charts import LEFT, RIGHT, Plot
from game.detection.scoring import Estimate

BESIDE = 4.5  # Between dots of equal K, where there is room.


def k_by_size(ks: Mapping[int, Sequence[float]], means: Mapping[int, Estimate]) -> dict[str, Any]:
    """Pashler's K has no floor, so whatever lies below minus the largest size is drawn at it."""
    highest = max(ks)
    lowest = math.floor(min((k for each in ks.values() for k in each), default=0))
    plot = Plot(list(ks), highest, max(-highest, min(0, lowest)))
    room = 0.7 * (RIGHT - LEFT) / len(ks)
    dots = []
    for column, values in enumerate(ks.values()):
        for y, count in Counter(map(plot.y, values)).items():
            step = min(BESIDE, room / count)
            first = plot.x(column) - step * (count - 1) / 2
            dots += [f'<circle cx="{first + step * i:.1f}" cy="{y}" r="2"/>' for i in range(count)]
    marks = [(plot.x(i), *map(plot.y, means[size])) for i, size in enumerate(ks) if size in means]
    return plot.axes(_("Set size"), "K") | {
        "students": SafeString("".join(dots)),
        "means": marks,
        "line": " ".join(f"{x},{y}" for x, y, _low, _high in marks),
    }
