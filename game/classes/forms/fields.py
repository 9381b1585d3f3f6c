from collections.abc import Callable
from typing import Any

from django import forms

from game.shell.refusal import Refused

NAME_BOX = {"autocomplete": "off", "spellcheck": "false", "dir": "auto"}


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
