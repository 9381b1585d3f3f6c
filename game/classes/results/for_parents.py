"""What the page for parents adds to a pupil's record: a chart, and mistakes in plain words."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from operator import contains
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from game.classes.results import markbook, own_mistakes
from game.classes.results.markbook import Cell, Column
from game.classes.results.period import Period, Record, is_ahead
from game.classes.tasks import due
from game.detection.charts import Plot
from game.models import Play
from game.sentence.marking.mistakes import Mistake
from game.sentence.summaries import word_runs
from game.shell import words

EXAMPLES = 2
PLAINLY = {
    Mistake.ACCENT: _("An accent was missing or wrong"),
    Mistake.ENDING: _("The right word, with the wrong ending"),
    Mistake.SPELLING: _("Nearly the right spelling"),
    Mistake.SPACING: _("Words were run together, or split"),
    Mistake.ORDER: _("A word was in the wrong place"),
    Mistake.WORD: _("Another word was given"),
    Mistake.MISSING: _("A word was left out"),
    Mistake.EXTRA: _("A word was added"),
    Mistake.PUNCTUATION: _("Punctuation was missing or wrong"),
}


class Result(NamedTuple):
    day: date
    column: Column
    cell: Cell
    is_ahead: bool


def results(period: Period, record: Record) -> list[Result]:
    """In the order in which they were finished, or else a late task would turn a rise to a fall."""
    plays = Play.objects.filter(pupil=record.person.pk).order_by("finished_at")
    finishes = plays.values_list("task", "finished_at")
    days = {task: due.day_of(period.classroom, moment) for task, moment in finishes if moment}
    places = {task: place for place, task in enumerate(days)}
    found = [
        Result(
            days.get(column.task.pk) or period.day_of(column.task), column, cell, is_ahead(column)
        )
        for column, cell in record.results
    ]
    return sorted(found, key=lambda each: (each.day, places.get(each.column.task.pk, len(places))))


def chart(period: Period, in_order: list[Result]) -> dict[str, Any]:
    """The context of detection/chart.html, if there are two results of one kind to join."""
    kinds = markbook.averaged_kinds(period.tasks)
    points = [
        (day, 100 * cell.share)
        for day, column, cell, _is_ahead in in_order
        if cell.status == markbook.DONE and cell.share is not None and column.task.kind in kinds
    ]
    if len(points) < 2:
        return {}
    plot = Plot(points, 100)
    return {
        "up": "%",
        "levels": [(plot.y(level), level) for level in range(0, 101, 25)],
        "columns": [(70, words.day(points[0][0])), (312, words.day(points[-1][0]))],
        "line": plot.path(enumerate(share for _day, share in points)),
        "dots": [(plot.x(at), plot.y(share), False) for at, (_day, share) in enumerate(points)],
    }


def mistakes(record: Record) -> Iterator[dict[str, Any]]:
    for mistake, count in own_mistakes.commonest(record.tries):
        examples = {each["text"]: each for each in _examples(record, mistake)}
        yield {
            "words": PLAINLY[mistake],
            "count": count,
            "examples": [*examples.values()][:EXAMPLES],
        }


def _examples(record: Record, mistake: Mistake) -> Iterator[dict[str, Any]]:
    """What was typed is never kept, so an example is the right sentence with the place marked."""
    for (route, line, *_words), misses in record.tries:
        if mistake in misses.counts():
            places = [place for place, each in misses.by_word() if each is mistake]
            yield {
                "text": route.shown(line),
                "runs": word_runs(route.words(line), partial(contains, places)),
                "hint": route.hint(line),
                "language": route.language,
                "direction": route.direction(line),
            }
