import unicodedata
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game.sentence import list_links
from game.sentence.marking.forgiving.characters import visible
from game.sentence.marking.wordings import MAX_WORDINGS

BOX = {"dir": "auto", "autocomplete": "off", "rows": 2}


class LineField(forms.CharField):
    """One line of a list. A line break in it is a space."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=list_links.MAX_LENGTH, widget=forms.Textarea(BOX), **options)

    def clean(self, value: Any) -> str:
        return _tidy(super().clean(value))


class LineForm(forms.Form):
    stamp = forms.CharField(widget=forms.HiddenInput, required=False)
    text = LineField(label=_("Sentence"))
    hint = LineField(label=_("Hint"), required=False)
    answers = forms.CharField(
        label=_("Other right answers, one on each line"),
        required=False,
        max_length=MAX_WORDINGS * (list_links.MAX_LENGTH + 2),
        widget=forms.Textarea(BOX),
    )

    def clean_answers(self) -> tuple[str, ...]:
        lines = map(_tidy, self.cleaned_data["answers"].splitlines())
        return tuple(dict.fromkeys(filter(None, lines)))


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", visible(list_links.CONTROL.sub(" ", text)))
