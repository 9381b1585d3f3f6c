"""Student's t test for paired scores."""

import math
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, islice
from statistics import fmean
from typing import NamedTuple

_FLOAT_NOISE = 1e-12  # As a share of the largest score.
# Stored scores may have six decimals, which can part two equal differences by 0.000002.
_ROUNDING, _MOST_ROUNDING_SHARE = 2.1e-6, 1e-4


class Paired(NamedTuple):
    """A figure that is undefined is None."""

    difference: float | None = None  # The mean of a − b.
    low: float | None = None  # This and the next are its 95% interval.
    high: float | None = None
    t: float | None = None
    df: int | None = None
    p: float | None = None  # Two-sided.
    dz: float | None = None


def compare(a: Sequence[float], b: Sequence[float]) -> Paired:
    """Each person has the same place in `a` as in `b`."""
    differences = [one - other for one, other in zip(a, b, strict=True)]
    if len(differences) < 2:
        return Paired(differences[0] if differences else None)
    mean, df = fmean(differences), len(differences) - 1
    if max(differences) - min(differences) <= _noise(max(map(abs, [*a, *b]))):
        return Paired(mean, df=df)
    spread = math.dist(differences, [mean] * len(differences)) / math.sqrt(df)
    error = spread / math.sqrt(len(differences))
    margin, t = _critical_t(df) * error, mean / error
    return Paired(mean, mean - margin, mean + margin, t, df, _two_sided_p(t, df), mean / spread)


def within_subject_margin(test: Paired) -> float | None:
    """Half the width of each mean's 95% interval, by Cousineau's method with Morey's correction.

    With two conditions, that comes to the difference's own margin over √2.
    """
    if test.low is None or test.high is None:
        return None
    return (test.high - test.low) / 2 / math.sqrt(2)


def _noise(largest_score: float) -> float:
    """How far apart two differences may be, and still be the same."""
    rounding = min(_ROUNDING, _MOST_ROUNDING_SHARE * largest_score)
    return max(rounding, _FLOAT_NOISE * max(1, largest_score))


@cache
def _critical_t(df: int) -> float:
    """Find the two-sided 95% point by bisection."""
    low, high = 1.9, 13.0
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if _two_sided_p(middle, df) > 0.05 else (low, middle)
    return high


def _two_sided_p(t: float, df: int) -> float:
    """The first df / 2 terms of a series give the share between −t and t, and the rest give p."""
    angle = math.atan2(abs(t), math.sqrt(df))
    start, scale = (angle, 2 / math.pi) if df % 2 else (0, 1)
    terms = _terms(math.sqrt(df) / math.hypot(t, math.sqrt(df)), df % 2)
    within = scale * (start + math.sin(angle) * math.fsum(islice(terms, df // 2)))
    if within < 0.99:
        return 1 - within
    tail = 0.0  # Subtracting would lose the digits of a small p.
    for term in terms:
        if term <= tail * sys.float_info.epsilon:
            break
        tail += term
    return scale * math.sin(angle) * tail


def _terms(cosine: float, first_power: int) -> Iterator[float]:
    term = cosine**first_power
    for power in count(first_power, 2):
        yield term
        term *= cosine**2 * (power + 1) / (power + 2)
