"""Geometry for templates/classes/detection/chart.html."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from game.detection.charts import LEFT, RIGHT, Plot
from game.detection.scoring import Estimate

BESIDE = 5.5  # Between dots of equal K, where there is room.
FEWEST_COLUMNS = 4  # In a wider column, the mean would stray from its size.
REACH = 1.5  # Times the largest size. Pashler's K, and a few students' interval, have no bounds.


def k_by_size(ks: Mapping[int, Sequence[float]], means: Mapping[int, Estimate]) -> dict[str, Any]:
    """Each size's dots stand beside its mean. What is out of reach is drawn at the edge, open."""
    values = [0, max(ks), *chain(*ks.values(), *means.values())]
    reach = math.ceil(REACH * max(ks))
    plot = Plot(list(ks), min(reach, math.ceil(max(values))), max(-reach, math.floor(min(values))))
    width, dots, marks = (RIGHT - LEFT) / max(len(ks), FEWEST_COLUMNS), [], []
    for column, (size, own) in enumerate(ks.items()):
        middle = plot.x(column) - 0.08 * width
        for (y, is_cut), count in ((_place(plot, k), n) for k, n in Counter(own).items()):
            step, look = min(BESIDE, 0.6 * width / count), ' class="hollow"' * is_cut
            xs = (middle + step * (i - (count - 1) / 2) for i in range(count))
            dots += [f'<circle{look} cx="{x:.1f}" cy="{y}" r="2.4"/>' for x in xs]
        if size in means:
            x = round(plot.x(column) + 0.33 * width, 1)
            marks.append((x, plot.y(means[size].value), [_place(plot, k) for k in means[size][1:]]))
    return plot.axes(_("Set size"), "K") | {
        "students": SafeString("".join(dots)),
        "means": marks,
        "line": " ".join(f"{x},{y}" for x, y, _ends in marks),
        "is_cut": max(map(abs, values)) > reach,
    }


def _place(plot: Plot, k: float) -> tuple[float, bool]:
    return plot.y(k), not plot.lowest <= k <= plot.highest
