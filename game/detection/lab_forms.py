import re
import unicodedata
from typing import Any
from urllib.parse import urlencode

from django import forms

from game.detection import setup, wording
from game.detection.forms import OptionsForm, fresh_seed
from game.detection.setup import Mode, Palette, Setup

LAB_MODES = (Mode.SINGLE, Mode.WHOLE, Mode.LONG, Mode.ADAPTIVE)


class PresetForm(OptionsForm):
    mode = forms.ChoiceField(choices=[(mode, mode) for mode in LAB_MODES])


def whole_number(label: str, allowed: range, **options: Any) -> forms.IntegerField:
    span = f"{allowed[0]:,} to {allowed[-1]:,}"
    message = f"Enter {'an even' if allowed.step == 2 else 'a whole'} number from {span}."

    def check(value: int) -> None:
        if value not in allowed:
            raise forms.ValidationError(message)

    options.setdefault("help_text", span)
    messages = {"required": message, "invalid": message}
    return forms.IntegerField(label=label, validators=[check], error_messages=messages, **options)


class CustomForm(forms.Form):
    probe = forms.ChoiceField(choices=[("single", "Single probe"), ("whole", "Whole array")])
    sizes = forms.CharField(label="Set sizes", initial="4, 6, 8", help_text="1 to 12, with commas")
    per_size = whole_number(
        "Trials a size", setup.PER_SIZE, initial=10, help_text="Even; at most 300 in all"
    )
    study_ms = whole_number("Study time in ms", setup.STUDY_MS, initial=500)
    delay_ms = whole_number("Delay in ms", setup.DELAY_MS, initial=900)
    seed = whole_number("Seed", setup.SEEDS, required=False, help_text="Blank for fresh trials")
    feedback = forms.ChoiceField(choices=[("each", "After each trial"), ("end", "At the end")])
    palette = forms.ChoiceField(choices=wording.PALETTES.items())

    def clean_sizes(self) -> tuple[int, ...]:
        text = unicodedata.normalize("NFKC", self.cleaned_data["sizes"])
        parts = re.findall(r"[^\s,;]+", text) or [text]
        for part in parts:
            if not part.isdecimal() or len(part) > 3 or int(part) not in setup.SIZES:
                raise forms.ValidationError(f"“{part[:20]}” is not a whole number from 1 to 12.")
        return tuple(sorted(set(map(int, parts))))

    def clean(self) -> None:
        total = len(self.cleaned_data.get("sizes", ())) * self.cleaned_data.get("per_size", 0)
        if total > setup.MAX_TRIALS:
            self.add_error("per_size", f"That makes {total:,} trials in all; the most is 300.")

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


def query_for_another(played: Setup) -> str:
    """Asks the Lab for a like run, with fresh trials or the next form."""
    fields: dict[str, object] = {"mode": played.mode, "palette": played.palette}
    if played.mode is Mode.CUSTOM:
        fields |= {
            "probe": "whole" if played.whole_array else "single",
            "sizes": ",".join(map(str, played.sizes)),
            "per_size": played.per_size,
            "study_ms": played.study_ms,
            "delay_ms": played.delay_ms,
            "feedback": "each" if played.feedback else "end",
        }
    return urlencode(fields)
