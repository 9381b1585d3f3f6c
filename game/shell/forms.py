"""Helpers for reading a post, and for sending it again."""

from collections.abc import Collection, Iterable
from typing import Any

from django import forms
from django.http import QueryDict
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


def first_error(form: forms.Form) -> str:
    return str(next(iter(form.errors.values()))[0])


def as_hidden(posted: QueryDict, but: Collection[str] = ()) -> list[tuple[str, str]]:
    """Return a post's fields for a form that sends it again. A name may have several values."""
    fields = ((name, value) for name, values in posted.lists() for value in values)
    return [(name, value.replace("\0", "")) for name, value in fields if name not in but]
