"""Every change to a class but a pupil's move is made under its lock, so racing posts take turns."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from game.models import Classroom


@contextmanager
def locked(classroom: Classroom) -> Iterator[None]:
    """Lock the class, and read it again. Raises Classroom.DoesNotExist if it has just gone."""
    with transaction.atomic():
        if not Classroom.objects.filter(pk=classroom.pk, is_deleted=False).lock():
            raise Classroom.DoesNotExist
        classroom.refresh_from_db()
        yield
