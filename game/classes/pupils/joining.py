"""A pupil's ways into a class: by name alone, once, and then by carry-on code or slip."""

from datetime import timedelta

from django.db.models import Q
from django.db.models.functions import Length
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from game.classes.locks import locked
from game.classes.pupils import enrolling, names
from game.models import Classroom, FormerName, Pupil, Seat, moves, sql
from game.shell import database
from game.shell.refusal import Refused

MAX_WRONG_TRIES = 5
CUT_OFF = timedelta(hours=1)
REPEAT_WITHIN = timedelta(minutes=2)  # A second Join after this is someone else's.
JUST_JOINED = timedelta(minutes=10)


class NeedsCode(Refused):
    """The name alone will not do, but its carry-on code would."""


def longest_name(classroom: Classroom) -> int:
    """Names that the teacher gave may be longer than those that pupils may choose."""
    pupils = classroom.pupils.alias(length=Length("name"))
    has_long = pupils.filter(Q(is_listed=True) | Q(length__gt=names.MAX_LENGTH)).exists()
    return names.MAX_LISTED if has_long else names.MAX_LENGTH


def by_name(classroom: Classroom, browser: str, name: str) -> Seat:
    with locked(classroom):
        found, _classroom, present = moves.SEAT.first(browser=browser, code=classroom.code)
        seat: Seat | None = found if present else None
        named = _named(classroom, name)
        if seat and has_just_joined(seat, REPEAT_WITHIN) and named == [seat.pupil]:
            return seat
        if seat and is_unseen(seat):
            _undo_join(seat)  # Its reply never came, so nobody has seen its carry-on code.
            named = _named(classroom, name)
        if not named:
            merged = FormerName.objects.filter(pupil__classroom=classroom, name_key=names.key(name))
            named = [each.pupil for each in merged[:1]]
        pupil = _unclaimed(classroom, named) if named else _add(classroom, name)
        return _seat(pupil, browser, is_first=True)


def by_code(classroom: Classroom, browser: str, name: str, code: str) -> Seat:
    key = names.key(name)
    with locked(classroom):
        once_named = classroom.pupils.filter(Q(first_name_key=key) | Q(former_names__name_key=key))
        named = {*_named(classroom, name), *once_named}
        may_try = [pupil for pupil in named if not is_cut_off(pupil)]
        for pupil in may_try:
            known = [pupil.carry_on, *pupil.former_names.values_list("carry_on", flat=True)]
            if any(constant_time_compare(each, code) for each in known):
                return _seat(pupil, browser)
        for pupil in may_try:
            pupil.wrong_tries = pupil.wrong_tries + 1 if _was_wrong_lately(pupil) else 1
            pupil.last_wrong_at = timezone.now()
            pupil.save(update_fields=["wrong_tries", "last_wrong_at"])
    # Raised outside the transaction, which would otherwise roll back the count of wrong tries.
    if not named:
        raise Refused(
            _("Nobody in this class has that name. Check its spelling, or ask your teacher.")
        )
    if any(map(is_cut_off, named)):
        raise Refused(
            _(
                "Too many wrong codes have been tried for that name. "
                "Wait an hour, or ask your teacher for a new code."
            )
        )
    raise Refused(_("That is not the carry-on code for that name. Your teacher can look it up."))


def on_slip(classroom: Classroom, secret: str) -> Pupil:
    """Raises Pupil.DoesNotExist for a slip that has been replaced, or whose pupil has gone."""
    merged = FormerName.objects.filter(pupil__classroom=classroom, slip=secret).values("pupil")
    return classroom.pupils.get(Q(slip=secret) | Q(pk__in=merged))


def by_slip(classroom: Classroom, browser: str, secret: str) -> Seat:
    with locked(classroom):
        return _seat(on_slip(classroom, secret), browser)


def is_cut_off(pupil: Pupil) -> bool:
    return _was_wrong_lately(pupil) and pupil.wrong_tries >= MAX_WRONG_TRIES


def has_just_joined(seat: Seat, within: timedelta = JUST_JOINED) -> bool:
    return seat.joined_at is not None and timezone.now() - seat.joined_at < within


def is_unseen(seat: Seat) -> bool:
    """Whether the reply to its Join was lost."""
    return not seat.is_opened and has_just_joined(seat)


def _named(classroom: Classroom, name: str) -> list[Pupil]:
    """Who a typed name could mean. A listed name may come in any order, and without accents."""
    key = names.key(name)
    rows = classroom.pupils.filter(Q(is_listed=True) | Q(name_key=key))
    exact, alike, otherwise, loose = [], {}, [], names.loose_keys(name)
    for pk, each, each_key, others in rows.values_list("pk", "name", "name_key", "other_name_keys"):
        if each_key == key:
            exact.append(pk)
        elif names.are_alike(name, names.without_count(each)):
            alike[pk] = names.key(names.without_count(each))
        elif loose.intersection(others):
            otherwise.append(pk)
    # Zoe is not Zoé, but "Sam Lee" may well be "Sam Lee (2)".
    meant = exact + [pk for pk in alike if not exact or alike[pk] == key] or otherwise
    return list(classroom.pupils.filter(pk__in=meant)) if meant else []


def _unclaimed(classroom: Classroom, named: list[Pupil]) -> Pupil:
    if len(named) > 1:
        raise NeedsCode(
            _("That name fits more than one person. Use your slip, or type your carry-on code.")
        )
    if named[0].is_claimed and classroom.joining == Classroom.Joining.OPEN:
        raise NeedsCode(
            _(
                "That name is taken. If it is yours, type your carry-on code below. "
                "If not, add the first letter of your surname."
            )
        )
    if named[0].is_claimed:
        raise NeedsCode(
            _(
                "That name is taken. If it was you, type your carry-on code below. "
                "If not, tell your teacher."
            )
        )
    _ensure_not_closed(classroom)
    return named[0]


def _add(classroom: Classroom, name: str) -> Pupil:
    _ensure_not_closed(classroom)
    if classroom.joining == Classroom.Joining.LISTED:
        raise Refused(
            _("That name is not on this class’s list. Type your whole name, or ask your teacher.")
        )
    database.ensure_room()
    numbers = list(classroom.pupils.values_list("number", flat=True))
    pupil = enrolling.new_pupil(classroom, name, numbers)
    pupil.save()
    return pupil


def _ensure_not_closed(classroom: Classroom) -> None:
    if classroom.joining == Classroom.Joining.CLOSED:
        raise NeedsCode(_("Your teacher has closed this class to new names."))


def _undo_join(seat: Seat) -> None:
    unplayed = Pupil.objects.filter(seats=seat, plays=None)
    if not unplayed.filter(is_listed=True).update(is_claimed=False):
        unplayed.delete()


def _was_wrong_lately(pupil: Pupil) -> bool:
    return pupil.last_wrong_at is not None and timezone.now() - pupil.last_wrong_at < CUT_OFF


def _seat(pupil: Pupil, browser: str, is_first: bool = False) -> Seat:
    now = timezone.now()
    if pupil.wrong_tries or not pupil.is_claimed:
        sql.update(pupil, {"is_claimed": True, "wrong_tries": 0})
    pupil.classroom.note_use()
    seat = Seat(browser_id=browser, classroom=pupil.classroom, pupil=pupil, seen_at=now)
    seat.joined_at, seat.is_opened = now if is_first else None, not is_first
    Seat.objects.bulk_create(
        [seat],
        update_conflicts=True,
        unique_fields=["browser", "classroom"],
        update_fields=["pupil", "is_shut_out", "joined_at", "is_opened", "seen_at"],
    )
    return seat
