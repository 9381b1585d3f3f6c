"""When a task opens, and when work is late. Days are those of the class's time zone."""

from datetime import date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from django.db.models import Q, QuerySet
from django.utils import timezone

from game.models import Classroom, Play, Task, moves

LARGEST = 2**31 - 1  # An address may have a larger number than a database can take.


def zone(classroom: Classroom) -> tzinfo:
    return ZoneInfo(classroom.zone) if classroom.zone else timezone.get_default_timezone()


def today(classroom: Classroom) -> date:
    return timezone.localdate(timezone=zone(classroom))


def day_of(classroom: Classroom, moment: datetime) -> date:
    return timezone.localdate(moment, zone(classroom))


def first_day(classroom: Classroom, task: Task) -> date:
    return task.opens_on or day_of(classroom, task.set_at)


def began_for(classroom: Classroom, task: Task, added_at: datetime) -> date:
    """The day from which a pupil could work at it."""
    return max(first_day(classroom, task), day_of(classroom, added_at))


def last_day(classroom: Classroom, task: Task) -> date:
    return task.due_on or first_day(classroom, task)


def is_open(classroom: Classroom, path: str = "") -> Q:
    """Pupils can reach only the tasks that this matches. `path` leads to one, as "task__" does.

    `game.models.moves.IS_OPEN` is the same rule as SQL.
    """
    has_opened = Q(**{f"{path}opens_on": None}) | Q(**{f"{path}opens_on__lte": today(classroom)})
    return has_opened & Q(**{f"{path}is_hidden": False})


def open_tasks(classroom: Classroom) -> QuerySet[Task]:
    return classroom.tasks.filter(is_open(classroom))


def open_task(classroom: Classroom, number: int, pupil: int = 0) -> tuple[Task | None, Play | None]:
    """Return the task, if it is open, with that pupil's play of it."""
    task, play = moves.OPEN_TASK.first(
        classroom=classroom.pk,
        number=min(number, LARGEST),
        pupil=pupil,
        today=str(today(classroom)),
    )
    if task:
        task.classroom = classroom
    if play:
        play.task = task
    return task, play


def is_to_come(classroom: Classroom, task: Task) -> bool:
    return task.opens_on is not None and task.opens_on > today(classroom)


def is_past(classroom: Classroom, task: Task) -> bool:
    return task.due_on is not None and task.due_on < today(classroom)


def deadline(classroom: Classroom, task: Task) -> datetime | None:
    """The first moment at which finishing is late."""
    if task.due_on is None:
        return None
    return datetime.combine(task.due_on + timedelta(days=1), time.min, zone(classroom))


def is_late(
    finished_at: datetime | None, added_at: datetime, task: Task, deadline: datetime | None
) -> bool:
    is_after = bool(finished_at and deadline and finished_at >= deadline)
    return is_after and not is_excused(added_at, task, deadline)


def is_excused(added_at: datetime, task: Task, deadline: datetime | None) -> bool:
    """Nobody is behind, or late, on what was set, and was due, before they came."""
    return deadline is not None and added_at > max(deadline, task.set_at)
