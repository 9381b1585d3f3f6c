from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from game.sentence import routes
from game.sentence.events import CLASSIC_STUDY_MS, STUDY_MS, WAITS_S, Action, Event, Plan
from game.sentence.reveal import Cover, Notice
from game.sentence.routes import Route
from game.shell.forms import TurnForm, cleaned, one_of
from game.shell.today import today

MOVES = [*(action for action in Action if action is not Action.NOTICE), *Cover]
STUDY_CHOICES = {str(ms // 1000) if ms else "untimed": ms for ms in STUDY_MS}
STUDY_NAMES = {ms: name for name, ms in STUDY_CHOICES.items()}
DEFAULT_WAIT_S = 30


class MoveForm(TurnForm):
    event = one_of(MOVES, label=_("Move"))
    notice = one_of(Cover, required=False)
    elapsed = forms.FloatField(label=_("Viewing time"), min_value=0, required=False)


class OptionsForm(forms.Form):
    route = one_of(["classic", "daily"], required=False)
    study = one_of(STUDY_CHOICES, required=False)
    way = one_of(["repeat", "later"], required=False)
    wait = one_of(WAITS_S, required=False)


def timing(options: dict[str, Any]) -> tuple[int | None, int | None]:
    """The study time and the wait, with the defaults for whatever was not chosen."""
    wait_s = int(options.get("wait") or DEFAULT_WAIT_S) if options.get("way") == "later" else None
    return STUDY_CHOICES.get(options.get("study", ""), CLASSIC_STUDY_MS), wait_s


def shown_options(study_ms: int | None, wait_s: int | None) -> dict[str, object]:
    """For templates/sentence/choices.html."""
    return {
        "study_choices": list(STUDY_CHOICES),
        "waits": WAITS_S,
        "study": STUDY_NAMES[study_ms],
        "is_later": bool(wait_s),
        "wait": wait_s or DEFAULT_WAIT_S,
    }


def read_event(request: HttpRequest, linked: Route | None) -> Event:
    data = cleaned(MoveForm(request.POST))
    if data["event"] in tuple(Cover):
        return Event(Action.NOTICE, notice=Notice(Cover(data["event"]), data["elapsed"]))
    if data["event"] == Action.START:
        options = cleaned(OptionsForm(request.POST))
        is_daily = options["route"] == "daily"
        route = linked or (routes.daily(today(request)) if is_daily else routes.classic())
        plan = Plan(route, *timing(options))
        return Event(Action.START, plan=plan, replaces="replace" in request.POST)
    notice = Notice(Cover(data["notice"]), data["elapsed"]) if data["notice"] else None
    return Event(Action(data["event"]), request.POST.get("attempt", ""), notice)
