"""The made-up budget on the boss screen."""

from functools import cache

from django.template.loader import render_to_string
from django.utils.translation import get_language, pgettext

from game.shell.words import number

ROWS = 40  # Enough to fill a screen.


def screen() -> str:
    return _drawn_in(get_language())


@cache
def _drawn_in(language: str) -> str:
    """It never changes, and would be a quarter of a page's cost."""
    return render_to_string("shell/boss.html", {"rows": _budget_rows()})


def _budget_rows() -> list[list[str]]:
    headings = [
        pgettext("in a budget", "Cost centre"),
        pgettext("in a budget", "Q1"),
        pgettext("in a budget", "Q2"),
        pgettext("in a budget", "Q3"),
        pgettext("in a budget", "Q4"),
        pgettext("in a budget", "Year"),
    ]
    costs = {
        pgettext("in a budget", "Facilities"): [18400, 18950, 19120, 20310],
        pgettext("in a budget", "Payroll"): [96250, 96250, 98700, 101480],
        pgettext("in a budget", "Software"): [12780, 13040, 12990, 14220],
        pgettext("in a budget", "Travel"): [6420, 8115, 5370, 7940],
        pgettext("in a budget", "Training"): [3100, 2450, 4825, 3600],
        pgettext("in a budget", "Marketing"): [21900, 24380, 22760, 28150],
        pgettext("in a budget", "Freight"): [9340, 9875, 10260, 11730],
        pgettext("in a budget", "Insurance"): [4150, 4150, 4310, 4310],
    }
    totals = [sum(quarter) for quarter in zip(*costs.values(), strict=True)]
    costs[pgettext("in a budget", "Total")] = totals

    rows = [headings]
    for name, quarters in costs.items():
        rows.append([name, *map(number, quarters), number(sum(quarters))])
    return rows + [[] for _row in range(len(rows), ROWS)]
