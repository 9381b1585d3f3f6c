import re
import unicodedata
from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from game.detection import setup, wording
from game.detection.forms import OptionsForm, fresh_seed
from game.detection.setup import Mode, Palette, Setup
from game.shell.words import number

LAB_MODES = (Mode.SINGLE, Mode.WHOLE, Mode.LONG, Mode.ADAPTIVE)
GROUPED = re.compile(r"(?!0)\d{1,3}(?:[.,\s'’٬]\d{3})+")  # 5,000 or 5.000, as in the help texts.


class PresetForm(OptionsForm):
    mode = forms.ChoiceField(choices=[(mode, mode) for mode in LAB_MODES])


class Digits(forms.IntegerField):
    # A number input would send nothing for text that it cannot read, so no error could name it.
    widget = forms.TextInput(attrs={"inputmode": "numeric"})

    def __init__(self, allowed: range, **options: Any) -> None:
        super().__init__(**options)
        self.allowed = allowed

    def to_python(self, value: str | None) -> int | None:
        text = (value or "").strip()
        if GROUPED.fullmatch(text):
            text = re.sub(r"\D", "", text)
        if text and not (len(text) < 20 and text.isdecimal() and int(text) in self.allowed):
            raise forms.ValidationError(self.error_messages["invalid"])
        return int(text) if text else None


def whole_number(label: Any, allowed: range, **options: Any) -> forms.IntegerField:
    span = {"low": lazy(number, str)(allowed[0]), "high": lazy(number, str)(allowed[-1])}
    message = format_lazy(
        _("Enter an even number from {low} to {high}.")
        if allowed.step == 2
        else _("Enter a whole number from {low} to {high}."),
        **span,
    )
    options.setdefault("help_text", format_lazy(_("{low} to {high}"), **span))
    messages = {"required": message, "invalid": message}
    return Digits(allowed, label=label, error_messages=messages, **options)


class CustomForm(forms.Form):
    probe = forms.ChoiceField(
        label=_("Probe"), choices=[("single", _("Single probe")), ("whole", _("Whole array"))]
    )
    sizes = forms.CharField(
        label=_("Set sizes"),
        initial="4, 6, 8",
        max_length=100,
        help_text=_("1 to 12, with commas"),
        widget=forms.TextInput({"dir": "ltr"}),
    )
    per_size = whole_number(
        _("Trials at each set size"),
        setup.PER_SIZE,
        initial=10,
        help_text=_("Even; at most 300 in all"),
    )
    study_ms = whole_number(_("Study time in ms"), setup.STUDY_MS, initial=500)
    delay_ms = whole_number(_("Delay in ms"), setup.DELAY_MS, initial=900)
    seed = whole_number(
        _("Seed"), setup.SEEDS, required=False, help_text=_("Blank for fresh trials")
    )
    feedback = forms.ChoiceField(
        label=_("Feedback"), choices=[("each", _("After each trial")), ("end", _("At the end"))]
    )
    palette = forms.ChoiceField(
        label=_("Palette"), choices=lambda: [(each, wording.palette_name(each)) for each in Palette]
    )

    def clean_sizes(self) -> tuple[int, ...]:
        text = unicodedata.normalize("NFKC", self.cleaned_data["sizes"])
        parts = re.findall(r"[^\s,;،؛、]+", text) or [text]
        for part in parts:
            if not part.isdecimal() or len(part) > 3 or int(part) not in setup.SIZES:
                raise forms.ValidationError(
                    _("“%s” is not a whole number from 1 to 12.") % part[:20]
                )
        return tuple(sorted(set(map(int, parts))))

    def clean(self) -> None:
        total = len(self.cleaned_data.get("sizes", ())) * self.cleaned_data.get("per_size", 0)
        if total > setup.MAX_TRIALS:
            self.add_error(
                "per_size", _("That makes %s trials in all; the most is 300.") % number(total)
            )

    def chosen(self) -> Setup:
        data = self.cleaned_data
        return Setup(
            Mode.CUSTOM,
            Palette(data["palette"]),
            fresh_seed() if data["seed"] is None else data["seed"],
            data["sizes"],
            data["per_size"],
            data["probe"] == "whole",
            data["study_ms"],
            data["delay_ms"],
            data["feedback"] == "each",
        )
