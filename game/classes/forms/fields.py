from collections.abc import Callable
from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.shell.refusal import Refused

NAME_BOX = {"autocomplete": "off", "spellcheck": "false", "dir": "auto"}
FIRST_YEAR, LAST_YEAR = 2000, 2100


class RuleField(forms.Field):
    """A text field that is cleaned by a function of the rules, which may raise Refused."""

    def __init__(self, read: Callable[[str], Any], **options: Any) -> None:
        super().__init__(**options)
        self.read = read

    def clean(self, value: str | None) -> Any:
        try:
            return self.read(value or "") if self.required or (value or "").strip() else ""
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


class DueField(forms.DateField):
    def __init__(self) -> None:
        super().__init__(
            label=_("Due date, if there is one"),
            required=False,
            input_formats=["%Y-%m-%d"],  # 03/04/2027 is two different days.
            widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
            error_messages={"invalid": _("That is not a date. Write it like 2027-01-31.")},
        )

    def validate(self, value: date | None) -> None:
        if value and not FIRST_YEAR <= value.year <= LAST_YEAR:
            message = gettext("The year must be from %(first)d to %(last)d.")
            raise forms.ValidationError(message % {"first": FIRST_YEAR, "last": LAST_YEAR})
