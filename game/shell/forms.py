"""Helpers for the forms that read a move."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from game.shell.refusal import Refused


class OneOf(forms.Field):
    """A ChoiceField for values that are never rendered, and so much cheaper for a form to copy."""

    default_error_messages = forms.ChoiceField.default_error_messages

    def __init__(self, values: Iterable[object], **options: Any) -> None:
        super().__init__(**options)
        self.values = {str(value) for value in values}

    def to_python(self, value: object) -> str:
        return "" if value in self.empty_values else str(value)

    def validate(self, value: str) -> None:
        super().validate(value)
        if value and value not in self.values:
            message = self.error_messages["invalid_choice"]
            raise forms.ValidationError(message, code="invalid_choice", params={"value": value})


def clean_or_refuse(form: forms.Form) -> dict[str, Any]:
    """Return a bound form's cleaned data, or raise Refused with its first error."""
    if form.is_valid():
        return form.cleaned_data
    name, faults = next(iter(form.errors.items()))
    details = {"field": form[name].label if name in form.fields else "", "fault": faults[0]}
    raise Refused(_("That move was not counted. %(field)s: %(fault)s") % details)
