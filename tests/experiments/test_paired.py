"""The paired t test, against worked values and against SciPy."""

from random import Random

import pytest

from game.experiments.paired import Paired, compare, within_subject_margin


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
        ([0.1 + 0.2 - 0.3, 0], [0, 0], Paired(0, df=1)),
        ([71.428571, 72.619048], [47.619048, 48.809524], Paired(23.809524, df=1)),
        ([0.333333, 0.5], [0.166667, 0.333333], Paired(0.1666665, df=1)),
    ],
)
def test_what_is_undefined_is_none(a, b, expected):
    assert compare(a, b) == pytest.approx(expected)


@pytest.mark.parametrize("places", [6, 20])
def test_equal_differences_have_no_test_however_they_were_rounded(places):
    random = Random(1)
    for _class in range(500):
        out_of, gap = random.randint(16, 720), random.randint(0, 8)
        rights = [random.randint(gap, out_of) for _student in range(random.randint(2, 6))]
        a, b = ([round(100 * (n - less) / out_of, places) for n in rights] for less in (0, gap))
        assert compare(a, b).t is None


@pytest.mark.parametrize(("scale", "offset"), [(1e-9, 0), (1e-4, 70), (1, 1e9)])
def test_a_small_but_real_variation_is_tested(scale, offset):
    test = compare([offset + scale * each for each in (1, 2, 3)], [offset] * 3)
    assert test.t == pytest.approx(12**0.5)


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


@pytest.mark.slow
@pytest.mark.parametrize("n", [2, 5, 40])
def test_the_bars_are_cousineau_and_moreys_worked_the_long_way(n):
    stats, random = pytest.importorskip("scipy.stats"), Random(n)
    people = [(random.gauss(70, 15), random.gauss(50, 5)) for _ in range(n)]
    grand_mean = sum(map(sum, people)) / (2 * n)
    ours = within_subject_margin(compare(*zip(*people, strict=True)))
    for condition in (0, 1):
        normalized = [each[condition] - sum(each) / 2 + grand_mean for each in people]
        assert ours == pytest.approx(stats.t.ppf(0.975, n - 1) * stats.sem(normalized) * 2**0.5)
