"""The box for a register, and the ticks and choices of its preview."""

import hashlib
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.classes.pupils import pasted_names
from game.classes.pupils.pasted_names import Choices, Register, Role
from game.lists.forms import TitleField
from game.shell.refusal import Refused

BOX = forms.Textarea({"rows": 5, "dir": "auto", "spellcheck": "false", "data-takes-tables": True})
HELP = _(
    "One on each line, or a table from a spreadsheet or your school’s system, with its headings. "
    "Only names and IDs are kept."
)
ROLES = {
    Role.NOTHING: _("Nothing"),
    Role.NAME: _("Name"),
    Role.FIRST: _("First name"),
    Role.LAST: _("Surname"),
    Role.PREFERRED: _("Preferred name"),
    Role.PREFERRED_LAST: _("Preferred surname"),
    Role.ID: _("ID"),
}
COLUMN = "column-"


class NamesForm(forms.Form):
    """The preview has up to 800 ticks and choices, so they are read here without a field each."""

    roster = forms.Field(label=_("Pupils’ names"), help_text=HELP, widget=BOX, required=False)

    data: QueryDict
    register: Register | None = None  # Cleaning reads it, unless the paste is refused.
    may_be_empty = False

    @property
    def is_from_preview(self) -> bool:
        return "stamp" in self.data

    @property
    def is_settled(self) -> bool:
        """Whether the names may be stored: they are plain, or the teacher has said Yes to them."""
        if self.is_from_preview:
            return "confirmed" in self.data and (self._is_unedited() or not self.register)
        return self.register is None or self.register.is_plain

    @property
    def needs_preview(self) -> bool:
        return self.register is not None and (self.is_from_preview or not self.register.is_plain)

    def clean_roster(self) -> str:
        pasted: str = self.cleaned_data["roster"] or ""
        if self.may_be_empty and not pasted.strip():
            return ""
        choices = self._choices() if self._is_unedited() else None
        try:
            self.register = pasted_names.read(pasted, choices)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None
        if choices:
            try:
                _check(self.register, choices)
            except Refused as refusal:
                self.add_error(None, str(refusal))
        return pasted

    def shown(self) -> dict[str, str]:
        """The preview's hidden fields, by which the next post tells what was changed."""
        assert self.register
        columns = [each for table in self.register.columns for each in table]
        entries = enumerate(self.register.entries)
        return {
            "stamp": self._stamp(),
            "left_out": " ".join(str(at) for at, entry in entries if entry.reason),
            "roles": " ".join(f"{each.key}:{each.role}" for each in columns),
        }

    def _stamp(self) -> str:
        """Names the paste. A browser may change how its lines end."""
        text = "\n".join(self.data.get("roster", "").splitlines()).lstrip("\n").rstrip()
        return hashlib.sha256(ascii(text).encode()).hexdigest()[:32]

    def _is_unedited(self) -> bool:
        """Ticks and choices belong to the paste that was shown, and to no other."""
        return self.data.get("stamp") == self._stamp()

    def _choices(self) -> Choices:
        shown = dict(each.partition(":")[::2] for each in self.data.get("roles", "").split())
        sent = {key: self.data.get(COLUMN + key, role) for key, role in shown.items()}
        roles = {key: Role(role) for key, role in sent.items() if role in ROLES}
        return Choices(
            ticked=_numbers(self.data.getlist("keep")),
            left_out=_numbers(self.data.get("left_out", "").split()),
            roles=roles,
            changed={key for key, role in roles.items() if role != shown[key]},
        )


class NewClassForm(NamesForm):
    title = TitleField(_("Name of the class, which pupils see too"))

    may_be_empty = True

    def __init__(self, data: Any = None) -> None:
        super().__init__(data)
        self.fields["roster"].label = gettext("Pupils’ names, if you like")

    def clean_title(self) -> str:
        if not (title := self.cleaned_data["title"].strip()):
            raise forms.ValidationError(gettext("Give the class a name, such as “7B French”."))
        return str(title)


def _numbers(sent: list[str]) -> set[int]:
    return {int(each) for each in sent if each.isdecimal() and len(each) < 6}


def _check(register: Register, choices: Choices) -> None:
    if any(sum(each.role == Role.ID for each in table) > 1 for table in register.columns):
        raise Refused(gettext("Choose only one column for the IDs."))
    if not register.people:
        raise Refused(gettext("Choose the column that has the names, and tick at least one pupil."))
    for at, entry in enumerate(register.entries):
        if at in choices.ticked and not entry.person:
            message = gettext("Line %d gives no name that can be kept, so it has been unticked.")
            raise Refused(message % entry.row.number)
    pasted_names.ensure_room(register.people)
