"""Making a class, and letting its teachers in."""

import secrets

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from game.classes import codes
from game.classes.locks import locked
from game.models import Classroom, Holder, Teacher
from game.shell import database, keys, private_links, retention
from game.shell.limits import MAX_CLASSES
from game.shell.refusal import Refused

SALT = "game.classes.opening"  # Never change it: values made with it outlive a release.


def origin_of(browser: str, form: str) -> str:
    """Name one form in one browser, so that posting it twice makes a class or a task once."""
    return salted_hmac(SALT, f"{browser} {form}", algorithm="sha256").hexdigest()[:32]


def free_origin(origin: str) -> None:
    """Once its class has been seen, the same form is no double click, and may make another."""
    Classroom.objects.filter(origin=origin, is_seen=True).update(origin=secrets.token_hex(16))


def make_class(
    browser: str, origin: str, title: str, zone: str, joining: str = Classroom.Joining.OPEN
) -> Classroom:
    """Make an empty class, on the browser's key. Return the earlier one for a repeated origin."""
    today = timezone.localdate()
    while not (classroom := Classroom.objects.filter(origin=origin).first()):
        if Teacher.objects.filter(browser=browser, is_maker=True).count() >= MAX_CLASSES:
            message = _("This browser has made %d classes, which is the most. Delete one first.")
            raise Refused(message % MAX_CLASSES)
        database.ensure_room()
        try:
            with transaction.atomic():
                made = Classroom.objects.create(
                    code=codes.new(codes.CLASS_LENGTH),
                    secret=private_links.new_secret(),
                    origin=origin,
                    title=title,
                    zone=zone,
                    joining=joining,
                    made_on=today,
                    used_on=today,
                )
                hides_names = keys.hides_names(browser)
                made.teachers.create(browser=browser, is_maker=True, hides_names=hides_names)
                keys.add_classes(browser, Classroom.objects.filter(pk=made.pk))
        except IntegrityError:
            continue  # The other click made it, or the code is in use.
    return classroom


def let_in(browser: str, secret: str) -> Classroom:
    """Raises Classroom.DoesNotExist for a link that has been replaced, or whose class is gone."""
    classroom = Classroom.objects.get(secret=secret)
    with locked(classroom):
        if classroom.secret != secret:
            raise Classroom.DoesNotExist
        defaults = {"hides_names": keys.hides_names(browser)}
        classroom.teachers.get_or_create(browser=browser, defaults=defaults)
    return classroom


def replace_link(teacher: Teacher) -> None:
    """Shut out every browser but this one and those that share its key."""
    classroom = teacher.classroom
    with locked(classroom):
        teacher.refresh_from_db(fields=["browser"])  # Raises if a colleague has just replaced it.
        classroom.secret = private_links.new_secret()
        classroom.save(update_fields=["secret"])
        classroom.keys.remove(*classroom.keys.exclude(holders__browser=teacher.browser))
        own = Holder.objects.filter(key__classrooms=classroom).values("browser")
        classroom.teachers.exclude(pk=teacher.pk).exclude(browser__in=own).delete()


def change(classroom: Classroom, **settings: object) -> None:
    with locked(classroom):
        Classroom.objects.filter(pk=classroom.pk).update(**settings)


def leave(teacher: Teacher) -> None:
    teacher.delete()
    if not (keys.taught_by(teacher.browser).exists() or keys.texts_of(teacher.browser).exists()):
        retention.stop_teaching(teacher.browser)
