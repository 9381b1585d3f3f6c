"""Who is too far behind with a text to be ready by its date."""

from collections.abc import Sequence
from datetime import date, timedelta

from django.utils.translation import gettext as _

from game.classes.activities import ByHeart
from game.classes.pupils.people import Person
from game.classes.results.attention import Named
from game.classes.tasks import due
from game.models import Classroom, Play, Task

TOO_SOON = 0.25  # Of the time that there is. Until then nobody is named.
NEEDED = 0.75  # The share of lines to have in hand by the date, and in proportion before it.
FADED_AFTER = timedelta(days=2)  # A line that is more overdue than this is not in hand.
READY = 0.9  # A recital as good as this settles the matter.


def in_class(
    classroom: Classroom, tasks: Sequence[Task], people: Sequence[Person]
) -> list[tuple[Task, list[Named]]]:
    return [(task, named) for task in tasks if (named := behind(classroom, task, people))]


def behind(classroom: Classroom, task: Task, people: Sequence[Person]) -> list[Named]:
    """Nobody is named once the day has come, since it is then too late to help."""
    if task.kind != ByHeart.kind or task.is_hidden or not task.due_on:
        return []
    if (today := due.today(classroom)) >= task.due_on:
        return []
    plays = {
        play.pupil_id: play
        for play in task.plays.only("task", "pupil", "progress", "right", "out_of")
    }
    found = []
    for person in people:
        start = due.began_for(classroom, task, person.added_at)
        gone = (today - start).days / max(1, (task.due_on - start).days)
        if gone >= TOO_SOON and (why := _why_behind(plays.get(person.pk), today, gone)):
            found.append(Named(person, why))
    return found


def _why_behind(play: Play | None, today: date, gone: float) -> str:
    if not (play and play.progress):
        return _("Not started")
    held = sum(due_on >= str(today - FADED_AFTER) for due_on in play.progress["held"])
    lines, is_ready = play.progress["lines"], play.out_of and play.right >= READY * play.out_of
    if is_ready or held >= NEEDED * gone * lines:
        return ""
    return _("%(number)d of %(total)d lines right lately") % {"number": held, "total": lines}
