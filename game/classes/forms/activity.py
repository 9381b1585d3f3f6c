"""Reads what "Open for a class" or "Set task" is to play."""

from collections.abc import Sequence
from dataclasses import replace

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.classes.activities import ByHeart, Experiment, Sentences, Squares, Work
from game.detection import setup
from game.experiments.forms import read_design
from game.limits import MAX_PASTED_LINES
from game.lists import languages, parts
from game.lists.forms import TitleField
from game.sentence import routes
from game.sentence.forms import OptionsForm, as_plan
from game.sentence.routes import Route
from game.shell.forms import OneOf, clean_or_refuse, first_error
from game.shell.refusal import Refused
from game.texts.content import Content
from game.texts.forms import TextForm


class PaletteForm(forms.Form):
    class_palette = OneOf(setup.Palette, label=_("Palette"), required=False)


class PartsForm(TextForm):
    most_lines = MAX_PASTED_LINES


class OwnTextsForm(forms.Form):
    title = TitleField(_("What they are to write, as its title"))
    language = forms.ChoiceField(label=_("Language"), choices=languages.choices, required=False)
    ignore_accents = forms.BooleanField(required=False)


def read_activities(posted: QueryDict) -> Sequence[Work]:
    """A list as the maker reads it is a task for each part and step. Anything else is one task."""
    if "sentences" not in posted:
        return [_read_activity(posted)]
    if not (form := PartsForm(posted)).is_valid():
        raise Refused(first_error(form))
    steps = form.ticked_steps if form.is_by_heart else form.cleaned_data["cue"]
    lists = map(Sentences, parts.at_each_step(form.cleaned_data["plan"], steps))
    return (
        [*lists, ByHeart(replace(form.content, has_tiles=False))] if form.is_by_heart else [*lists]
    )


def _read_activity(posted: QueryDict) -> Work:
    """Pupils' own texts, an experiment, a run's setup, or else the classic sentences."""
    if "own_texts" in posted:
        chosen = clean_or_refuse(OwnTextsForm(posted))
        umlauts = chosen["language"] == "de" and chosen["ignore_accents"]
        route = Route("own", (), spells_out_umlauts=umlauts, **chosen)
        return ByHeart(Content(route, is_ordered=True))
    if "experiment" in posted:
        return Experiment(read_design(posted))
    if "setup" in posted:
        palette = clean_or_refuse(PaletteForm(posted))["class_palette"]
        code = posted.get("setup", "")[:200]
        return read_squares(code, palette, is_fresh=posted.get("trials") == "fresh")
    study = clean_or_refuse(OptionsForm(posted))["study"]
    return Sentences(as_plan(routes.classic(), {"study": study}))


def read_squares(code: str, palette: str, is_fresh: bool) -> Squares:
    try:
        chosen = setup.parse(code)
    except Refused as cause:
        raise Refused(gettext("That run cannot be opened.") + f" {cause}") from None
    if chosen.mode is setup.Mode.ADAPTIVE:
        raise Refused(gettext("A class cannot play an adaptive run, whose set sizes vary."))
    return Squares(replace(chosen, palette=setup.Palette(palette or chosen.palette)), is_fresh)
