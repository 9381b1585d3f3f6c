"""What a teacher is shown of a class's play."""

from game.classes import activities
from game.classes.reports.base import Report
from game.classes.reports.sentences import SentencesReport
from game.classes.reports.squares import SquaresReport
from game.models import Classroom


def report_for(classroom: Classroom) -> Report:
    activity = activities.activity_for(classroom)
    if isinstance(activity, activities.Sentences):
        return SentencesReport(classroom, activity)
    assert isinstance(activity, activities.Squares)
    return SquaresReport(classroom, activity)
