"""What classes and tasks are called. One with no title is named in the reader's language."""

from collections.abc import Collection

from game.classes import activities, codes
from game.classes.pupils import names
from game.models import Classroom, Task
from game.sentence.list_links import MAX_TITLE


def of_task(task: Task) -> str:
    return task.title or activities.activity_for(task).title


def of_class(classroom: Classroom) -> str:
    if classroom.title:
        return classroom.title
    first = classroom.tasks.filter(number=1).first()
    return of_task(first) if first else codes.shown(classroom.code)


def unlike(title: str, taken: Collection[str]) -> str:
    """Return the title, with a count after it if that is needed to tell it from the others."""
    counted = (names.with_count(title, count, MAX_TITLE) for count in range(1, len(taken) + 2))
    return next(each for each in counted if each not in taken)
