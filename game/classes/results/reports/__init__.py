"""What a teacher is shown of one task."""

from collections.abc import Sequence

from game.classes import activities
from game.classes.pupils.people import Person
from game.classes.results.reports.base import Report
from game.classes.results.reports.by_heart import ByHeartReport
from game.classes.results.reports.experiment import ExperimentReport
from game.classes.results.reports.sentences import SentencesReport
from game.classes.results.reports.squares import SquaresReport
from game.models import Task


def report_for(task: Task, people: Sequence[Person]) -> Report:
    activity = activities.work_of(task)
    if isinstance(activity, activities.Sentences):
        return SentencesReport(task, activity, people)
    if isinstance(activity, activities.Experiment):
        return ExperimentReport(task, activity, people)
    if isinstance(activity, activities.ByHeart):
        return ByHeartReport(task, activity, people)
    assert isinstance(activity, activities.Squares)
    return SquaresReport(task, activity, people)
