"""Signal-detection measures and K. A measure that is undefined is None."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

z = NormalDist().inv_cdf


@dataclass(frozen=True)
class Score:
    d_prime: float | None
    criterion: float | None
    k: float | None


class Estimate(NamedTuple):
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


class Counts(NamedTuple):
    hits: int = 0
    misses: int = 0
    false_alarms: int = 0
    correct_rejections: int = 0

    @classmethod
    def total(cls, parts: Iterable["Counts"]) -> "Counts":
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def changed(self) -> int:
        return self.hits + self.misses

    @property
    def unchanged(self) -> int:
        return self.false_alarms + self.correct_rejections

    @property
    def trials(self) -> int:
        return self.changed + self.unchanged

    @property
    def accuracy(self) -> float | None:
        return (self.hits + self.correct_rejections) / self.trials if self.trials else None

    @property
    def hit_rate(self) -> float | None:
        return self.hits / self.changed if self.changed else None

    @property
    def false_alarm_rate(self) -> float | None:
        return self.false_alarms / self.unchanged if self.unchanged else None


def score(
    *,
    hits: int,
    misses: int,
    false_alarms: int,
    correct_rejections: int,
    set_size: int,
    whole_array: bool = False,
) -> Score:
    counts = Counts(hits, misses, false_alarms, correct_rejections)
    if not counts.changed or not counts.unchanged:
        return Score(None, None, None)
    # The half counts keep z finite at rates of 0 and 1.
    z_hit = z((hits + 0.5) / (counts.changed + 1))
    z_false = z((false_alarms + 0.5) / (counts.unchanged + 1))
    k = unclamped_k(counts, set_size, whole_array)
    return Score(
        z_hit - z_false, -(z_hit + z_false) / 2, None if k is None else _clamp(k, set_size)
    )


def mean_k(by_size: Mapping[int, Counts], whole_array: bool) -> Estimate | None:
    """K averaged before clamping, over the sizes at which it is defined."""
    ks = {size: unclamped_k(counts, size, whole_array) for size, counts in by_size.items()}
    defined = {size: k for size, k in ks.items() if k is not None}
    if not defined:
        return None
    # Sizes are weighted by their trials. Otherwise one that an adaptive run seldom visits would
    # keep the interval wide.
    trials = sum(by_size[size].trials for size in defined)
    shares = {size: by_size[size].trials / trials for size in defined}
    mean = sum(share * defined[size] for size, share in shares.items())
    ceiling = sum(by_size[size].trials * size for size in defined) / trials
    variance = sum(
        w**2 * _k_variance(by_size[size], size, whole_array) for size, w in shares.items()
    )
    margin = z(0.975) * math.sqrt(variance)
    return Estimate(*(_clamp(mean + shift, ceiling) for shift in (0, -margin, margin)))


def unclamped_k(counts: Counts, size: int, whole_array: bool) -> float | None:
    hit, false = counts.hit_rate, counts.false_alarm_rate
    if hit is None or false is None or (whole_array and false == 1):
        return None
    cowan = size * (hit - false)
    return cowan / (1 - false) if whole_array else cowan


def _k_variance(counts: Counts, size: int, whole_array: bool) -> float:
    # Raw rates of 0 or 1 would claim no variance at all, and the interval would be too narrow.
    hit = (counts.hits + 1) / (counts.changed + 2)
    false = (counts.false_alarms + 1) / (counts.unchanged + 2)
    of_hit = hit * (1 - hit) / counts.changed
    of_false = false * (1 - false) / counts.unchanged
    if whole_array:  # The delta method.
        return size**2 * (of_hit + of_false * ((1 - hit) / (1 - false)) ** 2) / (1 - false) ** 2
    return size**2 * (of_hit + of_false)


def _clamp(k: float, size: float) -> float:
    return float(min(max(0, k), size))
