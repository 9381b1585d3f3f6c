"""The link that an operator prints for a teacher who has lost her key.

Nothing is stored for it. It is signed with the class's secret, which using it replaces.
"""

from datetime import UTC, date, timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from game.classes import codes
from game.classes.locks import locked
from game.models import Classroom, Key
from game.people import keys, private_links, teachers

DAYS = 7
SALT = "game.classes.regaining"


def path(classroom: Classroom) -> str:
    address = reverse("classes:regain", args=[codes.shown(classroom.code)])
    return address + private_links.query(_secret(classroom, _today()))


def check(classroom: Classroom, secret: str) -> None:
    """Raises Classroom.DoesNotExist unless this is the secret of a link that still works."""
    days = (_today() - timedelta(days=back) for back in range(DAYS + 1))
    if not any(constant_time_compare(secret, _secret(classroom, day)) for day in days):
        raise Classroom.DoesNotExist


def take(browser: str, key: Key, classroom: Classroom, secret: str) -> None:
    """Everyone else is shut out, for there is no telling the lost computer from a colleague's."""
    with locked(classroom):
        check(classroom, secret)
        classroom.keys.clear()
        classroom.teachers.all().delete()
        keys.add_classes(browser, key, Classroom.objects.filter(pk=classroom.pk))
        teachers.replace_link(classroom, browser)


def _today() -> date:
    return timezone.localdate(timezone=UTC)


def _secret(classroom: Classroom, day: date) -> str:
    return salted_hmac(SALT, f"{classroom.secret} {day}", algorithm="sha256").hexdigest()[:32]
