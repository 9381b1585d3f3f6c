from typing import Any

from django import forms
from django.http import HttpRequest

from game.sentence import routes
from game.sentence.events import CLASSIC_STUDY_MS, STUDY_MS, WAITS_S, Action, Event, Plan
from game.sentence.reveal import Cover, Notice
from game.sentence.routes import Route
from game.shell.today import today
from game.shell.turns import cleaned

MOVES = [*(action for action in Action if action is not Action.NOTICE), *Cover]
STUDY_CHOICES = {str(ms // 1000) if ms else "untimed": ms for ms in STUDY_MS}
STUDY_NAMES = {ms: name for name, ms in STUDY_CHOICES.items()}
DEFAULT_WAIT_S = 30


def optional_choice(*values: object) -> forms.ChoiceField:
    return forms.ChoiceField(choices=[(str(value), value) for value in values], required=False)


class MoveForm(forms.Form):
    event = forms.ChoiceField(label="Move", choices=[(move, move) for move in MOVES])
    notice = optional_choice(*Cover)
    elapsed = forms.FloatField(label="Viewing time", min_value=0, required=False)


class OptionsForm(forms.Form):
    route = optional_choice("classic", "daily")
    study = optional_choice(*STUDY_CHOICES)
    way = optional_choice("repeat", "later")
    wait = optional_choice(*WAITS_S)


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
    data = cleaned(MoveForm, request)
    if data["event"] in tuple(Cover):
        return Event(Action.NOTICE, notice=Notice(Cover(data["event"]), data["elapsed"]))
    if data["event"] == Action.START:
        options = cleaned(OptionsForm, request)
        is_daily = options["route"] == "daily"
        route = linked or (routes.daily(today(request)) if is_daily else routes.classic())
        plan = Plan(route, *timing(options))
        return Event(Action.START, plan=plan, replaces="replace" in request.POST)
    notice = Notice(Cover(data["notice"]), data["elapsed"]) if data["notice"] else None
    return Event(Action(data["event"]), request.POST.get("attempt", ""), notice)
