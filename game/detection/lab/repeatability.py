"""Runs with the same setup, side by side and pooled."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Count, Max
from django.utils.translation import gettext as _

from game.detection import history, wording
from game.detection.charts import Plot
from game.detection.scoring import Counts, Estimate, mean_k
from game.detection.setup import Setup, parse
from game.models import FinishedRun

SHOWN_RUNS = 30
SHOWN_SETUPS = 12


class Point(NamedTuple):
    number: int
    row: FinishedRun
    own: Estimate | None
    pooled: Estimate | None  # Of this run and all before it.


@dataclass(frozen=True)
class Comparison:
    like: str
    choices: list[tuple[str, str, int]]  # The latest setups: the key, name and number of runs.
    points: list[Point]  # The latest of the pooled runs.
    trials: int
    ceiling: int
    left_out: list[tuple[FinishedRun, str]]  # The latest runs that are not pooled, with why.
    reasons: dict[str, int]


def compare(player: str, like: str) -> Comparison | None:
    """Compares runs of the setup `like`, or else of the one played last."""
    runs = history.runs_of(player)
    setups = runs.values("setup").annotate(n=Count("id"), seed=Max("seed"), at=Max("finished_at"))
    played = {each["setup"]: each for each in setups.order_by("-at")}
    if not played:
        return None
    like = like if like in played else next(iter(played))
    offered = [*list(played)[:SHOWN_SETUPS], like]
    examples = {key: parse(f"{key}.{played[key]['seed']}") for key in offered}
    setup = examples[like]

    rows = list(runs.filter(setup=like).defer("answers").reverse())
    judged = list(_with_reasons(rows, _first_showings(player, setup)))
    left_out = [(row, reason) for row, reason in judged if reason]
    pooled_rows = [row for row, reason in judged if not reason]
    pool: dict[int, Counts] = {}
    points = []
    for number, row in enumerate(pooled_rows, 1):
        own = {size: Counts(*cells) for size, *cells in row.counts}
        pool |= {size: Counts.total([pool.get(size, Counts()), own[size]]) for size in own}
        if number > len(pooled_rows) - SHOWN_RUNS:
            estimates = mean_k(own, setup.whole_array), mean_k(pool, setup.whole_array)
            points.append(Point(number, row, *estimates))

    reasons = Counter(reason for row, reason in left_out)
    reasons[_("a different setup")] = sum(each["n"] for each in played.values()) - len(rows)
    return Comparison(
        like,
        [(key, wording.kind(example), played[key]["n"]) for key, example in examples.items()],
        points,
        sum(row.trials for row in pooled_rows),
        max(setup.sizes),
        left_out[-SHOWN_RUNS:],
        {reason: count for reason, count in reasons.items() if count},
    )


def chart(comparison: Comparison) -> dict[str, Any]:
    points = list(enumerate(comparison.points))
    plot = Plot([point.number for _column, point in points], comparison.ceiling)
    pooled = [(column, point.pooled) for column, point in points if point.pooled]
    edge = [(at, k.high) for at, k in pooled] + [(at, k.low) for at, k in reversed(pooled)]
    return plot.axes(_("Run"), "K") | {
        "band": plot.path(edge),
        "line": plot.path((column, k.value) for column, k in pooled),
        "dots": [(plot.x(at), plot.y(each.own.value), False) for at, each in points if each.own],
    }


def _first_showings(player: str, setup: Setup) -> set[int]:
    """Return the id of the first run of each set of trials."""
    first: dict[str, int] = {}
    oldest_first = history.of_mode(player, setup.version, setup.mode).reverse()
    for like, seed, pk in oldest_first.values_list("setup", "seed", "id"):
        first.setdefault(parse(f"{like}.{seed}").trials_key, pk)
    return set(first.values())


def _with_reasons(rows: list[FinishedRun], fresh: set[int]) -> Iterator[tuple[FinishedRun, str]]:
    """Each run, with why it is left out, if it is."""
    replay = _("a replay, whose trials may have been seen before")
    seen = _("trials that you had seen before")
    flagged = _("flagged (paused, reloaded or mistimed)")
    for row in rows:
        if row.is_replay:
            yield row, replay
        elif row.id not in fresh:
            yield row, seen
        else:
            yield row, "" if row.is_clean else flagged
