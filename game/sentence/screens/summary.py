"""The screen at the end of a round."""

from datetime import date
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from game.sentence import summaries
from game.sentence.events import CLASSIC_STUDY_MS
from game.sentence.later import Later
from game.sentence.records import Daily, Records
from game.sentence.round import Round
from game.sentence.rules import State, practised_from
from game.shell import sharing
from game.shell.stage import Screen
from game.shell.today import today


def screen(request: HttpRequest, state: State) -> Screen:
    if isinstance(state, Later):
        name, context = "later_result", summaries.of_later(state)
    else:
        name, context = "complete", summaries.of_round(state) | _records(request, state)
    context["day"] = date.fromisoformat(state.plan.day) if state.plan.day else today(request)
    # A list's summary may be homework, and a later step holds the summaries before it too.
    is_precious = state.plan.route.is_list or practised_from(state) is not None
    context["restart_asks"] = is_precious and not state.plan.only
    context["text_template"] = f"sentence/{name}.txt"
    return Screen("complete", f"sentence/{name}.html", context)


def _records(request: HttpRequest, state: Round) -> dict[str, Any]:
    plan, records = state.plan, Records(request, state)
    is_daily = plan.route.kind == "daily" and state.is_usual
    return {
        "is_usual": state.is_usual,
        "best": records.best(plan.route.kind, plan.study_ms) if state.is_usual else None,
        "is_daily": is_daily,
        "is_late": is_daily and date.fromisoformat(plan.route.name) < today(request),
        "daily_address": reverse("sentence:daily"),
        "is_repeat": records.is_repeat,
        "streak": records.streak,
        "share_text": share_text(request, records.daily(plan.route.name)) if is_daily else "",
    }


def share_text(request: HttpRequest, daily: Daily | None) -> str:
    if daily is None:
        return ""
    figure = f"{daily.first_time}/{daily.words}"
    if daily.study_ms != CLASSIC_STUDY_MS:
        figure += " ⏱ " + (_("%d s") % (daily.study_ms // 1000) if daily.study_ms else "∞")
    if daily.is_restarted:
        figure += f" {sharing.RESTARTED}"
    link, day = sharing.address(request, reverse("sentence:daily")), date.fromisoformat(daily.day)
    return sharing.daily_text(_("Sentence Memory Daily"), day, figure, daily.squares, link)
