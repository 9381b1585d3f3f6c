"""The class's page, and the markbook's file."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.views.decorators.http import require_safe

from game.classes import access, titles
from game.classes.forms.register import NamesForm
from game.classes.pupils import people, review
from game.classes.results import attention, hardest, markbook
from game.classes.tasks import claims
from game.classes.views import pages
from game.models import Play, Teacher
from game.shell import spreadsheets

HARD_WORDS = 6


@access.teacher_only
@require_safe
def class_page(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classroom, order = teacher.classroom, request.GET.get("sort", "name")
    book = markbook.read(classroom, people.in_order(classroom, teacher.hides_names))
    played = hardest.lists_of(classroom).filter(plays__started_at__isnull=False)
    latest = list(played.values_list("number", flat=True).distinct()[: attention.LATEST])
    lists = hardest.lists_of(classroom).filter(number__in=latest)
    shows_review = classroom.has_review and bool(latest)  # Only a played list leaves any.
    context = {
        "columns": book.columns,
        "rows": markbook.sorted_rows(book, order),
        "is_mixed": book.is_mixed,
        "order": order,
        "shows_review": shows_review,
        "review_days": review.days_done(classroom) if shows_review else {},
        "attention": attention.needed(book),
        "hard_words": hardest.words(hardest.sentences(lists, Play.objects.all()), HARD_WORDS),
        "claimed_tasks": claims.tasks_with_some(classroom),
        "names_form": NamesForm(),
    }
    return pages.page(request, teacher, "markbook", context | pages.key_to_urge(teacher))


@access.teacher_only
@require_safe
def csv(request: HttpRequest, teacher: Teacher) -> HttpResponseBase:
    classroom = teacher.classroom
    table = markbook.as_table(markbook.read(classroom, people.in_order(classroom)))
    file_name = spreadsheets.file_name(titles.of_class(classroom), "markbook")
    return spreadsheets.download(file_name, table, semicolons="semicolons" in request.GET)
