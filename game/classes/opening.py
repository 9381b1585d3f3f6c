"""Making a class, and letting its teachers in and out."""

from django.utils import timezone
from django.utils.translation import gettext as _

from game.classes import codes
from game.classes.locks import locked
from game.limits import MAX_CLASSES
from game.models import Classroom, Key, Teacher
from game.models.expiring import new_dates
from game.people import keys, private_links, teachers
from game.shell import database
from game.shell.refusal import Refused


def make_class(browser: str, key: Key, **fields: str) -> Classroom:
    """Make an empty class, which the key owns."""
    if key.owned.count() >= MAX_CLASSES:
        message = _("Your key has %d classes of its own, which is the most. Delete one first.")
        raise Refused(message % MAX_CLASSES)
    database.ensure_room()
    fields["secret"] = private_links.new_secret()
    defaults = {"owner": key, "made_on": timezone.localdate(), **new_dates(), **fields}
    is_made = False
    while not is_made:  # The code may be in use.
        code = codes.new(codes.CLASS_LENGTH)
        classroom, is_made = Classroom.objects.get_or_create(code=code, defaults=defaults)
    keys.add_classes(browser, key, Classroom.objects.filter(pk=classroom.pk))
    return classroom


def let_in(browser: str, classroom: Classroom) -> None:
    """Raises Classroom.DoesNotExist if its link has just been replaced, or it has just gone."""
    secret = classroom.secret
    with locked(classroom):
        if classroom.secret != secret:
            raise Classroom.DoesNotExist
        teachers.let_in([browser], [classroom])
        # Someone must be able to delete a class that has no key.
        if not (classroom.owner_id or classroom.teachers.filter(is_owner=True).exists()):
            classroom.teachers.filter(browser=browser).update(is_owner=True)


def replace_link(teacher: Teacher) -> None:
    with locked(teacher.classroom):
        teacher.refresh_from_db(fields=["is_owner"])  # Raises if it has just been shut out.
        teachers.replace_link(teacher.classroom, teacher.browser_id)


def change(classroom: Classroom, **settings: object) -> None:
    with locked(classroom):
        Classroom.objects.filter(pk=classroom.pk).update(**settings)


def leave(teacher: Teacher) -> None:
    """An owner leaves on this computer. A colleague's key gives the class up, on all of theirs."""
    classroom, browser = teacher.classroom, teacher.browser_id
    with locked(classroom):
        if not teachers.owns(teacher):
            own_keys = list(classroom.keys.filter(holders__browser=browser))
            classroom.keys.remove(*own_keys)
            on_own_keys = classroom.teachers.filter(browser__holders__key__in=own_keys)
            on_own_keys.exclude(browser__holders__key__classrooms=classroom).delete()
        classroom.teachers.filter(browser=browser).delete()
    if not (teachers.taught_by(browser).exists() or keys.texts_of(browser).exists()):
        keys.sign_out(browser)
