"""Reads the list that is to be learned, and a text's own edits."""

from datetime import time
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game.limits import MAX_TEXT_LINES
from game.lists.forms import ListForm, fields_for
from game.lists.pasting.layouts import with_typed_tabs
from game.lists.pasting.lines import MAX_COLUMNS
from game.sentence.events import Plan
from game.texts.content import Content


class TextForm(ListForm):
    most_lines = MAX_TEXT_LINES

    @property
    def content(self) -> Content:
        return Content.of(self.cleaned_data["plan"], self.stanza_starts)


class EditForm(TextForm):
    """With no preview, nothing is guessed: lines stay as they are, and a tab parts columns."""

    stamp = forms.CharField(widget=forms.HiddenInput, required=False)

    def clean(self) -> None:
        columns = {"sentence_column": "1", "hint_column": "2", "exact": True}
        further = list(range(3, MAX_COLUMNS + 1))
        box = with_typed_tabs(self.cleaned_data.get("sentences", ""))
        self.cleaned_data |= columns | {"answer_columns": further, "sentences": box}
        super().clean()


class ReminderForm(forms.Form):
    at = forms.TimeField(
        label=_("Time of day"), initial=time(18), widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )


def fields_of(content: Content) -> dict[str, Any]:
    return fields_for(Plan(content.route, step=content.first_step)) | {
        "sentences": as_written(content)
    }


def as_written(content: Content) -> str:
    """As it would be pasted: with tabs before hints and other answers, and blank lines."""
    route, rows = content.route, []
    for line, text in enumerate(route.sentences):
        rows += [""] if line in content.stanzas else []
        rows.append("\t".join([text, route.hint(line), *route.further_answers(line)]).rstrip("\t"))
    return "\n".join(rows)
