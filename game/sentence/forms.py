"""Reads a posted move, and the options of the start page."""

import secrets
from dataclasses import replace
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.sentence import gaps, records, routes
from game.sentence.events import (
    CLASSIC_STUDY_MS,
    HOLDS_S,
    STUDY_MS,
    WAITS_S,
    Action,
    Event,
    Plan,
)
from game.sentence.look import Cover, Timing
from game.sentence.routes import Route
from game.sentence.steps import Step
from game.shell.forms import OneOf, clean_or_refuse, read_move
from game.shell.refusal import Refused
from game.shell.today import today

MOVES = [*(action for action in Action if action not in (Action.TIMING, Action.CLAIM)), *Cover]
STUDY_CHOICES = {str(ms // 1000) if ms else "untimed": ms for ms in STUDY_MS}
STUDY_NAMES = {ms: name for name, ms in STUDY_CHOICES.items()}
GAP_FIELDS = [f"attempt-{number}" for number in range(1, gaps.MOST + 1)]
TAP_FIELDS = {"tile", "take_back"}
DEFAULTS = {
    "study": STUDY_NAMES[CLASSIC_STUDY_MS],
    "way": "repeat",
    "wait": "30",
    "cue": Step.WHOLE.value,
    "hold": "0",
}


class MoveForm(forms.Form):
    event = OneOf(MOVES, label=_("Move"))
    notice = OneOf(Cover, required=False)
    elapsed = forms.FloatField(label=_("Viewing time"), min_value=0, required=False)


class OptionsForm(forms.Form):
    study = OneOf(STUDY_CHOICES, required=False)
    way = OneOf(["repeat", "later"], required=False)
    wait = OneOf(WAITS_S, required=False)
    cue = OneOf(Step, required=False)
    hold = OneOf(HOLDS_S, required=False)


def as_plan(route: Route, fields: dict[str, Any], day: str = "") -> Plan:
    chosen = _with_defaults(fields)
    wait_s = int(chosen["wait"]) if chosen["way"] == "later" else None
    study_ms, step = STUDY_CHOICES[chosen["study"]], Step(chosen["cue"])
    return Plan(route, study_ms, wait_s, step, int(chosen["hold"]), day=day)


def as_fields(plan: Plan) -> dict[str, str]:
    fields = {"study": STUDY_NAMES[plan.study_ms], "cue": plan.step.value, "hold": str(plan.hold_s)}
    return fields | ({"way": "later", "wait": str(plan.wait_s)} if plan.wait_s else {})


def shown_options(fields: dict[str, Any]) -> dict[str, Any]:
    """Return the context for templates/sentence/choices.html."""
    return {
        "chosen": _with_defaults(fields),
        "steps": list(Step),
        "study_choices": list(STUDY_CHOICES),
        "waits": list(map(str, WAITS_S)),
        "holds": list(map(str, HOLDS_S)),
    }


def read_event(request: HttpRequest, linked: Plan | None) -> Event:
    """Turn the post into an event for the rules. `linked` is the plan that the address offers."""
    posted = request.POST
    is_tap = not posted.get("event") and TAP_FIELDS & posted.keys()
    data = read_move(MoveForm, posted.dict() | {"event": Action.TAP} if is_tap else posted)
    if data["event"] in tuple(Cover):
        return Event(Action.TIMING, timing=Timing(Cover(data["event"]), data["elapsed"]))
    action = Action(data["event"])
    if action is Action.START:
        return Event(action, plan=_chosen_plan(request, linked), replaces="replace" in request.POST)
    if action in (Action.PRACTISE, Action.NEXT_STEP):
        return Event(action, day=today(request).isoformat())
    timing = Timing(Cover(data["notice"]), data["elapsed"]) if data["notice"] else None
    typed = tuple(posted[name] for name in GAP_FIELDS if name in posted)
    return Event(action, posted.get("attempt", ""), timing, gaps=typed)


def _chosen_plan(request: HttpRequest, linked: Plan | None) -> Plan:
    options = clean_or_refuse(OptionsForm(request.POST))
    day = today(request)
    if linked:  # The link's options stand in for any that the form left out.
        route, options = linked.route, as_fields(linked) | _given(options)
    else:
        route = routes.classic()
    plan = as_plan(route, options, day.isoformat())
    if not plan.step.is_typed_whole:
        if not route.is_list:
            raise Refused(gettext("Tiles and gaps are for lists, and not for these sentences."))
        return replace(plan, seed=secrets.randbits(30), lap=records.laps(request, route))
    return replace(plan, is_restarted=records.is_restart(request, route))


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: fields[name] for name in DEFAULTS if fields.get(name)}


def _with_defaults(fields: dict[str, Any]) -> dict[str, Any]:
    return DEFAULTS | _given(fields)
