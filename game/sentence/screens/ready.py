"""The start page, of the game or of a link."""

from typing import Any

from django.http import HttpRequest

from game.sentence import remembering
from game.sentence.events import Action, Plan
from game.sentence.forms import STUDY_NAMES, OptionsForm, as_fields, shown_options
from game.sentence.machines import State
from game.shell.stage import Screen


def screen(request: HttpRequest, state: State | None, linked: Plan | None) -> Screen:
    context: dict[str, Any] = {}
    fields = {"study": STUDY_NAMES[remembering.study_ms(request)]}
    if linked:
        study_ms = remembering.study_ms_on_link(request, linked.study_ms)
        fields = as_fields(linked) | {"study": STUDY_NAMES[study_ms]}
        in_progress = state is not None and not state.is_complete
        context = {
            "linked": linked.route,
            "shorter_s": study_ms != linked.study_ms and (linked.study_ms or 0) // 1000,
            "replaces": state is not None,
            "in_progress": in_progress,
            "ends_work": in_progress or (state is not None and state.plan.route.kind == "own"),
        }
    if request.POST.get("event") == Action.START:  # Refused, so the choices stand as they were.
        form = OptionsForm(request.POST)
        form.is_valid()
        fields, context["shorter_s"] = form.cleaned_data, 0
    return Screen("ready", "sentence/ready.html", context | shown_options(fields))
