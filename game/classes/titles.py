"""What classes and tasks are called. One with no title is named in the reader's language.

An experiment's default title names its design, so whatever pupils see uses `for_pupils`.
"""

from collections.abc import Callable, Collection

from game.classes import activities, codes
from game.classes.pupils import names
from game.classes.tasks import due
from game.experiments.wording import neutral_title
from game.models import Classroom, Task
from game.sentence.list_links import MAX_TITLE


def of_task(task: Task) -> str:
    return task.title or activities.work_of(task).title


def of_class(classroom: Classroom, name_task: Callable[[Task], str] = of_task) -> str:
    if classroom.title:
        return classroom.title
    tasks = due.open_tasks(classroom) if name_task is for_pupils else classroom.tasks
    first = tasks.filter(number=1).first()
    return name_task(first) if first else codes.shown(classroom.code)


def for_pupils(named: Task | Classroom) -> str:
    if isinstance(named, Classroom):
        return of_class(named, for_pupils)
    if named.neutral_count:
        return names.with_count(neutral_title(), named.neutral_count, MAX_TITLE)
    return of_task(named)


def to_reuse(named: Task | Classroom) -> str:
    """For a form or a copy. A title that pupils must not see is left empty, and so stays unseen."""
    if isinstance(named, Classroom):
        return of_class(named, to_reuse)
    return "" if named.neutral_count else of_task(named)


def unlike(title: str, taken: Collection[str]) -> str:
    """Return the title, with a count after it if that is needed to tell it from the others."""
    counted = (names.with_count(title, count, MAX_TITLE) for count in range(1, len(taken) + 2))
    return next(each for each in counted if each not in taken)
