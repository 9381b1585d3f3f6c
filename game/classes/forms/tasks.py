"""A task's title and dates, and the classes that it is set for."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.classes import codes, titles
from game.lists.forms import TitleField
from game.models import Classroom, Task
from game.people import browsers, teachers
from game.shell import today, words
from game.shell.forms import DayField

OPENS, DUE = _("Opens on, if not at once"), _("Due date, if there is one")
LONG_AGO = timedelta(days=31)  # An opening day before this has the wrong year, most likely.
BACKWARDS = _("It would be due before it opens. Change one of the two dates.")


class AsksAboutThePast(forms.Form):
    """A due date that has passed is an easy slip in January, so it takes a Yes."""

    past: str = ""  # The dates that are being asked about, as that Yes posts them.

    def __init__(self, request: HttpRequest, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        self.today = today.today(request)

    def ask_about(
        self, opening_days: Iterable[date | None], due_dates: Iterable[date | None]
    ) -> None:
        long_ago = {each for each in opening_days if each and each < self.today - LONG_AGO}
        past = sorted(long_ago | {each for each in due_dates if each and each < self.today})
        named = " ".join(map(str, past))
        if past and not self.errors and self.data.get("past") != named:
            self.past, days = named, gettext(", ").join(map(words.day, past))
            self.add_error(None, gettext("That date has passed: %s. Did you mean it?") % days)


class TitleAndDatesForm(AsksAboutThePast):
    title = TitleField(_("Title"))
    opens = DayField(OPENS)
    due = DayField(DUE)

    def clean(self) -> None:
        opens, due = self.cleaned_data.get("opens"), self.cleaned_data.get("due")
        if opens and due and due < opens:
            self.add_error("due", BACKWARDS)
        changed = self.changed_data
        self.ask_about([opens] if "opens" in changed else [], [due] if "due" in changed else [])


class TaskForm(TitleAndDatesForm):
    is_hidden = forms.BooleanField(label=_("Hidden from pupils"), required=False)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["title"].widget.attrs["autofocus"] = True


class SetAgainForm(TitleAndDatesForm):
    lines = forms.Field(
        widget=forms.MultipleHiddenInput,
        error_messages={"required": _("Tick at least one sentence.")},
    )


class ForClasses(AsksAboutThePast):
    """Only the classes that the browser teaches can be ticked, and none that is archived."""

    classes = forms.MultipleChoiceField(
        error_messages={
            "required": _("Tick at least one class."),
            "invalid_choice": _("A class that was ticked is no longer open in this browser."),
        }
    )

    def __init__(self, request: HttpRequest, *args: Any, **options: Any) -> None:
        super().__init__(request, *args, **options)
        taught = teachers.taught_by(browsers.of(request)).filter(is_archived=False).order_by("-pk")
        self.taught = {codes.shown(each.code): each for each in taught}
        choices = [(code, titles.of_class(each)) for code, each in self.taught.items()]
        self["classes"].field.choices = choices  # type: ignore[attr-defined]
        if len(self.taught) == 1:
            self.initial["classes"] = list(self.taught)

    def clean_classes(self) -> list[Classroom]:
        return [self.taught[code] for code in dict.fromkeys(self.cleaned_data["classes"])]


class SetTaskForm(ForClasses, TitleAndDatesForm):
    pass


class DatesForm(AsksAboutThePast):
    """Every task's dates. Only those that were changed on this page are saved."""

    def __init__(self, request: HttpRequest, data: Any, tasks: Iterable[Task]) -> None:
        super().__init__(request, data)
        self.tasks = list(tasks)
        for task in self.tasks:
            opens, due, was = self._names(task)
            self.fields |= {opens: DayField(OPENS), due: DayField(DUE)}
            self.fields[was] = forms.CharField(widget=forms.HiddenInput, required=False)
            self.initial[opens], self.initial[due] = task.opens_on, task.due_on
            self.initial[was] = _as_text(task.opens_on, task.due_on)

    @property
    def rows(self) -> list[tuple[Task, list[forms.BoundField]]]:
        return [(task, [self[name] for name in self._names(task)]) for task in self.tasks]

    def moves(self) -> Iterator[tuple[Task, date | None, date | None]]:
        for task in self.tasks:
            opens, due, was = map(self.cleaned_data.get, self._names(task))
            if was and was != _as_text(opens, due):
                yield task, opens, due

    def clean(self) -> None:
        moves = list(self.moves())
        for task, opens, due in moves:
            if opens and due and due < opens:
                self.add_error(self._names(task)[1], BACKWARDS)
        self.ask_about(
            (opens for task, opens, _due in moves if opens != task.opens_on),
            (due for task, _opens, due in moves if due != task.due_on),
        )

    def _names(self, task: Task) -> list[str]:
        return [f"{name}-{task.number}" for name in ("opens", "due", "was")]


def _as_text(opens: date | None, due: date | None) -> str:
    return f"{opens} {due}"
