"""Deleting a class. It is closed at once, and its rows go in batches, so no move has to wait."""

from django.db import transaction
from django.db.models import QuerySet

from game.models import Classroom, Play, Pupil, Snapshot, Task
from game.people import private_links
from game.shell import retention


def close(classes: QuerySet[Classroom]) -> int:
    """Take away every way into the classes, and return how many there were."""
    closed = 0
    for pk in retention.with_rests(list(classes.values_list("pk", flat=True))):
        with transaction.atomic():
            if retention.lock_classes(classes.filter(pk=pk)):
                _close(Classroom.objects.get(pk=pk))
                closed += 1
    return closed


def finish() -> int:
    """Delete every closed class, even one that a crash left. Return how many pupils they had."""
    closed = Classroom.objects.filter(is_deleted=True)
    retention.delete_in_batches(Play.objects.filter(task__classroom__in=closed))
    pupils = retention.delete_in_batches(Pupil.objects.filter(classroom__in=closed))
    retention.delete_in_batches(Task.objects.filter(classroom__in=closed))
    if retention.delete_in_batches(closed):
        retention.erase_traces()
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
