"""A mean across students, with its 95% t interval."""

import math
from collections.abc import Sequence
from functools import cache
from statistics import fmean

from game.detection.scoring import Estimate


def mean_with_interval(values: Sequence[float]) -> Estimate:
    """Takes two values or more."""
    mean, freedom = fmean(values), len(values) - 1
    variance = math.fsum((value - mean) ** 2 for value in values) / freedom
    margin = _critical_t(freedom) * math.sqrt(variance / len(values))
    return Estimate(mean, mean - margin, mean + margin)


@cache
def _critical_t(freedom: int) -> float:
    """Find the two-sided 95% point by bisection."""
    low, high = 1.9, 13.0
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if _share_within(middle, freedom) < 0.95 else (low, middle)
    return high


def _share_within(t: float, freedom: int) -> float:
    """Return the share of Student's distribution between -t and t, by its finite series."""
    angle, is_odd = math.atan(t / math.sqrt(freedom)), freedom % 2
    cos = math.cos(angle)
    term, series = cos if is_odd else 1.0, 0.0
    for power in range(is_odd, freedom - 1, 2):
        series += term
        term *= cos**2 * (power + 1) / (power + 2)
    share = math.sin(angle) * series
    return (angle + share) * 2 / math.pi if is_odd else share
