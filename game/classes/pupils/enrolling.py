"""The teacher's changes to who is in a class."""

import secrets
from collections.abc import Collection, Sequence

from django.db.models import Case, F, When
from django.utils import timezone
from django.utils.translation import gettext as _

from game.classes import codes
from game.classes.activities import ByHeart
from game.classes.locks import locked
from game.classes.pupils import days, ids, matching, names
from game.classes.pupils.pasted_names import Person
from game.classes.pupils.support import Support
from game.limits import MAX_PUPILS
from game.models import Classroom, Play, Pupil, Sitting, Task, Text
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


def add(classroom: Classroom, people: Sequence[Person]) -> dict[int, Pupil]:
    """Add those who are not in the class yet, and return their pupils by place in `people`."""
    with locked(classroom):
        present = list(classroom.pupils.order_by("pk"))
        known = matching.already_present(people, present)
        for at, pupil in known.items():
            _list_as(pupil, people[at])
        Pupil.objects.bulk_update(known.values(), ["is_listed", "school_id", "other_name_keys"])

        numbers, taken = {each.number for each in present}, {each.name_key for each in present}
        added = {}
        for at, person in enumerate(people):
            if at not in known:
                pupil = added[at] = new_pupil(classroom, _free(person.name, taken), numbers)
                pupil.is_claimed = False
                _list_as(pupil, person)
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
        if frees_name and own_texts(pupil):
            raise Refused(
                _(
                    "The name stays taken, for whoever claimed it could read the text written "
                    "under it. If the wrong person wrote that, remove the name and add it again."
                )
            )
        pupil.carry_on, pupil.slip = codes.new(codes.CARRY_ON_LENGTH), private_links.new_secret()
        pupil.wrong_tries = 0
        pupil.is_claimed = pupil.is_claimed and not frees_name
        pupil.save(update_fields=["carry_on", "slip", "wrong_tries", "is_claimed"])
        pupil.former_names.all().delete()
        pupil.seats.update(pupil=None, is_shut_out=True)


def merge(extra: Pupil, kept: Pupil, chosen: dict[int, int]) -> None:
    """Make two names one person, under the name of `kept`. `chosen` has a play for some tasks."""
    with locked(kept.classroom):
        extra.refresh_from_db()
        kept.refresh_from_db()
        _merge_plays(extra, kept, chosen)
        _merge_reviews(extra, kept)
        extra.seats.update(pupil=kept, joined_at=None)
        extra.former_names.update(pupil=kept)
        for name_key in {extra.name_key, extra.first_name_key}:
            kept.former_names.create(
                former_pk=extra.pk, name_key=name_key, carry_on=extra.carry_on, slip=extra.slip
            )
        kept.school_id = kept.school_id or extra.school_id
        kept.other_name_keys = sorted({*kept.other_name_keys, *extra.other_name_keys})
        for name in Support._fields:
            setattr(kept, name, getattr(kept, name) or getattr(extra, name))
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
        Case(When(task__kind=ByHeart.kind, then="right"), default=0),  # The best recital counts.
        F("finished_at").desc(nulls_first=True),
        "done",
        F("started_at").desc(nulls_first=True),
    )
    return dict(best_last.values_list("task", "pk"))


def own_texts(pupil: Pupil) -> dict[Task, Text]:
    texts = Text.objects.filter(play__pupil=pupil, play__task__total=0)
    return {text.play.task: text for text in texts.select_related("play__task") if text.play}


def rival_texts(extra: Pupil, kept: Pupil) -> dict[Task, list[Text]]:
    """The tasks for which both have written their own text, with the two in that order."""
    one, other = own_texts(extra), own_texts(kept)
    return {task: [one[task], other[task]] for task in one if task in other}


def _merge_plays(extra: Pupil, kept: Pupil, chosen: dict[int, int]) -> None:
    plays = Play.objects.filter(pupil__in=[extra, kept])
    # This makes a move in flight wait, and then be judged against the play that was kept.
    plays.update(revision=F("revision") + 1)
    plays.exclude(pk__in=(plays_that_stay(extra, kept) | chosen).values()).delete()
    plays.update(pupil=kept)


def _merge_reviews(extra: Pupil, kept: Pupil) -> None:
    """Their cards have come with their plays, which leaves the days on which they practised."""
    if sittings := list(Sitting.objects.filter(pupil__in=[extra, kept])):
        both = {
            name: days.latest((day for each in sittings for day in getattr(each, name)), most)
            for name, most in (("days", days.MOST_FINISHED), ("due_days", days.KEPT))
        }
        one = min(sittings, key=lambda each: each.pupil_id != kept.pk)
        Sitting.objects.filter(pk=one.pk).update(pupil=kept, revision=F("revision") + 1, **both)


def _list_as(pupil: Pupil, person: Person) -> None:
    pupil.is_listed, pupil.school_id = True, ids.fuller(pupil.school_id, person.school_id)
    pupil.other_name_keys = matching.other_name_keys(person) or pupil.other_name_keys


def _free(name: str, taken: Collection[str]) -> str:
    counted = (names.with_count(name, n, names.MAX_LISTED) for n in range(1, len(taken) + 2))
    return next(each for each in counted if names.key(each) not in taken)
