from functools import partial

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.classes import codes
from game.classes.forms.fields import NAME_BOX, RuleField
from game.classes.pupils import joining, names
from game.models import Classroom, moves
from game.shell.refusal import Refused

CODE_BOX = {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}


class JoinForm(forms.Form):
    code = RuleField(codes.read, label=_("Class code"), widget=forms.TextInput(CODE_BOX))
    name = forms.Field(required=False, widget=forms.TextInput(NAME_BOX))
    carry_on = RuleField(
        partial(codes.read, length=codes.CARRY_ON_LENGTH),
        label=_("Your carry-on code"),
        required=False,
        widget=forms.TextInput(CODE_BOX),
    )

    classroom: Classroom | None = None  # Cleaning the code finds it.

    def clean_code(self) -> str:
        [self.classroom] = moves.CLASSROOM.first(code=self.cleaned_data["code"])
        if self.classroom is None:
            message = gettext("No class has that code. Check it: the class may have been deleted.")
            raise forms.ValidationError(message, code="unknown")
        return str(self.classroom.code)

    def clean_name(self) -> str:
        typed = self.cleaned_data["name"] or ""
        if self.classroom is None:  # One thing at a time.
            return ""
        if self.data.get("carry_on") and not typed.strip():
            raise forms.ValidationError(gettext("Type your name too, as well as the code."))
        is_short = len(typed) <= names.MAX_LENGTH
        most = names.MAX_LENGTH if is_short else joining.longest_name(self.classroom)
        try:
            return names.read(typed, most)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None
