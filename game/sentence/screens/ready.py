"""The start page: of the game, of the Daily, or of a link."""

from typing import Any

from django.http import HttpRequest

from game.sentence.events import Action, Plan
from game.sentence.forms import STUDY_CHOICES, STUDY_NAMES, OptionsForm, as_fields, shown_options
from game.sentence.records import Records, remembered_study_ms, study_ms_on_link
from game.sentence.rules import State
from game.sentence.screens.summary import share_text
from game.shell.stage import Screen
from game.shell.today import today


def screen(request: HttpRequest, state: State | None, linked: Plan | None) -> Screen:
    context: dict[str, Any] = {
        "replaces": state is not None,
        "in_progress": state is not None and not state.is_complete,
    }
    if linked and linked.route.is_list:
        template, fields = "ready", as_fields(linked)
        study_ms = study_ms_on_link(request, linked.study_ms)
        context["linked"] = linked.route
        if linked.study_ms and study_ms != linked.study_ms:
            context["shorter_s"] = linked.study_ms // 1000
    else:
        template, fields = "daily" if linked else "arrival", {}
        study_ms = remembered_study_ms(request)
        records = Records(request, state)
        context["bests"] = {name: records.best("classic", ms) for name, ms in STUDY_CHOICES.items()}
        context["streak"] = records.streak
        context["share_text"] = share_text(request, records.daily(today(request).isoformat()))
    fields["study"] = STUDY_NAMES[study_ms]
    if request.POST.get("event") == Action.START:  # Start was refused, so keep its choices.
        form = OptionsForm(request.POST)
        form.is_valid()
        fields = form.cleaned_data
        context["shorter_s"] = 0
    return Screen("ready", f"sentence/{template}.html", context | shown_options(fields))
