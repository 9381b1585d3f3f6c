"""A class's gaps are the words that it has missed most."""

from game.classes import activities
from game.classes.activities import Sentences
from game.classes.locks import locked
from game.classes.results import hardest
from game.models import Classroom, Play, Task
from game.sentence import gaps
from game.sentence.events import Plan
from game.sentence.steps import Step


def hardness(classroom: Classroom) -> gaps.Hardness:
    """Return how hard the class has found each word of any line."""
    lists = hardest.played_lists(classroom)[: hardest.MOST_LISTS]
    return hardest.by_place(hardest.sentences(lists, Play.objects.all()))


def as_things_stand(task: Task, plan: Plan) -> Plan:
    if plan.step is not Step.GAPS or plan.asked:
        return plan
    return plan.with_gaps(hardness(task.classroom))


def settle(task: Task) -> None:
    """The first pupil to open a task settles its gaps, which are then the same for all."""
    if task.step != Step.GAPS or task.activity["options"].get("asked"):
        return
    found = hardness(task.classroom)  # It is slow, and every move would wait for the lock.
    with locked(task.classroom):
        task.refresh_from_db(fields=["activity"])
        plan = activities.sentences_for(task).plan
        if not plan.asked:
            task.activity = activities.dump(Sentences(plan.with_gaps(found)))
            task.save(update_fields=["activity"])
