"""Reads the list that is to be learned, and a text's own edits."""

from datetime import date, time
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game.limits import MAX_TEXT_LINES
from game.lists import orders
from game.lists.forms import ListForm, fields_for
from game.lists.pasting import cutting, fences, plain_text
from game.lists.pasting.layouts import with_typed_tabs
from game.lists.pasting.lines import MAX_COLUMNS
from game.sentence.events import Plan
from game.shell.forms import DayField
from game.texts.content import Content


class TextForm(ListForm):
    most_lines = MAX_TEXT_LINES

    @property
    def content(self) -> Content:
        return Content.of(self.cleaned_data["plan"], self.stanza_starts, self.cleaned_data["order"])


class EditForm(TextForm):
    """With no preview, nothing is guessed: lines stay as they are, and a tab parts columns."""

    stamp = forms.CharField(widget=forms.HiddenInput, required=False)

    def rows(self) -> list[str]:
        """A divider such as `* * *` becomes a blank line, and so begins a stanza."""
        return fences.remove(plain_text(self.cleaned_data.get("sentences", ""))).text.split("\n")

    def lines(self) -> list[str]:
        return self.rows()

    def clean(self) -> None:
        columns = {"sentence_column": "1", "hint_column": "2", "exact": True}
        further = list(range(3, MAX_COLUMNS + 1))
        box = with_typed_tabs("\n".join(self.lines()))
        self.cleaned_data |= columns | {"answer_columns": further, "sentences": box}
        super().clean()


class ParagraphForm(EditForm):
    """For a class. A paragraph is split into lines, unless it is a line of the text already."""

    def __init__(self, old: Content, posted: Any, **options: Any) -> None:
        super().__init__(posted, **options)
        self.kept = old.route.sentences

    def lines(self) -> list[str]:
        rows = self.rows()
        is_alone = sum(bool(row.strip()) for row in rows) == 1

        def split(row: str) -> list[str]:
            is_settled = row.strip() in self.kept or "\t" in with_typed_tabs(row).strip()
            return [row] if is_settled or not row.strip() else cutting.to_learn(row, is_alone)

        return [line for row in rows for line in split(row)]


class DateForm(forms.Form):
    ready_by = DayField(_("Know it by, if there is a date"))

    def __init__(self, today: date, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.today = today

    def clean_ready_by(self) -> date | None:
        ready_by: date | None = self.cleaned_data["ready_by"]
        if ready_by and ready_by < self.today:
            raise forms.ValidationError(_("That date has passed. Choose today, or a later day."))
        return ready_by


class ReminderForm(forms.Form):
    at = forms.TimeField(
        label=_("Time of day"), initial=time(18), widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )


def fields_of(content: Content) -> dict[str, Any]:
    return fields_for(Plan(content.route, step=content.first_step)) | {
        "sentences": as_written(content),
        "order": orders.FIXED if content.is_ordered else orders.ANY,
    }


def as_written(content: Content) -> str:
    """As it would be pasted: with tabs before hints and other answers, and blank lines."""
    route, rows = content.route, []
    for line, text in enumerate(route.sentences):
        rows += [""] if line in content.stanzas else []
        rows.append("\t".join([text, route.hint(line), *route.further_answers(line)]).rstrip("\t"))
    return "\n".join(rows)
