"""Reads what "Open for a class" or "Set task" is to play."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.classes.activities import Activity, Experiment, Sentences, Squares
from game.detection import setup
from game.experiments.forms import read_design
from game.limits import MAX_PASTED_LINES
from game.lists import parts
from game.lists.forms import ListForm
from game.sentence import routes
from game.sentence.forms import OptionsForm, as_plan
from game.shell.forms import OneOf, clean_or_refuse, first_error
from game.shell.refusal import Refused


class PaletteForm(forms.Form):
    class_palette = OneOf(setup.Palette, label=_("Palette"), required=False)


class PartsForm(ListForm):
    most_lines = MAX_PASTED_LINES


def read_activities(posted: QueryDict) -> Sequence[Activity[Any, Any]]:
    """A list as the maker reads it is a task for each part and step. Anything else is one task."""
    if "sentences" not in posted:
        return [_read_activity(posted)]
    if not (form := PartsForm(posted)).is_valid():
        raise Refused(first_error(form))
    plans = parts.at_each_step(form.cleaned_data["plan"], form.cleaned_data["cue"])
    return list(map(Sentences, plans))


def _read_activity(posted: QueryDict) -> Activity[Any, Any]:
    """An experiment, a run's setup, or else the classic sentences."""
    if "experiment" in posted:
        return Experiment(read_design(posted))
    if "setup" in posted:
        palette = clean_or_refuse(PaletteForm(posted))["class_palette"]
        code = posted.get("setup", "")[:200]
        return _squares(code, palette, is_fresh=posted.get("trials") == "fresh")
    study = clean_or_refuse(OptionsForm(posted))["study"]
    return Sentences(as_plan(routes.classic(), {"study": study}))


def _squares(code: str, palette: str, is_fresh: bool) -> Squares:
    try:
        chosen = setup.parse(code)
    except Refused as cause:
        raise Refused(gettext("That run cannot be opened.") + f" {cause}") from None
    if chosen.mode is setup.Mode.ADAPTIVE:
        raise Refused(gettext("A class cannot play an adaptive run, whose set sizes vary."))
    return Squares(replace(chosen, palette=setup.Palette(palette or chosen.palette)), is_fresh)
