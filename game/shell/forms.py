"""Helpers for reading a post, and for sending it again."""

from collections.abc import Collection, Iterable, Mapping
from datetime import date
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.shell.refusal import Refused

FIRST_YEAR, LAST_YEAR = 2000, 2100
PASSPHRASE = "passphrase"  # The one field that no page ever repeats.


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


class DayField(forms.DateField):
    def __init__(self, label: Any) -> None:
        super().__init__(
            label=label,
            required=False,
            input_formats=["%Y-%m-%d"],  # 03/04/2027 is two different days.
            widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
            error_messages={
                "invalid": gettext_lazy("That is not a date. Write it like 2027-01-31.")
            },
        )

    def validate(self, value: date | None) -> None:
        if value and not FIRST_YEAR <= value.year <= LAST_YEAR:
            message = _("The year must be from %(first)d to %(last)d.")
            raise forms.ValidationError(message % {"first": FIRST_YEAR, "last": LAST_YEAR})


def clean_or_refuse(form: forms.Form) -> dict[str, Any]:
    """Return a bound form's cleaned data, or raise Refused with its first error."""
    if form.is_valid():
        return form.cleaned_data
    name, faults = next(iter(form.errors.items()))
    details = {"field": form[name].label if name in form.fields else "", "fault": faults[0]}
    raise Refused(_("That move was not counted. %(field)s: %(fault)s") % details)


def read_move(form: type[forms.Form], posted: Mapping[str, Any]) -> dict[str, Any]:
    """The same for a form of plain fields, but without copying them unless one has a fault."""
    try:
        return {name: field.clean(posted.get(name)) for name, field in form.base_fields.items()}
    except forms.ValidationError:
        return clean_or_refuse(form(posted))


def first_error(form: forms.Form) -> str:
    return str(next(iter(form.errors.values()))[0])


def as_hidden(posted: QueryDict, but: Collection[str] = ()) -> list[tuple[str, str]]:
    """Return a post's fields for a form that sends it again. A name may have several values."""
    left_out = {*but, PASSPHRASE}
    fields = ((name, value) for name, values in posted.lists() for value in values)
    return [(name, value.replace("\0", "")) for name, value in fields if name not in left_out]
