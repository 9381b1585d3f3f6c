"""A class's pupils, as a teacher's pages list them."""

from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.classes.pupils import names
from game.classes.pupils.support import Support
from game.models import Classroom, Pupil


class Person(NamedTuple):
    pk: int
    name: str
    school_id: str
    number: int
    is_claimed: bool
    added_at: datetime
    support: Support | None  # None while names are hidden, for it could tell who this is.


STORED = Person._fields[:-1]


def in_order(classroom: Classroom, hides_names: bool = False) -> list[Person]:
    """Sorted by name, so that a list is never a ranking. Hidden names go by their numbers."""
    rows = classroom.pupils.values_list(*STORED, *Support._fields)
    people = [Person._make([*row[: len(STORED)], Support(*row[len(STORED) :])]) for row in rows]
    if not hides_names:
        return sorted(people, key=lambda person: names.in_order(person.name))
    return sorted(map(_hidden, people), key=lambda person: person.number)


def as_person(pupil: Pupil, hides_names: bool = False) -> Person:
    person = Person._make([*(getattr(pupil, field) for field in STORED), Support.of(pupil)])
    return _hidden(person) if hides_names else person


def _hidden(person: Person) -> Person:
    return person._replace(name=_("Pupil %d") % person.number, school_id="", support=None)
