"""Reads what "Open for a class" or "Set task" is to play."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.classes.activities import Activity, Experiment, Sentences, Squares
from game.detection import setup
from game.experiments.forms import read_design
from game.lists.forms import ListForm
from game.sentence import routes
from game.sentence.forms import OptionsForm, as_plan
from game.shell.forms import OneOf, clean_or_refuse
from game.shell.refusal import Refused


class PaletteForm(forms.Form):
    class_palette = OneOf(setup.Palette, label=_("Palette"), required=False)


def read_activity(posted: QueryDict) -> Activity[Any, Any]:
    """An experiment, a run's setup, a list as the maker reads it, or else the classic sentences."""
    if "experiment" in posted:
        return Experiment(read_design(posted))
    if "setup" in posted:
        palette = clean_or_refuse(PaletteForm(posted))["class_palette"]
        code = posted.get("setup", "")[:200]
        return _squares(code, palette, is_fresh=posted.get("trials") == "fresh")
    if "sentences" in posted:
        return Sentences(clean_or_refuse(ListForm(posted))["plan"])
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
