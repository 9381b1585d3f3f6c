"""Every change to a class but a pupil's move is made under its lock, so racing posts take turns."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from game.models import Classroom
from game.shell import database, retention
from game.shell.refusal import Refused


@contextmanager
def locked(classroom: Classroom) -> Iterator[None]:
    """Lock the class, and read it again. Raises Classroom.DoesNotExist if it has just gone."""
    with transaction.atomic():
        retention.lock_classes(Classroom.objects.filter(pk=classroom.pk))
        classroom.refresh_from_db()
        yield


def ensure_room() -> None:
    if database.is_full():
        raise Refused(_("This site has no room for anything new. Please tell whoever runs it."))
