"""When work is late. A due day ends at midnight in the class's time zone."""

from datetime import date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from django.utils import timezone

from game.models import Classroom, Task


def zone(classroom: Classroom) -> tzinfo:
    return ZoneInfo(classroom.zone) if classroom.zone else timezone.get_default_timezone()


def today(classroom: Classroom) -> date:
    return timezone.localdate(timezone=zone(classroom))


def deadline(classroom: Classroom, task: Task) -> datetime | None:
    """The first moment at which finishing is late."""
    if task.due_on is None:
        return None
    return datetime.combine(task.due_on + timedelta(days=1), time.min, zone(classroom))


def is_late(finished_at: datetime | None, deadline: datetime | None) -> bool:
    return bool(finished_at and deadline and finished_at >= deadline)


def is_excused(added_at: datetime, task: Task, deadline: datetime | None) -> bool:
    """Nobody is behind on what was set, and was due, before they came."""
    return deadline is not None and added_at > max(deadline, task.set_at)
