"""The teacher's changes to who is in a class."""

import secrets
from collections.abc import Collection, Sequence

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from game.classes import codes
from game.classes.locks import locked
from game.classes.pupils import names
from game.classes.pupils.pasted_names import Person
from game.limits import MAX_PUPILS
from game.models import Classroom, Play, Pupil, Sitting
from game.people import private_links
from game.shell import database, traces
from game.shell.refusal import Refused


def new_pupil(classroom: Classroom, name: str, numbers: Collection[int]) -> Pupil:
    """Return an unsaved pupil. `numbers` are those that others in the class go by."""
    if len(numbers) >= MAX_PUPILS:
        raise Refused(_("This class is full: the most is %d people.") % MAX_PUPILS)
    # Drawn at random, for the alphabet, or who joined first, would give hidden names away.
    free = set(range(1, 100)).difference(numbers) or set(range(100, 1000)).difference(numbers)
    return Pupil(
        classroom=classroom,
        name=name,
        name_key=names.key(name),
        first_name_key=names.key(name),
        number=secrets.choice(list(free)),
        added_at=timezone.now(),
        carry_on=codes.new(codes.CARRY_ON_LENGTH),
        slip=private_links.new_secret(),
    )


def add(classroom: Classroom, people: Sequence[Person]) -> dict[Person, Pupil]:
    """Add those who are not in the class yet, and return them with their pupils."""
    with locked(classroom):
        present = list(classroom.pupils.order_by("pk"))
        known = _already_present(people, present)
        for person, pupil in known.items():
            pupil.is_listed, pupil.school_id = True, pupil.school_id or person.school_id
        Pupil.objects.bulk_update(known.values(), ["is_listed", "school_id"])

        numbers, taken = {each.number for each in present}, {each.name_key for each in present}
        added = {}
        for person in people:
            if person not in known:
                pupil = added[person] = new_pupil(classroom, _free(person.name, taken), numbers)
                pupil.school_id, pupil.is_listed, pupil.is_claimed = person.school_id, True, False
                numbers.add(pupil.number)
                taken.add(pupil.name_key)
        if added:
            database.ensure_room()
            Pupil.objects.bulk_create(added.values())
    return added


def change(pupil: Pupil, name: str, school_id: str) -> None:
    classroom = pupil.classroom
    with locked(classroom):
        pupil.refresh_from_db()
        if classroom.pupils.filter(name_key=names.key(name)).exclude(pk=pupil.pk).exists():
            raise Refused(_("Someone else in this class has that name."))
        pupil.name, pupil.name_key, pupil.school_id = name, names.key(name), school_id
        pupil.save(update_fields=["name", "name_key", "school_id"])


def replace_code(pupil: Pupil, frees_name: bool = False) -> None:
    """Shut out whoever got in with the old code or slip. A freed name can be claimed again."""
    with locked(pupil.classroom):
        pupil.refresh_from_db()
        pupil.carry_on, pupil.slip = codes.new(codes.CARRY_ON_LENGTH), private_links.new_secret()
        pupil.wrong_tries = 0
        pupil.is_claimed = pupil.is_claimed and not frees_name
        pupil.save(update_fields=["carry_on", "slip", "wrong_tries", "is_claimed"])
        pupil.former_names.all().delete()
        pupil.seats.update(pupil=None, is_shut_out=True)


def merge(extra: Pupil, kept: Pupil) -> None:
    """Make two names one person, under the name of `kept`."""
    with locked(kept.classroom):
        extra.refresh_from_db()
        kept.refresh_from_db()
        _merge_plays(extra, kept)
        _merge_reviews(extra, kept)
        extra.seats.update(pupil=kept, joined_at=None)
        extra.former_names.update(pupil=kept)
        for name_key in {extra.name_key, extra.first_name_key}:
            kept.former_names.create(
                former_pk=extra.pk, name_key=name_key, carry_on=extra.carry_on, slip=extra.slip
            )
        kept.school_id = kept.school_id or extra.school_id
        kept.is_listed = kept.is_listed or extra.is_listed
        kept.is_claimed = kept.is_claimed or extra.is_claimed
        kept.added_at = min(kept.added_at, extra.added_at)
        kept.save()
        extra.delete()
        traces.erase()


def remove(pupil: Pupil) -> None:
    with locked(pupil.classroom):
        pupil.delete()
        traces.erase()


def plays_that_stay(extra: Pupil, kept: Pupil) -> dict[int, int]:
    """For each task, the play that went further. Of two that are level, the earlier stays."""
    best_last = Play.objects.filter(pupil__in=[extra, kept]).order_by(
        F("finished_at").desc(nulls_first=True), "done", F("started_at").desc(nulls_first=True)
    )
    return dict(best_last.values_list("task", "pk"))


def _merge_plays(extra: Pupil, kept: Pupil) -> None:
    plays = Play.objects.filter(pupil__in=[extra, kept])
    # This makes a move in flight wait, and then be judged against the play that was kept.
    plays.update(revision=F("revision") + 1)
    plays.exclude(pk__in=plays_that_stay(extra, kept).values()).delete()
    plays.update(pupil=kept)


def _merge_reviews(extra: Pupil, kept: Pupil) -> None:
    """Their cards have come with their plays, which leaves the days on which they practised."""
    if sittings := list(Sitting.objects.filter(pupil__in=[extra, kept])):
        days = sorted({day for each in sittings for day in each.days})
        one = min(sittings, key=lambda each: each.pupil_id != kept.pk)
        Sitting.objects.filter(pk=one.pk).update(pupil=kept, days=days, revision=F("revision") + 1)


def _already_present(people: Sequence[Person], pupils: list[Pupil]) -> dict[Person, Pupil]:
    """Pair each pupil with at most one of the people, by the surest test that fits."""
    keys = {person: names.key(person.name) for person in people}

    def same_name(person: Person, pupil: Pupil) -> bool:
        return keys[person] in (pupil.name_key, pupil.first_name_key) and _may_be(person, pupil)

    def same_id(person: Person, pupil: Pupil) -> bool:
        return bool(person.school_id) and person.school_id == pupil.school_id

    def like_name(person: Person, pupil: Pupil) -> bool:
        return _may_be(person, pupil) and names.are_alike(person.name, uncounted[pupil])

    uncounted = {pupil: names.without_count(pupil.name) for pupil in pupils}
    unpaired, pairs = list(pupils), {}
    for matches in (same_id, same_name, like_name):
        for person in people:
            if person in pairs:
                continue
            if pupil := next((each for each in unpaired if matches(person, each)), None):
                pairs[person] = pupil
                unpaired.remove(pupil)
    return pairs


def _may_be(person: Person, pupil: Pupil) -> bool:
    """Two IDs of one kind mean two people. An email address and a number say nothing."""
    ids = person.school_id, pupil.school_id
    return not all(ids) or ("@" in ids[0]) != ("@" in ids[1])


def _free(name: str, taken: Collection[str]) -> str:
    counted = (names.with_count(name, n, names.MAX_LISTED) for n in range(1, len(taken) + 2))
    return next(each for each in counted if names.key(each) not in taken)
