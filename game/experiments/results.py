"""A class's report: the means, the test, and the sentence that says what was found."""

from collections.abc import Sequence
from fractions import Fraction
from statistics import fmean, stdev
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from game.experiments import figure, wording
from game.experiments.designs import Design
from game.experiments.paired import Paired, compare, within_subject_margin
from game.shell.numbers import decimal


class Pair(NamedTuple):
    """One student's scores."""

    order: str
    a: float
    b: float
    other_a: float | None
    other_b: float | None


class Summary(NamedTuple):
    n: int
    mean: float | None
    sd: float | None


def as_pair(order: str, scores: Sequence[tuple[float, float | None]]) -> Pair:
    (a, other_a), (b, other_b) = scores
    others = [None if each is None else _exact(each) for each in (other_a, other_b)]
    return Pair(order, _exact(a), _exact(b), *others)


def _exact(score: float) -> float:
    """A score is a fraction. Rounding it to decimals would make equal differences unequal."""
    return float(Fraction(score).limit_denominator())


def report(design: Design[Any], pairs: Sequence[Pair]) -> dict[str, Any]:
    """The context for an experiment's report."""
    a, b = [each.a for each in pairs], [each.b for each in pairs]
    test = compare(a, b)
    margin = within_subject_margin(test)
    bars = [(fmean(each) - margin, fmean(each) + margin) for each in (a, b)] if margin else []
    by_order = {order: [each for each in pairs if each.order == order] for order in ("AB", "BA")}
    others = [
        (each.other_a, each.other_b)
        for each in pairs
        if each.other_a is not None and each.other_b is not None
    ]
    other_a, other_b = [one for one, _other in others], [other for _one, other in others]
    return {
        "design": design,
        "question": wording.question(design),
        "counted": len(pairs),
        "finding": _finding(design, test),
        "test": test,
        "conditions": list(zip("AB", design.conditions, map(_summary, (a, b)), strict=True)),
        "orders": [
            (order, _summary([each.a for each in own]), _summary([each.b for each in own]))
            for order, own in by_order.items()
        ],
        "other": (_summary(other_a), _summary(other_b)),
        "figure": figure.geometry(design, a, b, bars),
        "bars": bars,
        "method": wording.method(design, *map(len, by_order.values())),
    }


def _summary(scores: Sequence[float]) -> Summary:
    spread = stdev(scores) if len(scores) > 1 else None
    return Summary(len(scores), fmean(scores) if scores else None, spread)


def _finding(design: Design[Any], test: Paired) -> str:
    if test.df is None:
        return _("There is no test yet, for that takes two students who have finished.")
    if test.difference is None or test.low is None or test.high is None:
        return _("There is no test, for every student’s two scores differ by the same amount.")
    if test.low <= 0 <= test.high:
        return _(
            "The difference could be chance: this class cannot show which condition is easier, "
            "nor that they are equal."
        )
    higher, lower = design.conditions if test.difference > 0 else design.conditions[::-1]
    facts = {"higher": higher, "lower": lower, "gap": decimal(abs(test.difference), 2)}
    if design.measures[0].is_percentage:
        message = _(
            "Scores were higher with %(higher)s than with %(lower)s, by %(gap)s percentage points "
            "on average, which is more than chance would often give."
        )
    else:
        message = _(
            "K was higher with %(higher)s than with %(lower)s, by %(gap)s on average, "
            "which is more than chance would often give."
        )
    return message % facts
