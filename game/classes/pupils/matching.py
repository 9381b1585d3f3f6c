"""Which of a register's people are in the class already."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.classes.pupils import ids, names
from game.classes.pupils.pasted_names import Person
from game.models import Pupil


class _Marks(NamedTuple):
    """What someone is known by, worked out once, for everyone is compared with everyone."""

    school_id: str
    id_key: str
    exact: set[str]
    legal: frozenset[str]
    loose: frozenset[str]
    words: set[str]


def already_present(people: Sequence[Person], pupils: Sequence[Pupil]) -> dict[int, Pupil]:
    """Pair each pupil with at most one place in `people`, by the surest test that fits."""
    listed = dict(enumerate(map(_of_person, people)))
    unpaired = {pupil: _of_pupil(pupil) for pupil in pupils}
    pairs = {}
    for matches in _TESTS:
        for at, person in list(listed.items()):
            if pupil := next(
                (each for each, its in unpaired.items() if matches(person, its)), None
            ):
                pairs[at] = pupil
                del listed[at], unpaired[pupil]
    return pairs


def is_named_otherwise(person: Person, pupil: Pupil) -> bool:
    """Whether nothing but the ID says that they are one."""
    one, other = _of_person(person), _of_pupil(pupil)
    return not (one.words & other.words or _has_name(one, other))


def other_name_keys(person: Person) -> list[str]:
    """What is stored of someone with two names, so that either of them is known again."""
    return sorted(_of_person(person).loose) if person.legal_name else []


def _of_person(person: Person) -> _Marks:
    legal = person.legal_name or person.name
    return _Marks(
        person.school_id,
        ids.key(person.school_id),
        exact={names.key(legal)},
        legal=names.loose_keys(legal),
        loose=names.loose_keys(legal) | names.loose_keys(person.name),
        words=names.words(f"{person.name} {legal}"),
    )


def _of_pupil(pupil: Pupil) -> _Marks:
    shown, others = names.loose_keys(names.without_count(pupil.name)), pupil.other_name_keys
    return _Marks(
        pupil.school_id,
        ids.key(pupil.school_id),
        exact={pupil.name_key, pupil.first_name_key},
        legal=frozenset(others) - shown or shown,
        loose=shown.union(others),
        words=names.words(pupil.name),
    )


def _has_name(person: _Marks, pupil: _Marks) -> bool:
    return bool(person.exact & pupil.exact or person.loose & pupil.loose)


def _has_id(person: _Marks, pupil: _Marks) -> bool:
    return bool(person.id_key) and person.id_key == pupil.id_key


def _may_be(person: _Marks, pupil: _Marks) -> bool:
    """Two IDs of one kind mean two people. An email address and a number say nothing."""
    return not ids.are_of_one_kind(person.school_id, pupil.school_id)


_TESTS: list[Callable[[_Marks, _Marks], object]] = [
    lambda person, pupil: _has_id(person, pupil) and _has_name(person, pupil),
    lambda person, pupil: _has_id(person, pupil) and person.school_id == pupil.school_id,
    lambda person, pupil: _has_id(person, pupil) and person.words & pupil.words,
    lambda person, pupil: person.exact & pupil.exact and _may_be(person, pupil),
    lambda person, pupil: person.legal & pupil.legal and _may_be(person, pupil),
    lambda person, pupil: person.loose & pupil.loose and _may_be(person, pupil),
]
