"""The paired t test, against worked values and against SciPy."""

from random import Random

import pytest

from game.experiments.paired import Paired, compare


def test_students_own_example():
    """The extra hours of sleep under two drugs, from Student (1908)."""
    a = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4]
    b = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0]
    expected = Paired(1.58, 0.7001142, 2.4598858, 4.062128, 9, 0.00283289, 1.284558)
    assert compare(a, b) == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ([], [], Paired()),
        ([3], [1], Paired(2)),
        ([3, 4, 5], [1, 2, 3], Paired(2, df=2)),
        ([0, 0], [0, 0], Paired(0, df=1)),
        ([0.3, 0.5, 0.9], [0.1, 0.3, 0.7], Paired(0.2, df=2)),
    ],
)
def test_what_is_undefined_is_none(a, b, expected):
    assert compare(a, b) == pytest.approx(expected)


def test_no_difference_at_all_has_a_p_of_one():
    assert compare([1, 2], [2, 1]).p == 1


def test_scores_must_come_in_pairs():
    with pytest.raises(ValueError, match="shorter"):
        compare([1, 2, 3], [1, 2])


def test_the_interval_covers_the_true_difference_in_95_of_100_classes():
    """Each of 20 students is right on a share of 40 trials that is 10 points lower in B."""
    random, covered, classes = Random(1), 0, 2000

    def score(chance):
        return 100 * sum(random.random() < chance for _trial in range(40)) / 40

    for _class in range(classes):
        chances = [random.uniform(0.7, 0.95) for _student in range(20)]
        test = compare([score(each) for each in chances], [score(each - 0.1) for each in chances])
        covered += test.low <= 10 <= test.high
    print(f"The interval covered the true difference in {covered / classes:.1%} of classes")
    assert 0.935 < covered / classes < 0.965


@pytest.mark.slow
@pytest.mark.parametrize("n", [2, 3, 4, 7, 30, 41, 500])
@pytest.mark.parametrize("effect", [0, 0.3, -2, 15])
def test_scipy_agrees(n, effect):
    stats, random = pytest.importorskip("scipy.stats"), Random(f"{n} {effect}")
    b = [random.gauss(50, 10) for _ in range(n)]
    a = [each + random.gauss(effect, 1) for each in b]
    ours, theirs = compare(a, b), stats.ttest_rel(a, b)
    expected = (*theirs.confidence_interval(), theirs.statistic, theirs.df, theirs.pvalue)
    assert ours[1:6] == pytest.approx(expected, rel=1e-8, abs=1e-300)
