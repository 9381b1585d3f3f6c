from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.classes import codes, names
from game.classes.activities import Activity, Sentences, Squares
from game.detection import setup
from game.sentence import routes
from game.sentence.forms import OptionsForm, as_plan
from game.sentence.maker.forms import RouteForm, TitleField
from game.shell.forms import OneOf, clean_or_refuse
from game.shell.refusal import Refused

CODE_BOX = {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}


class RuleField(forms.Field):
    """A text field that is cleaned by a function of the rules, which may raise Refused."""

    def __init__(self, read: Callable[[str], str], **options: Any) -> None:
        super().__init__(**options)
        self.read = read

    def clean(self, value: str | None) -> str:
        try:
            return self.read(value or "") if self.required or (value or "").strip() else ""
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


class NameForm(forms.Form):
    name = RuleField(
        names.read,
        label=_("Name"),
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false", "dir": "auto"}),
    )


class JoinForm(NameForm):
    code = RuleField(codes.read, widget=forms.TextInput(CODE_BOX))
    carry_on = RuleField(
        lambda typed: codes.read(typed, codes.CARRY_ON_LENGTH),
        required=False,
        widget=forms.TextInput(CODE_BOX),
    )


class TitleForm(forms.Form):
    title = TitleField(_("Name"))


class PaletteForm(forms.Form):
    class_palette = OneOf(setup.Palette, label=_("Palette"), required=False)


def read_activity(posted: Any) -> Activity[Any, Any]:
    """A run's setup, a list as the maker reads it, or else the classic sentences."""
    if "setup" in posted:
        palette = clean_or_refuse(PaletteForm(posted))["class_palette"]
        return _squares(posted["setup"][:200], palette, is_fresh=posted.get("trials") == "fresh")
    if "sentences" in posted:
        return Sentences(clean_or_refuse(RouteForm(posted))["plan"])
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
