"""A mean across students, with its 95% t interval."""

from collections.abc import Sequence
from statistics import fmean

from game.detection.scoring import Estimate
from game.experiments.paired import compare


def mean_with_interval(values: Sequence[float]) -> Estimate:
    """Takes two values or more."""
    mean, against_zero = fmean(values), compare(values, [0] * len(values))
    if against_zero.low is None or against_zero.high is None:
        return Estimate(mean, mean, mean)
    return Estimate(mean, against_zero.low, against_zero.high)
