"""What a teacher is shown of a class's play."""

from game.classes import activities
from game.classes.reports.base import Report
from game.classes.reports.sentences import SentencesReport
from game.classes.reports.squares import SquaresReport
from game.models import Classroom


def of(classroom: Classroom) -> Report:
    activity = activities.of(classroom)
    if isinstance(activity, activities.Sentences):
        return SentencesReport(classroom, activity)
    assert isinstance(activity, activities.Squares)
    return SquaresReport(classroom, activity)
