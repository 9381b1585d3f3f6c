"""Reads which experiment is meant, and an instructor's own."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.detection import setup
from game.detection.forms import fresh_seed
from game.detection.lab.forms import CustomForm
from game.experiments import designs
from game.experiments.designs import Design, SquaresDesign, WordsDesign
from game.lists.forms import ListForm
from game.sentence import list_links
from game.sentence.events import Plan
from game.sentence.routes import Route
from game.shell.refusal import Refused

STUDY_S = (2, 4, 6, 8, 12)
FIELDS = ("experiment", "a", "b", "route", "seconds")  # Together they name any design.


def read_design(data: QueryDict) -> Design[Any]:
    """Raises Refused."""
    name = data.get("experiment", "")
    if name in designs.READY:
        return designs.ready(name, fresh_seed())
    if name == "setups":
        return SquaresDesign.of(*(setup.parse(data.get(each, "")[:200]) for each in "ab"))
    if name == "list" and data.get("seconds", "") in map(str, STUDY_S):
        route = list_links.read_link(data.get("route", "")).route
        return WordsDesign.of(route, 1000 * int(data.get("seconds", "")))
    raise Refused(gettext("That is not one of this site’s experiments. Choose one from the list."))


class ConditionForm(CustomForm):
    """The Lab's form, less what an experiment decides."""

    def __init__(self, data: QueryDict | None, letter: str, **initial: object) -> None:
        super().__init__(data, prefix=letter.lower(), initial=initial)
        self.letter = letter
        for name in ("seed", "feedback", "palette"):
            del self.fields[name]
        self.fields["per_size"].help_text = help_text = _("Even; 8 to 120 in all")
        self.fields["per_size"].error_messages |= {"invalid": help_text, "required": help_text}

    def clean(self) -> None:
        self.cleaned_data |= {"seed": 0, "feedback": "end", "palette": setup.Palette.CLASSIC}


class OwnListForm(ListForm):
    seconds = forms.TypedChoiceField(
        label=_("Seconds on screen"), choices=[(each, each) for each in STUDY_S], coerce=int
    )

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        pasted = self.cleaned_data["plan"].route
        sentences = tuple(map(pasted.shown, range(len(pasted.sentences))))
        code = list_links.write_link(Plan(Route("own", sentences, language=pasted.language)))
        try:
            if len(code) > list_links.MAX_LINK:
                raise Refused(gettext("That is too much text for one experiment. Leave some out."))
            WordsDesign.of(list_links.read_link(code).route)
        except Refused as refusal:
            self.add_error("sentences", str(refusal))
        self.cleaned_data["code"] = code
