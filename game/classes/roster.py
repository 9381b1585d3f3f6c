"""Who is in a class. Each change is made under the class's lock, so racing posts take turns."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from game.classes import codes, names
from game.models import Classroom, Pupil, Seat
from game.shell import retention
from game.shell.limits import MAX_PUPILS, RESULTS_DAYS
from game.shell.refusal import Refused

MAX_WRONG_TRIES = 5
CUT_OFF = timedelta(hours=1)


class Taken(Refused):
    pass


@contextmanager
def locked(classroom: Classroom) -> Iterator[None]:
    with transaction.atomic():
        if not retention.lock_classes(Classroom.objects.filter(pk=classroom.pk)):
            raise Classroom.DoesNotExist
        yield


def join(classroom: Classroom, browser: str, name: str, is_new_browser: bool) -> None:
    key = names.key(name)
    with locked(classroom):
        numbers = dict(Pupil.objects.filter(classroom=classroom).values_list("name_key", "pk"))
        seats = Seat.objects.filter(classroom=classroom, browser=browser)
        seated = seats.values_list("pupil", flat=True).first()
        if seated and numbers.get(key) == seated:
            return _seat(classroom, browser, Pupil(pk=seated))
        if key in numbers:
            raise Taken(
                _(
                    "That name is taken. If it is yours, type your carry-on code below. "
                    "If not, add the first letter of your surname."
                )
            )
        if seated and is_new_browser:  # The first reply never came, so nobody knows of that name.
            classroom.pupils.filter(pk=seated, progress={}).delete()
        if not classroom.is_open:
            raise Refused(_("Your teacher has closed this class to new names."))
        if len(numbers) >= MAX_PUPILS:
            raise Refused(_("This class is full: the most is %d people.") % MAX_PUPILS)
        pupil = classroom.pupils.create(
            name=name,
            name_key=key,
            first_name_key=key,
            carry_on=codes.new(codes.CARRY_ON_LENGTH),
            played_at=timezone.now(),
            series=secrets.token_hex(8),
            # reveal.js stores the time seen under the step alone. A random first step keeps the
            # games in one browser apart.
            step=2**20 + secrets.randbelow(2**29),
        )
        return _seat(classroom, browser, pupil)


def carry_on(classroom: Classroom, browser: str, name: str, code: str) -> None:
    key, now = names.key(name), timezone.now()
    with locked(classroom):
        named = list(classroom.pupils.filter(Q(name_key=key) | Q(first_name_key=key)))
        may_try = [pupil for pupil in named if not is_cut_off(pupil)]
        for pupil in may_try:
            if constant_time_compare(pupil.carry_on, code):
                return _seat(classroom, browser, pupil)
        for pupil in may_try:
            is_recent = pupil.last_wrong_at and now - pupil.last_wrong_at < CUT_OFF
            pupil.wrong_tries, pupil.last_wrong_at = pupil.wrong_tries + 1 if is_recent else 1, now
            pupil.save(update_fields=["wrong_tries", "last_wrong_at"])
    # Raised outside the transaction, which would otherwise roll back the count of wrong tries.
    if not named:
        message = _(
            "Nobody in this class has that name. Check its spelling. It may have been removed, "
            "as all names are %d days after the class was last played."
        )
        raise Refused(message % RESULTS_DAYS)
    if any(map(is_cut_off, named)):
        raise Refused(
            _(
                "Too many wrong codes have been tried for that name. "
                "Wait an hour, or ask your teacher for a new code."
            )
        )
    raise Refused(_("That is not the carry-on code for that name. Your teacher can look it up."))


def is_cut_off(pupil: Pupil) -> bool:
    is_recent = pupil.last_wrong_at is not None and timezone.now() - pupil.last_wrong_at < CUT_OFF
    return is_recent and pupil.wrong_tries >= MAX_WRONG_TRIES


def rename(classroom: Classroom, pupil: Pupil, name: str) -> None:
    with locked(classroom):
        if classroom.pupils.filter(name_key=names.key(name)).exclude(pk=pupil.pk).exists():
            raise Taken(_("Someone else in this class has that name."))
        classroom.pupils.filter(pk=pupil.pk).update(name=name, name_key=names.key(name))


def replace_code(classroom: Classroom, pupil: Pupil) -> None:
    """Whoever got in with the old one is shut out."""
    with locked(classroom):
        code = codes.new(codes.CARRY_ON_LENGTH)
        classroom.pupils.filter(pk=pupil.pk).update(carry_on=code, wrong_tries=0)
        pupil.seats.update(pupil=None, is_shut_out=True)


def include(classroom: Classroom, pupil: Pupil, is_included: bool) -> None:
    with locked(classroom):
        classroom.pupils.filter(pk=pupil.pk).update(is_included=is_included)


def remove(classroom: Classroom, pupil: Pupil) -> None:
    with locked(classroom):
        pupil.delete()
        retention.erase_traces()


def note_play(classroom: int, last_played_on: date | None) -> None:
    """This writes only once a day, so that pupils' turns do not queue for the class's row."""
    if last_played_on != (today := timezone.localdate()):
        Classroom.objects.filter(pk=classroom).update(played_on=today, used_on=today)


def _seat(classroom: Classroom, browser: str, pupil: Pupil) -> None:
    Seat.objects.bulk_create(
        [Seat(classroom=classroom, browser=browser, pupil=pupil, seen_at=timezone.now())],
        update_conflicts=True,
        unique_fields=["browser", "classroom"],
        update_fields=["pupil", "is_shut_out", "seen_at"],
    )
    note_play(classroom.pk, classroom.played_on)
