"""Reads a posted move, and the options that a run starts with."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from uuid import uuid4

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.detection import history, setup
from game.detection.run import INPUTS, MAX_MS, Answer, Event, Run, Start
from game.detection.setup import Mode, Palette, Setup
from game.people import browsers
from game.shell.forms import OneOf, clean_or_refuse, read_move
from game.shell.refusal import Refused
from game.shell.today import today

TIMES = ("response_ms", "study_ms", "delay_ms", "frame_gap_ms")


class OptionsForm(forms.Form):
    palette = OneOf(Palette, required=False)
    # Not "form": a control of that name hides a property that htmx reads.
    letter = OneOf(setup.FORMS, required=False)


class AnswerForm(forms.Form):
    response_ms = forms.FloatField(label=_("Response time"), min_value=0)
    study_ms = forms.FloatField(label=_("Study time"), min_value=0)
    delay_ms = forms.FloatField(label=_("Delay"), min_value=0)
    frame_gap_ms = forms.FloatField(label=_("Frame gap"), min_value=0)
    input = OneOf(INPUTS)
    paused = forms.BooleanField(required=False)


class DownloadForm(forms.Form):
    label = forms.CharField(max_length=100, required=False)
    semicolons = forms.BooleanField(required=False)


def read_event(request: HttpRequest, offered: Callable[[], Run] | None) -> Event:
    """Turn the post into an event. `offered` makes the run that this address's Start begins."""
    name = request.POST.get("event", "")
    if name in ("same", "different"):
        data = read_move(AnswerForm, request.POST)
        response, study, delay, gap = (min(round(data[time]), MAX_MS) for time in TIMES)
        is_different = name == "different"
        return Answer(is_different, response, study, delay, gap, data["input"], data["paused"])
    if name == "start" and offered:
        run = offered()
        # The trials are the same in any palette, so a colour-blind player may choose their own.
        if palette := clean_or_refuse(OptionsForm(request.POST))["palette"]:
            run = replace(run, setup=replace(run.setup, palette=Palette(palette)))
        return Start(run, replaces="replace" in request.POST)
    if name in setup.GAME_MODES:
        options = clean_or_refuse(OptionsForm(request.POST))
        run = new_run(chosen_setup(request, Mode(name), options))
        return Start(run, replaces="replace" in request.POST)
    if name == "resume":
        return "resume"
    if name == "continue":
        return "continue"
    if name == "restart":
        return "restart"
    raise Refused(gettext("That is not a move of this game, so nothing has changed."))


def new_run(chosen: Setup, is_replay: bool = False, is_seeded: bool = False) -> Run:
    return Run(str(uuid4()), chosen, is_replay, is_seeded=is_seeded, has_breaks=True)


def fresh_seed() -> int:
    return secrets.choice(setup.SEEDS)


def chosen_setup(request: HttpRequest, mode: Mode, options: dict[str, str]) -> Setup:
    if mode is Mode.DAILY:
        seed = setup.daily_seed(today(request))
    elif mode not in setup.MODES_WITH_FORMS:
        seed = fresh_seed()
    elif options["letter"]:
        seed = setup.FORMS.index(options["letter"]) + 1
    else:
        seed = history.next_form(browsers.of(request), mode)
    return setup.preset(mode, Palette(options["palette"] or Palette.CLASSIC), seed)
