"""A finished run's measures."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from game.detection.run import Run, median_ms
from game.detection.scoring import Counts, Estimate, Score, mean_k, score
from game.detection.setup import Mode

ROUGH_BELOW_TRIALS = 60
SETTLED_TRIALS = 24


class SizeRow(NamedTuple):
    size: int
    counts: Counts
    score: Score


@dataclass(frozen=True)
class Results:
    rows: list[SizeRow]
    counts: Counts
    d_prime: float | None
    criterion: float | None
    k_max: float | None
    mean_k: Estimate | None
    median_ms: int | None  # Of the correct answers.
    settled_size: float | None  # Adaptive runs only.

    @property
    def is_rough(self) -> bool:
        return self.counts.trials < ROUGH_BELOW_TRIALS


def counts_by_size(run: Run) -> dict[int, Counts]:
    seen = Counter((size, changed, answer.different) for (size, changed), answer in run.answered)
    return {
        size: Counts(
            hits=seen[size, True, True],
            misses=seen[size, True, False],
            false_alarms=seen[size, False, True],
            correct_rejections=seen[size, False, False],
        )
        for size in sorted({planned.size for planned, _answer in run.answered})
    }


def results(run: Run) -> Results:
    whole_array = run.setup.whole_array
    by_size = counts_by_size(run)
    rows = [
        SizeRow(size, counts, score(**counts._asdict(), set_size=size, whole_array=whole_array))
        for size, counts in by_size.items()
    ]
    total = Counts.total(by_size.values())
    overall = score(**total._asdict(), set_size=1)
    last_sizes = [planned.size for planned, _ in run.answered[-SETTLED_TRIALS:]]
    return Results(
        rows,
        total,
        overall.d_prime,
        overall.criterion,
        max((row.score.k for row in rows if row.score.k is not None), default=None),
        mean_k(by_size, whole_array),
        median_ms(run.correct),
        fmean(last_sizes) if run.setup.mode is Mode.ADAPTIVE else None,
    )
