from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.shell.forms import DayField


class PeriodForm(forms.Form):
    """The dates of a report. Either may be left open."""

    start = DayField(_("From"))
    end = DayField(_("To"))

    def clean(self) -> None:
        start, end = self.cleaned_data.get("start"), self.cleaned_data.get("end")
        if start and end and end < start:
            self.add_error("end", gettext("The last day comes before the first."))
