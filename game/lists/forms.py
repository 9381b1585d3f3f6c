"""The form that reads a pasted list into a plan."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from itertools import pairwise
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.lists import alternatives, languages, pasting
from game.lists.pasting import Choices, Line, Reading
from game.lists.pasting.columns import MAX_COLUMNS
from game.lists.pasting.pairs import seem_swapped
from game.sentence import later, list_links
from game.sentence.events import Plan
from game.sentence.forms import OptionsForm, as_fields, as_plan
from game.sentence.marking.forgiving.characters import visible
from game.sentence.routes import Route
from game.sentence.steps import Step
from game.shell.refusal import Refused
from game.shell.words import number

MAX_PASTED = 60_000  # Twice the longest list with its hints.
SEPARATORS = {
    "": _("Work it out"),
    "tab": _("A tab"),
    "comma": _("A comma"),
    "semicolon": _("A semicolon"),
    "dash": _("A dash between spaces"),
    "equals": _("An equals sign"),
    "arrow": _("An arrow"),
    "slash": _("A slash between spaces"),
    "colon": _("A colon"),
    "pipe": _("A vertical bar"),
    "spaces": _("Two spaces or more"),
    "line": _("A new line"),
    "none": _("Nothing: there are no columns"),
}
COLUMNS = [("", ""), *((str(column), column) for column in range(1, MAX_COLUMNS + 1))]


class TitleField(forms.CharField):
    def __init__(self, label: Any) -> None:
        super().__init__(label=label, max_length=list_links.MAX_TITLE, required=False)

    def clean(self, value: Any) -> str:
        return visible(list_links.CONTROL.sub(" ", super().clean(value)))


class ColumnsField(forms.TypedMultipleChoiceField):
    """Tick boxes for columns. A hidden field holds all of them, with commas between."""

    def __init__(self) -> None:
        super().__init__(choices=COLUMNS[1:], coerce=int, required=False)

    def to_python(self, value: Any) -> list[str]:
        return [part for each in super().to_python(value) or () for part in each.split(",")]


class ListForm(OptionsForm):
    title = TitleField(_("Title"))
    sentences = forms.CharField(
        strip=False,
        required=False,
        max_length=MAX_PASTED,
        error_messages={"max_length": _("That is over 60,000 characters; paste less.")},
    )
    language = forms.ChoiceField(choices=languages.choices, required=False)
    ignore_punctuation = forms.BooleanField(required=False)
    ignore_accents = forms.BooleanField(required=False)
    exact = forms.BooleanField(required=False)
    split = forms.BooleanField(required=False)
    join = forms.BooleanField(required=False)
    separator = forms.ChoiceField(choices=SEPARATORS, required=False)
    sentence_column = forms.ChoiceField(choices=COLUMNS, required=False)
    hint_column = forms.ChoiceField(choices=[*COLUMNS, ("none", "")], required=False)
    answer_columns = ColumnsField()
    # A list with hints has alternatives unless it is `literal`, and any other only on request.
    alternatives = forms.BooleanField(required=False)
    literal = forms.BooleanField(required=False)

    reading = Reading()
    most_lines = list_links.MAX_SENTENCES

    @property
    def stanza_starts(self) -> list[int]:
        """The places of the lines that have a blank line before them, unless all do."""
        rows, lines = self.cleaned_data["sentences"].splitlines(), self.reading.lines
        starts = [
            place
            for place, (last, line) in enumerate(pairwise(lines), 1)
            if not all(map(str.strip, rows[last.number : line.number - 1]))
        ]
        return [] if len(starts) == len(lines) - 1 else starts

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        try:
            self.reading = pasting.read(data["sentences"], _choices(data))
        except Refused as refusal:
            raise forms.ValidationError({"sentences": str(refusal)}) from None
        lines = self.reading.lines
        has_hints = any(line.hint for line in lines)
        answers = tuple(self.reading.answers.get(line.number, ()) for line in lines)
        route = Route(
            "own",
            tuple(line.text for line in lines),
            language=data["language"],
            ignore_punctuation=data["ignore_punctuation"],
            ignore_accents=data["ignore_accents"],
            title=data["title"],
            hints=tuple(line.hint for line in lines) if has_hints else (),
            has_alternatives=not data["literal"] if has_hints else data["alternatives"],
            answers=answers if any(answers) else (),
            spells_out_umlauts=data["language"] == "de" and data["ignore_accents"],
        )
        data["plan"] = as_plan(route, data)
        for fault in _faults(data["plan"], lines, self.most_lines):
            self.add_error("sentences", fault)
        if route.language[:2] not in ("", "en") and not self.errors and seem_swapped(lines):
            self.reading.warn(
                gettext("The sentences seem to be in English. If so, swap the columns below.")
            )
        if route.has_alternatives and not self.errors:
            alternatives.look_over(route, self.reading)


def fields_for(plan: Plan) -> dict[str, Any]:
    """Return the form's fields as they would be posted to make this plan."""
    route = plan.route
    lines = [Line(index, text, route.hint(index)) for index, text in enumerate(route.sentences)]
    names = ("title", "language", "ignore_punctuation", "ignore_accents")
    as_alternatives = replace(route, has_alternatives=True)
    would_differ = any(as_alternatives.wordings(at) != route.wordings(at) for at, *_rest in lines)
    ticks = {
        "alternatives": route.has_alternatives and not route.hints,
        "literal": bool(route.hints) and would_differ,
    }
    box = box_for(lines, dict(enumerate(route.answers)))
    return {name: getattr(route, name) for name in names} | ticks | as_fields(plan) | box


def as_posted(plan: Plan) -> list[tuple[str, Any]]:
    """Return the same as hidden inputs need it: without the boxes that are not ticked."""
    fields = fields_for(plan)
    fields["answer_columns"] = ",".join(map(str, fields["answer_columns"]))
    return [(name, value) for name, value in fields.items() if value]


def box_for(lines: list[Line], answers: Mapping[int, tuple[str, ...]]) -> dict[str, Any]:
    """Return the text, and the ways of reading it, that give exactly these lines."""
    text, choices = pasting.as_pasted(lines, answers)
    return {name: value or "" for name, value in asdict(choices).items()} | {"sentences": text}


def too_many(lines: list[Line], most: int) -> str:
    message = gettext(
        "Line %(number)d is one sentence too many: there are %(count)s, and the most is %(most)d."
    )
    return message % {"number": lines[most].number, "count": number(len(lines)), "most": most}


def _choices(data: dict[str, Any]) -> Choices:
    return Choices(
        exact=data["exact"],
        split=data["split"],
        join=data["join"],
        separator=data["separator"],
        sentence_column=int(data["sentence_column"] or 0),
        hint_column=None if data["hint_column"] == "none" else int(data["hint_column"] or 0),
        answer_columns=tuple(sorted(set(data["answer_columns"]))),
    )


def _faults(plan: Plan, lines: list[Line], most: int) -> list[str]:
    if not lines:
        return [gettext("Paste at least one sentence.")]
    faults = [
        gettext("Line %d cannot be played.") % line.number + f" {cause}"
        for index, line in enumerate(lines[:most])
        if (cause := list_links.fault(plan.route, index))
    ]
    if len(lines) > most:
        faults.append(too_many(lines, most))
    if plan.wait_s and plan.step is not Step.WHOLE:
        faults.append(gettext(later.NEEDS_WHOLE))
    elif plan.wait_s and not faults:
        message = gettext("Line %d needs three words or more for now and later.")
        faults += [message % lines[index].number for index in later.too_short(plan.route)]
    return faults
