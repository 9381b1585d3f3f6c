"""A class's gaps are the words that it has missed most."""

from collections.abc import Callable
from dataclasses import replace

from game.classes import activities
from game.classes.activities import Sentences
from game.classes.locks import locked
from game.classes.results import hardest
from game.models import Classroom, Play, Task
from game.sentence import gaps
from game.sentence.events import Plan
from game.sentence.routes import Route
from game.sentence.steps import Step


def hardness(classroom: Classroom) -> Callable[[Route, int], list[float]]:
    """Return how hard the class has found each word of any line."""
    lists = hardest.lists_of(classroom)[: hardest.USUAL_LISTS]
    return hardest.by_place(hardest.sentences(lists, Play.objects.all()))


def as_things_stand(task: Task, plan: Plan) -> Plan:
    if plan.step is not Step.GAPS or plan.asked:
        return plan
    route, of_words = plan.route, hardness(task.classroom)
    asked = (
        route.chosen_gaps(line) or gaps.choose(route, line, hardness=of_words(route, line))
        for line in plan.lines
    )
    return replace(plan, asked=tuple(asked))


def settle(task: Task) -> None:
    """The first pupil to open a task settles its gaps, which are then the same for all."""
    if task.step != Step.GAPS or activities.sentences_for(task).plan.asked:
        return
    with locked(task.classroom):
        task.refresh_from_db(fields=["activity"])
        plan = as_things_stand(task, activities.sentences_for(task).plan)
        task.activity = activities.dump(Sentences(plan))
        task.save(update_fields=["activity"])
