"""Support for one pupil: more study time, and close spellings counted as right."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from game.models import Pupil
from game.sentence.events import STUDY_MS
from game.sentence.forms import STUDY_CHOICES, STUDY_NAMES
from game.sentence.routes import Route
from game.sentence.summaries import study_time


class Support(NamedTuple):
    """Its fields are a `Pupil`'s."""

    least_study: str = ""
    has_close_spellings: bool = False
    chosen_study: str = ""

    @classmethod
    def of(cls, pupil: Pupil) -> "Support":
        return cls(*(getattr(pupil, name) for name in cls._fields))

    def least_ms(self, study_ms: int | None) -> int | None:
        return _longer(study_ms, self.least_study)

    def offered_ms(self, study_ms: int | None) -> int | None:
        return _longer(self.least_ms(study_ms), self.chosen_study)

    def applied_to(self, route: Route) -> Route:
        return route.with_close_spellings() if self.has_close_spellings else route

    @property
    def in_words(self) -> str:
        """For teachers. It leaves out the pupil's own choice."""
        parts = [study_time(STUDY_CHOICES[self.least_study])] if self.least_study else []
        return " · ".join(parts + [_("Close spellings count")] * self.has_close_spellings)


def remember_choice(pupil: Pupil, study_ms: int | None, tasks_ms: int | None) -> None:
    """Going back to the least that is offered forgets the choice."""
    support = Support.of(pupil)
    if study_ms != support.offered_ms(tasks_ms):
        pupil.chosen_study = "" if study_ms == support.least_ms(tasks_ms) else STUDY_NAMES[study_ms]
        Pupil.objects.filter(pk=pupil.pk).update(chosen_study=pupil.chosen_study)


def _longer(study_ms: int | None, name: str) -> int | None:
    return max(study_ms, STUDY_CHOICES.get(name, study_ms), key=STUDY_MS.index)
