"""A list that is too long for one round is played in parts of equal size."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil

from django.utils.translation import gettext as _

from game.sentence import summaries
from game.sentence.events import Plan
from game.sentence.list_links import MAX_SENTENCES, MAX_TITLE
from game.sentence.routes import BY_LINE
from game.sentence.steps import Step


def of(plan: Plan) -> list[Plan]:
    size = len(plan.route.sentences)
    total = ceil(size / MAX_SENTENCES)
    if total == 1:
        return [plan]
    cuts = pairwise(ceil(size * each / total) for each in range(total + 1))
    return [_part(plan, slice(*cut), number, total) for number, cut in enumerate(cuts, 1)]


def at_each_step(plan: Plan, steps: Sequence[Step]) -> list[Plan]:
    """A part goes through all its steps before the next begins."""
    if len(steps) == 1:
        return of(plan)
    return [_at_step(part, step) for part in of(plan) for step in steps]


def _at_step(plan: Plan, step: Step) -> Plan:
    title = _ending_in(plan.route.title or summaries.route_name(plan.route), f" · {step.label}")
    return replace(plan, route=replace(plan.route, title=title), step=step)


def _part(plan: Plan, lines: slice, number: int, total: int) -> Plan:
    route, place = plan.route, {"number": number, "total": total}
    if route.title:
        title = _ending_in(route.title, " " + _("(%(number)d of %(total)d)") % place)
    else:
        title = _("Part %(number)d of %(total)d") % place
    cut = {name: getattr(route, name)[lines] for name in BY_LINE}
    return replace(plan, route=replace(route, title=title, **cut))


def _ending_in(title: str, ending: str) -> str:
    return title[: MAX_TITLE - len(ending)].rstrip() + ending
