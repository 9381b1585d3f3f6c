"""Setting a unit: from a file, or from last year's class."""

from datetime import date

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.classes.forms.tasks import AsksAboutThePast, ForClasses
from game.classes.tasks.setting import Planned
from game.classes.units import Unit, files
from game.limits import MAX_UNIT_BYTES
from game.lists.forms import TitleField
from game.shell.forms import DayField
from game.shell.refusal import Refused


class FirstDayForm(AsksAboutThePast):
    first = DayField(_("The day on which its first task opens"))

    def clean_first(self) -> date:
        first: date = self.cleaned_data["first"] or self.today
        if first < self.today:
            raise forms.ValidationError(
                gettext("That date has passed. Choose today, or a later day.")
            )
        return first

    def tasks_of(self, unit: Unit) -> list[Planned]:
        """Raises Refused."""
        tasks = unit.starting(self.cleaned_data["first"])
        for task in tasks:
            try:
                self.fields["first"].validate(task.due_on or task.opens_on)
            except forms.ValidationError as error:
                raise Refused(error.messages[0]) from None
        return tasks


class UploadForm(ForClasses, FirstDayForm):
    unit = forms.FileField(
        label=_("The unit’s file"),
        widget=forms.FileInput({"accept": ".json, .txt, application/json"}),
        error_messages={
            "required": _("Choose the unit’s file."),
            "empty": _("That file is empty."),
        },
    )

    def clean_unit(self) -> Unit:
        try:
            return files.read(self.cleaned_data["unit"].read(MAX_UNIT_BYTES + 1))
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


class NextYearForm(FirstDayForm):
    title = TitleField(_("Name of the new class, which pupils see too"))
    archives = forms.BooleanField(label=_("Archive this class"), required=False)

    def clean_title(self) -> str:
        if not (title := self.cleaned_data["title"].strip()):
            raise forms.ValidationError(gettext("Give the class a name, such as “7B French”."))
        return str(title)
