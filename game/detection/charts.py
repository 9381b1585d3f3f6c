"""Chart geometry for templates/detection/chart.html."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from game.detection.results import Results
from game.detection.run import Run

LEFT, RIGHT, TOP, BOTTOM = 30, 352, 22, 166
MOST_LABELS = 12


@dataclass(frozen=True)
class Plot:
    """Evenly spaced columns under a scale from `lowest` to `highest`."""

    labels: Sequence[object]
    highest: float
    lowest: int = 0

    def x(self, column: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * (column + 0.5) / len(self.labels), 1)

    def y(self, value: float) -> float:
        share = (value - self.lowest) / (self.highest - self.lowest)
        return round(BOTTOM - (BOTTOM - TOP) * min(max(0, share), 1), 1)

    def path(self, values: Iterable[tuple[int, float]]) -> str:
        return " ".join(f"{self.x(column)},{self.y(value)}" for column, value in values)

    def axes(self, across: str, up: str) -> dict[str, Any]:
        every = math.ceil(len(self.labels) / MOST_LABELS)
        step = _grid_step(self.highest - self.lowest)
        levels = [n for n in range(self.lowest, int(self.highest) + 1) if n % step == 0]
        return {
            "across": across,
            "up": up,
            "levels": [(self.y(level), level) for level in levels],
            "columns": [(self.x(i), label) for i, label in enumerate(self.labels)][::every],
        }


def _grid_step(span: float) -> int:
    if span > 16:
        return 4
    return 2 if span >= 6 else 1


def k_by_size(results: Results) -> dict[str, Any]:
    plot = Plot([row.size for row in results.rows], results.rows[-1].size)
    width = min(56, 220 // len(results.rows))
    bars = [
        {
            "x": plot.x(column),
            "k": row.score.k,
            "top": plot.y(row.score.k or 0),
            "ceiling": plot.y(row.size),
        }
        for column, row in enumerate(results.rows)
    ]
    return plot.axes(_("Set size"), "K") | {"bars": bars, "width": width}


def staircase(run: Run) -> dict[str, Any]:
    plot = Plot(range(1, len(run.answers) + 1), max(run.setup.sizes))
    return plot.axes(_("Trial"), _("Set size")) | {
        "line": plot.path(enumerate(planned.size for planned, _answer in run.answered)),
        "dots": [
            (plot.x(column), plot.y(size), answer.different != changed)
            for column, ((size, changed), answer) in enumerate(run.answered)
        ],
    }
