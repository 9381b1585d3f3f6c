"""Helpers for the forms that read a move."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from game.shell.refusal import Refused


def choice_field(values: Iterable[object], **options: Any) -> forms.ChoiceField:
    """Its choices are a callable, because every new form makes a deep copy of a list of them."""
    choices = [(str(value), str(value)) for value in values]
    return forms.ChoiceField(choices=lambda: choices, **options)


def clean_or_refuse(form: forms.Form) -> dict[str, Any]:
    """Return a bound form's cleaned data, or raise Refused with its first error."""
    if form.is_valid():
        return form.cleaned_data
    name, faults = next(iter(form.errors.items()))
    details = {"field": form[name].label if name in form.fields else "", "fault": faults[0]}
    raise Refused(_("That move was not counted. %(field)s: %(fault)s") % details)
