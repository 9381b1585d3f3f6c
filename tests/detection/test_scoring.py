import subprocess
import sys
from random import Random
from statistics import fmean

import pytest

from game.detection.scoring import Counts, mean_k, score
from tests.support.server import ROOT


def scored(*counts, size=6, whole_array=False):
    result = score(**Counts(*counts)._asdict(), set_size=size, whole_array=whole_array)
    return result.d_prime, result.criterion, result.k


# With 9 trials the corrected rates are 0.05, 0.15 ... 0.95, whose z stands in any printed table:
# 1.6449 for 0.95, 1.0364 for 0.85, 0.6745 for 0.75, 0.3853 for 0.65.
@pytest.mark.parametrize(
    ("counts", "whole_array", "expected"),
    [
        ((8, 1, 2, 7), False, (1.7109, -0.1810, 4.0)),
        ((8, 1, 2, 7), True, (1.7109, -0.1810, 36 / 7)),
        ((6, 3, 0, 9), False, (2.0302, 0.6298, 4.0)),
        ((9, 0, 0, 9), False, (3.2897, 0, 6)),
        ((0, 9, 9, 0), False, (-3.2897, 0, 0)),
        ((0, 9, 0, 9), False, (0, 1.6449, 0)),
        ((9, 0, 9, 0), False, (0, -1.6449, 0)),
        ((9, 0, 9, 0), True, (0, -1.6449, None)),
        ((0, 0, 1, 2), False, (None, None, None)),
        ((1, 2, 0, 0), True, (None, None, None)),
    ],
)
def test_scores_agree_with_a_table_of_the_normal_curve(counts, whole_array, expected):
    assert scored(*counts, whole_array=whole_array) == pytest.approx(expected, abs=2e-4)


def test_mean_k_is_averaged_before_clamping():
    # K is -4/3 and 8. The variances are 16 × 0.48 / 3 and 64 × 0.32 / 3.
    estimate = mean_k({4: Counts(1, 2, 2, 1), 8: Counts(3, 0, 0, 3)}, whole_array=False)
    assert estimate == pytest.approx((10 / 3, 10 / 3 - 1.96 * 9.38667**0.5 / 2, 6), abs=1e-3)


def test_the_interval_of_pashlers_k_allows_for_its_divisor():
    # Adjusted rates are 0.6 and 0.2, so the variance is 64 × (0.24 + 0.16 / 4) / 98 / 0.64 = 2 / 7.
    estimate = mean_k({8: Counts(59, 39, 19, 79)}, whole_array=True)
    k, margin = 8 * 40 / 79, 1.96 * (2 / 7) ** 0.5
    assert estimate == pytest.approx((k, k - margin, k + margin), abs=1e-3)


def simulated_counts(random, k, guess, size, each):
    held = min(1, k / size)
    hits = sum(random() < held + (1 - held) * guess for _ in range(each))
    false_alarms = sum(random() < (1 - held) * guess for _ in range(each))
    return Counts(hits, each - hits, false_alarms, each - false_alarms)


@pytest.mark.parametrize(("trials", "widest"), [(18, 4.2), (60, 2.6)])
def test_the_interval_covers_a_simulated_players_k(trials, widest):
    random, coverages, widths = Random(1).random, [], []
    for k in range(1, 7):
        true_mean = fmean(min(k, size) for size in (4, 6, 8))
        for guess in (0.2, 0.35, 0.5, 0.65):
            runs = [
                mean_k(
                    {n: simulated_counts(random, k, guess, n, trials // 6) for n in (4, 6, 8)},
                    False,
                )
                for _ in range(1000)
            ]
            coverages.append(fmean(run.low <= true_mean <= run.high for run in runs))
            widths += [run.high - run.low for run in runs]
    print(f"coverage {min(coverages):.1%} to {max(coverages):.1%}, width {fmean(widths):.2f}")
    assert min(coverages) >= 0.92  # 93%, less the noise of 1,000 runs.
    assert fmean(coverages) >= 0.95
    assert fmean(widths) <= widest


def test_the_rules_import_without_django():
    modules = "game.detection.scoring, game.sentence.align, game.sentence.normalize"
    code = f"import sys, {modules}; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
