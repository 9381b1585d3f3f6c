import re
import unicodedata
from typing import Any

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
    options.setdefault("help_text", span)
    faults = ("required", "invalid", "min_value", "max_value", "step_size")
    return forms.IntegerField(
        label=label,
        min_value=allowed[0],
        max_value=allowed[-1],
        step_size=allowed.step,
        error_messages=dict.fromkeys(faults, message),
        **options,
    )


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
