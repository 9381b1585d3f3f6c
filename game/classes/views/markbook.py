"""The class's page, and the markbook's files."""

from functools import partial
from operator import attrgetter
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.views.decorators.http import require_safe

from game.classes import access, titles
from game.classes.activities import Experiment
from game.classes.forms.period import PeriodForm
from game.classes.forms.register import NamesForm
from game.classes.pupils import days, people
from game.classes.results import attention, gradebooks, hardest, markbook, readiness
from game.classes.results.markbook import Markbook
from game.classes.tasks import by_heart, claims, due, setting
from game.classes.views import pages
from game.models import Classroom, Play, Task, Teacher
from game.shell import spreadsheets

HARD_WORDS = 6


@access.teacher_only
@require_safe
def class_page(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classroom, order = teacher.classroom, request.GET.get("sort", "name")
    everyone = people.in_order(classroom, teacher.hides_names)
    # One that is added to a planned year belongs with this week's, whatever its number.
    tasks = sorted(setting.of_class(classroom), key=partial(due.first_day, classroom))
    shown = markbook.page_of(classroom, tasks, request.GET.get("last", ""))
    earlier, later = tasks[: shown.start], tasks[shown.stop :]
    on_show = sorted(tasks[shown.start : shown.stop], key=attrgetter("number"))
    book = markbook.read(classroom, everyone, on_show)
    book = markbook.with_whole_averages(book, tasks)
    context = {
        "columns": book.columns,
        "rows": markbook.sorted_rows(book, order),
        "is_mixed": len({task.kind for task in tasks}) > len(markbook.averaged_kinds(tasks)),
        "order": order,
        "earlier": earlier and earlier[-1].number,
        "later": later and later[: markbook.PAGE][-1].number,
        "names_form": NamesForm(),
        "period": PeriodForm(),
        "not_in_moodle": gradebooks.not_in_moodle(everyone),
    }
    if shown == markbook.page_of(classroom, tasks, "") and not classroom.is_archived:
        context |= _lately(classroom, book, earlier + later)
    return pages.page(request, teacher, "markbook", context | pages.key_to_urge(teacher))


@access.teacher_only
@require_safe
def csv(request: HttpRequest, teacher: Teacher) -> HttpResponseBase:
    classroom = teacher.classroom
    table = markbook.as_table(markbook.read(classroom, people.in_order(classroom)))
    file_name = spreadsheets.file_name(titles.of_class(classroom), "markbook")
    return spreadsheets.download(file_name, table, semicolons="semicolons" in request.GET)


@access.teacher_only
@require_safe
def gradebook(request: HttpRequest, teacher: Teacher, system: str) -> HttpResponseBase:
    classroom = teacher.classroom
    if system == "canvas" and not classroom.canvas_column:
        return pages.go_to("markbook", classroom)
    marked = due.open_tasks(classroom).exclude(kind=Experiment.kind).defer("activity")
    book = markbook.read(classroom, people.in_order(classroom), list(marked.order_by("number")))
    is_canvas = system == "canvas"
    table = (
        gradebooks.canvas(book, classroom.canvas_column) if is_canvas else gradebooks.moodle(book)
    )
    file_name = spreadsheets.file_name(titles.of_class(classroom), system)
    return spreadsheets.download(file_name, table, semicolons=False)


def _lately(classroom: Classroom, book: Markbook, others: list[Task]) -> dict[str, Any]:
    """What is about today, and so is shown only beside the latest tasks."""
    lists = list(hardest.played_lists(classroom)[: attention.LATEST])
    has_misses = classroom.has_review and bool(lists)  # Only a played list leaves any.
    shows_review = has_misses or by_heart.tasks_of(classroom).exists()
    everyone = [row.person for row in book.rows]
    tasks = [*(column.task for column in book.columns), *others]
    return {
        "shows_review": shows_review,
        "review_days": days.of_class(classroom) if shows_review else {},
        "attention": attention.needed(book, attention.owed_among(classroom, everyone, others)),
        "unready": readiness.in_class(classroom, tasks, everyone),
        "hard_words": hardest.words(hardest.sentences(lists, Play.objects.all()), HARD_WORDS),
        "claimed_tasks": claims.tasks_with_some(classroom),
    }
