"""The form that reads a pasted list into a plan."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.limits import MAX_PASTED, MAX_TEXT_LINES
from game.lists import builders, checking, gap_ticks, languages, orders, pasting
from game.lists.builders.table import Table
from game.lists.pasting import Box, Choices, Line, Reading, stamps, stanzas, ticks
from game.lists.pasting.lines import MAX_COLUMNS
from game.sentence import later, list_links
from game.sentence.events import Plan
from game.sentence.forms import OptionsForm, as_fields, as_plan
from game.sentence.marking.forgiving.characters import visible
from game.sentence.routes import Route
from game.sentence.steps import Step
from game.shell.forms import OneOf
from game.shell.refusal import Refused
from game.shell.words import number

BY_HEART = "heart"  # It is ticked beside the steps, to set a task.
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
    "brackets": _("Brackets at the end"),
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


class StepsField(forms.MultipleChoiceField):
    """One step, or several for a class. A cookie holds them with commas between."""

    def __init__(self) -> None:
        super().__init__(choices=[(each, each) for each in (*Step, BY_HEART)], required=False)

    def to_python(self, value: Any) -> list[str]:
        return as_steps(value)


def as_steps(value: str | list[str] | None) -> list[str]:
    joined = value if isinstance(value, str) else ",".join(value or ())
    return list(filter(None, joined.split(",")))


class PasteField(forms.CharField):
    def __init__(self) -> None:
        too_long = {"max_length": _("That is over 60,000 characters; paste less.")}
        super().__init__(
            strip=False, required=False, max_length=MAX_PASTED, error_messages=too_long
        )


class ListForm(OptionsForm):
    title = TitleField(_("Title"))
    sentences = PasteField()
    cue = StepsField()  # type: ignore[assignment]
    order = OneOf([orders.FIXED, orders.ANY], required=False)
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
    quotes = OneOf(["cells", "text"], required=False, widget=forms.HiddenInput)
    # The names of the lines that the preview showed, and of those that are ticked.
    shown = forms.CharField(required=False, max_length=MAX_PASTED)
    keep = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    gap = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    suggested = forms.CharField(required=False, max_length=MAX_PASTED)
    stamp_of_box = forms.CharField(required=False, max_length=stamps.MAX_LENGTH)
    # A sentence builder is kept beside the list that it made, so that it can make another.
    table = PasteField()
    build_from = OneOf(["sentences", "table"], required=False)
    count = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=builders.MAX_COUNT,
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"), _("Ask for 1 to 200 sentences.")
        ),
    )

    reading = Reading()
    box: Box | None = None  # What was read, once it has been.
    most_lines = list_links.MAX_SENTENCES
    is_for_preview = False
    has_gap_ticks = False
    is_by_heart = False
    ticked_steps: Sequence[Step] = ()

    @property
    def stanza_starts(self) -> list[int]:
        return stanzas.starts(self.reading.lines, self.reading.breaks)

    @property
    def was_previewed(self) -> bool:
        return set(ticks.names(self.reading).values()) <= self._ticked.keys()

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        self.is_by_heart = BY_HEART in data["cue"]
        if self.is_by_heart:
            self.most_lines = MAX_TEXT_LINES
        try:
            choices = self._read().choices
        except Refused as refusal:
            raise forms.ValidationError({"sentences": str(refusal)}) from None
        self.ticked_steps = [each for each in Step if each in data["cue"]]
        data["cue"] = self.ticked_steps or [Step.WHOLE]
        data["plan"] = as_plan(_route(self.reading, data), data | {"cue": data["cue"][0]})
        faults = _faults(data["plan"], data["cue"], self.reading, self.most_lines)
        if not faults and data["gap"]:  # Only a line that can be played is cut into words.
            ticked, suggested = set(data["gap"]), set(data["suggested"].split())
            route = gap_ticks.with_chosen(data["plan"].route, ticked, suggested)
            data["plan"], self.has_gap_ticks = replace(data["plan"], route=route), True
            faults = _faults(data["plan"], data["cue"], self.reading, self.most_lines)
        for fault in faults:
            self.add_error("sentences", fault)
        may_have_columns = choices.separator != "none" and not data["table"]
        if not choices.exact:
            checking.look_over_text(self.reading, data["plan"].route, may_have_columns)
        if not self.errors:
            checking.look_over_play(self.reading, data["plan"].route)
        # Without the script, the box can be edited and sent on with no new preview.
        is_unseen = data["shown"] and not self.was_previewed and not self.is_for_preview
        if is_unseen and self.reading.needs_a_look:
            self.add_error(None, gettext("You have changed the list, so check it once more."))

    @property
    def _ticked(self) -> dict[str, bool]:
        kept = set(self.cleaned_data.get("keep") or ())
        return {name: name in kept for name in self.cleaned_data.get("shown", "").split()}

    def _read(self) -> Box:
        data = self.cleaned_data
        pasted, choices = data["sentences"], _choices(data)
        if stamps.is_pasted_over(data["stamp_of_box"], Box(pasted, choices)):
            choices, data["table"] = Choices(), ""
        source = data["build_from"] or ("table" if data["table"] and data["count"] else "")
        table = Table(data[source] if source else "" if _is_settled(choices) else pasted)
        if source or table.is_builder:
            self._build(table)
            data["table"] = data[source or "sentences"]
        else:
            self.reading = pasting.read(pasted, choices, self._ticked, self.is_by_heart)
        self.box = self.reading.box or Box(pasted, choices)
        return self.box

    def _build(self, table: Table) -> None:
        said, data = Reading(), self.cleaned_data
        count = data["count"] or builders.USUAL_COUNT
        made = builders.as_list(table.blocks(said), count, said, corrected=data["sentences"])
        # A sentence that is made again keeps its other answers, as it does its hint.
        width = 1 + max(row.count(builders.TYPED_TAB) for row in made.split("\n"))
        choices = Choices(answer_columns=tuple(range(3, width + 1)))
        self.reading = reading = pasting.read(made, choices, self._ticked)
        reading.box = reading.box or Box(made, choices)
        reading.remarks = said.remarks + [each for each in reading.remarks if each.is_warning]


def fields_for(plan: Plan) -> dict[str, Any]:
    """Return the form's fields as they would be posted to make this plan."""
    route = plan.route
    lines = [Line(index, text, route.hint(index)) for index, text in enumerate(route.sentences)]
    names = ("title", "language", "ignore_punctuation", "ignore_accents")
    as_alternatives = replace(route, has_alternatives=True)
    would_differ = any(as_alternatives.wordings(at) != route.wordings(at) for at, *_rest in lines)
    ticked = {
        "alternatives": route.has_alternatives and not route.hints,
        "literal": not route.has_alternatives
        and (route.types_notes or (bool(route.hints) and would_differ)),
    }
    box = box_fields(pasting.as_pasted(lines, dict(enumerate(route.answers))))
    options = as_fields(plan) | gap_ticks.as_fields(route)
    return {name: getattr(route, name) for name in names} | ticked | options | box


def box_fields(box: Box) -> dict[str, Any]:
    choices = {name: value or "" for name, value in asdict(box.choices).items()}
    hints = {"hint_column": "none"} if box.choices.hint_column is None else {}
    return choices | hints | {"sentences": box.text}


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
        quotes=data["quotes"],
    )


def _is_settled(choices: Choices) -> bool:
    """Whether the maker has said how to read the columns."""
    return choices.exact or choices.separator not in ("", "tab") or bool(choices.sentence_column)


def _route(reading: Reading, data: dict[str, Any]) -> Route:
    lines = reading.lines
    has_hints = any(line.hint for line in lines)
    answers = tuple(reading.answers.get(line.number, ()) for line in lines)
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
    return route.with_notes_typed() if data["literal"] else route


def _faults(plan: Plan, steps: list[Step], reading: Reading, most: int) -> list[str]:
    if not (lines := reading.lines):
        if reading.unticked:
            return [gettext("Tick at least one line.")]
        return [gettext("Paste at least one sentence.")]
    faults = [
        gettext("Line %d cannot be played.") % line.number + f" {cause}"
        for index, line in enumerate(lines[:most])
        if (cause := list_links.fault(plan.route, index))
    ]
    if len(lines) > most:
        faults.append(too_many(lines, most))
    if plan.wait_s and steps != [Step.WHOLE]:
        faults.append(gettext(later.NEEDS_WHOLE))
    elif plan.wait_s and not faults:
        message = gettext("Line %d needs three words or more for now and later.")
        faults += [message % lines[index].number for index in later.too_short(plan.route)]
    return faults
