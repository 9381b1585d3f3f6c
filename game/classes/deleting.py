"""Deleting a class. It is closed at once, and its rows go in batches, so no move has to wait."""

from django.db import transaction

from game.models import Card, Classroom, Play, Pupil, Snapshot, Task
from game.models.classes import Classrooms
from game.people import private_links
from game.shell import batches, traces


def close(classes: Classrooms) -> int:
    """Take away every way into the classes, and return how many there were."""
    closed = 0
    for pk in batches.with_rests(list(classes.values_list("pk", flat=True))):
        with transaction.atomic():
            if classes.filter(pk=pk).lock():
                _close(Classroom.objects.get(pk=pk))
                closed += 1
    return closed


def finish() -> int:
    """Delete every closed class, even one that a crash left. Return how many pupils they had."""
    closed = Classroom.objects.filter(is_deleted=True)
    batches.delete(Card.objects.filter(text__play__task__classroom__in=closed))
    batches.delete(Play.objects.filter(task__classroom__in=closed))
    pupils = batches.delete(Pupil.objects.filter(classroom__in=closed))
    batches.delete(Task.objects.filter(classroom__in=closed))
    if batches.delete(closed):
        traces.erase()
    return pupils


def _close(classroom: Classroom) -> None:
    classroom.is_deleted, classroom.owner = True, None
    classroom.code = f"-{classroom.pk:x}"  # Nobody can type this as a code.
    classroom.secret = private_links.new_secret()
    classroom.save()
    classroom.keys.clear()
    classroom.teachers.all().delete()
    classroom.seats.all().delete()
    Snapshot.objects.filter(task__classroom=classroom).delete()
