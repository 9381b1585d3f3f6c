"""Making a class, and letting its teacher in."""

import re
import secrets
from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from game.classes import activities, codes
from game.classes.activities import Activity
from game.classes.roster import locked
from game.models import Classroom, Teacher
from game.shell import database
from game.shell.limits import MAX_CLASSES
from game.shell.refusal import Refused

SALT = "game.classes.opening"  # Never change it: values made with it outlive a release.
KEY = re.compile(r"1\.([0-9a-f]{32})(?![0-9A-Za-z])")  # A version, and 128 bits.


def open_class(browser: str, activity: Activity[Any, Any], form_id: str) -> Classroom:
    """Make a class. Posting the same form twice, as a double click does, makes only one."""
    saved, today = activities.dump(activity), timezone.localdate()
    origin = salted_hmac(SALT, f"{browser} {form_id}", algorithm="sha256").hexdigest()[:32]
    own = Teacher.objects.filter(browser=browser)
    hides_names = own.filter(hides_names=True).exists()
    while not (classroom := Classroom.objects.filter(origin=origin).first()):
        if own.filter(is_maker=True).count() >= MAX_CLASSES:
            message = _("This browser has made %d classes, which is the most. Delete one first.")
            raise Refused(message % MAX_CLASSES)
        if database.is_full():
            raise Refused(_("This site has no room for a new class. Please tell whoever runs it."))
        try:
            with transaction.atomic():
                Classroom.objects.create(
                    code=codes.new(codes.CLASS_LENGTH),
                    secret=secrets.token_hex(16),
                    origin=origin,
                    made_on=today,
                    used_on=today,
                    activity=saved,
                ).teachers.create(browser=browser, is_maker=True, hides_names=hides_names)
        except IntegrityError:
            continue  # The other click made it, or the code is in use.
    return classroom


def key(classroom: Classroom) -> str:
    return f"1.{classroom.secret}"


def let_in(browser: str, key: str) -> Classroom:
    """Raises Classroom.DoesNotExist for a link that has been replaced, or whose class is gone."""
    if not (found := KEY.match(key)):
        raise Refused(_("This link has been cut short or altered. Copy all of it, and try again."))
    opened = Classroom.objects.filter(secret=found[1])
    with locked(opened.get()):
        classroom = opened.get()  # Again under the lock, in case the link was just replaced.
        classroom.teachers.get_or_create(browser=browser)
    return classroom


def replace_link(teacher: Teacher) -> None:
    classroom = teacher.classroom
    with locked(classroom):
        teacher.refresh_from_db(fields=["browser"])  # Raises if a colleague has just replaced it.
        Classroom.objects.filter(pk=classroom.pk).update(secret=secrets.token_hex(16))
        classroom.teachers.exclude(pk=teacher.pk).delete()
