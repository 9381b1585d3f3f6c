from collections.abc import Sequence
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.classes.forms.fields import NAME_BOX, RuleField
from game.classes.pupils import names, pasted_names
from game.classes.pupils.people import Person
from game.lists.forms import TitleField
from game.models import Classroom
from game.sentence.events import CLASSIC_STUDY_MS, STUDY_MS
from game.sentence.forms import STUDY_NAMES
from game.sentence.summaries import study_time
from game.shell.today import zone_names

JOINING = {
    Classroom.Joining.OPEN: _("Anyone with the code"),
    Classroom.Joining.LISTED: _("Only names on the list"),
    Classroom.Joining.CLOSED: _("Nobody new"),
}


def _zones() -> list[tuple[str, str]]:
    named = [(name, name.replace("_", " ")) for name in sorted(zone_names())]
    return [("", gettext("The site’s own")), *named]


class SettingsForm(forms.Form):
    title = TitleField(_("Name of the class, which pupils see too"))
    joining = forms.ChoiceField(label=_("Who can join"), choices=JOINING)
    # Not `zone`, which requests.js sets to the browser's own in every post.
    class_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("A due day ends at midnight here."),
        choices=_zones,
        required=False,
    )
    has_review = forms.BooleanField(
        label=_("Bring back each pupil’s missed sentences, as a daily review"), required=False
    )


class PupilForm(forms.Form):
    name = RuleField(
        partial(names.read, most=names.MAX_LISTED),
        label=_("Name"),
        widget=forms.TextInput(NAME_BOX | {"autofocus": True}),
    )
    school_id = forms.CharField(
        label=_("ID, if there is one"),
        max_length=pasted_names.MAX_ID,
        required=False,
        widget=forms.TextInput(NAME_BOX),
    )


def _study_times() -> list[tuple[str, str]]:
    longer = STUDY_MS[STUDY_MS.index(CLASSIC_STUDY_MS) + 1 :]
    return [
        ("", gettext("As each task has it")),
        *((STUDY_NAMES[e], study_time(e)) for e in longer),
    ]


class SupportForm(forms.Form):
    least_study = forms.ChoiceField(
        label=_("Study time, at least"), choices=_study_times, required=False
    )
    has_close_spellings = forms.BooleanField(
        label=_("Close spellings and accents are shown, but count as right"), required=False
    )


class MergeForm(forms.Form):
    kept = forms.TypedChoiceField(label=_("The same person as"), coerce=int)

    def __init__(self, others: Sequence[Person], data: Any = None) -> None:
        super().__init__(data)
        choices = [(person.pk, person.name) for person in others]
        self["kept"].field.choices = [("", ""), *choices]  # type: ignore[attr-defined]
