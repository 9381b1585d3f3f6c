"""The teacher's page about one pupil, and what can be done there."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.classes import access, opening, titles
from game.classes.activities import ByHeart
from game.classes.addresses import address_of
from game.classes.forms.teaching import SupportForm
from game.classes.locks import locked
from game.classes.pupils import enrolling, joining, people
from game.classes.pupils.people import Person
from game.classes.results import all_held, hardest, markbook, reports
from game.classes.results.reports import passes
from game.classes.tasks import by_heart, plays
from game.classes.views import merging, pages
from game.models import Classroom, Pupil, Task, Teacher
from game.shell import referrers, spreadsheets
from game.shell.forms import first_error
from game.shell.refusal import Refused

HARD_WORDS = 10


@access.teacher_only
@require_safe
def person(
    request: HttpRequest, teacher: Teacher, pk: int, number: int | None = None
) -> HttpResponse:
    """With a task's `number`, the page leads with their play of it."""
    classroom = teacher.classroom
    pupil = classroom.pupils.get(pk=pk)
    shown = people.as_person(pupil, teacher.hides_names)
    columns, [row] = markbook.read(classroom, [shown])
    lists = hardest.lists_of(classroom)
    played = lists.filter(plays__pupil=pupil, plays__started_at__isnull=False)
    tried = hardest.sentences(played[: hardest.MOST_LISTS], pupil.plays.all())
    context = {
        "pupil": pupil,
        "person": shown,
        "results": list(zip(columns, row.cells, strict=True)),
        "average": row.average,
        "support_form": shown.support and SupportForm(initial=shown.support._asdict()),
        "has_lists": lists.exists(),
        "hard_words": hardest.words(tried, HARD_WORDS),
        "mistakes": passes.mistakes_of(pupil.plays.values_list("progress", flat=True)),
        "is_cut_off": joining.is_cut_off(pupil),
        "has_own_text": bool(enrolling.own_texts(pupil)),
        "merge_form": merging.form_for(teacher, pupil),
    }
    if number is not None:
        context |= _one_play(classroom.tasks.get(number=number), shown)
    return pages.page(request, teacher, "person", context)


@access.teacher_only
@require_safe
def download(request: HttpRequest, teacher: Teacher, pk: int) -> HttpResponse:
    pupil = teacher.classroom.pupils.get(pk=pk)
    shown = people.as_person(pupil, teacher.hides_names)
    name = spreadsheets.file_name(titles.of_class(teacher.classroom), shown.name, suffix="json")
    return JsonResponse(
        all_held.about(pupil),
        json_dumps_params={"ensure_ascii": False, "indent": 2},
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@access.teachers_action
@require_POST
def restart(request: HttpRequest, teacher: Teacher, pk: int, number: int) -> HttpResponse:
    classroom = teacher.classroom
    task = classroom.tasks.get(number=number)
    clear = by_heart.restart if task.kind == ByHeart.kind else plays.restart
    clear(task, classroom.pupils.get(pk=pk))
    messages.success(request, _("They can start that task again."))
    return pages.go_to("person", classroom, pk)


@access.teachers_action
@require_POST
def include(
    request: HttpRequest, teacher: Teacher, pk: int, is_included: bool, number: int
) -> HttpResponse:
    classroom = teacher.classroom
    plays.include(classroom.tasks.get(number=number), classroom.pupils.get(pk=pk), is_included)
    return pages.go_to("person", classroom, number, pk)


@access.teachers_action
@require_POST
def support(request: HttpRequest, teacher: Teacher, pk: int) -> HttpResponse:
    classroom, form = teacher.classroom, SupportForm(request.POST)
    pupil = classroom.pupils.get(pk=pk)
    if not form.is_valid():
        messages.warning(request, first_error(form))
        return pages.go_to("person", classroom, pk)
    with locked(classroom):
        Pupil.objects.filter(pk=pupil.pk).update(**form.cleaned_data)
    messages.success(request, _("Saved. It applies from their next answer on."))
    return pages.go_to("person", classroom, pk)


@access.teachers_action
@require_POST
def replace_code(request: HttpRequest, teacher: Teacher, pk: int) -> HttpResponse:
    enrolling.replace_code(teacher.classroom.pupils.get(pk=pk))
    message = _("The code has been replaced. They need the new one to go on, on every device.")
    messages.success(request, message, extra_tags="carry-on")
    return pages.go_to("person", teacher.classroom, pk)


@access.teachers_action
@require_POST
def free_name(request: HttpRequest, teacher: Teacher, pk: int) -> HttpResponse:
    try:
        enrolling.replace_code(teacher.classroom.pupils.get(pk=pk), frees_name=True)
        message = _("The name can be claimed again, and has a new carry-on code.")
        messages.success(request, message, extra_tags="carry-on")
    except Refused as refusal:
        messages.warning(request, str(refusal), extra_tags="carry-on")
    return pages.go_to("person", teacher.classroom, pk)


@access.teachers_action
@require_POST
def remove(request: HttpRequest, teacher: Teacher, pk: int) -> HttpResponse:
    enrolling.remove(teacher.classroom.pupils.get(pk=pk))
    messages.success(request, _("Removed. The name is free again."))
    if "closes" in request.POST:
        opening.change(teacher.classroom, joining=Classroom.Joining.CLOSED)
        messages.success(request, _("Joining is closed."))
    return redirect(referrers.next_page(request) or address_of("markbook", teacher.classroom))


def _one_play(task: Task, shown: Person) -> dict[str, Any]:
    report = reports.report_for(task, [shown])
    [entry] = report.pupils
    standing = report.standing(entry) if entry.progress else None
    return report.pupil_results(entry) | {
        "task": task,
        "activity": report.activity,
        "entry": entry,
        "status": report.status(entry),
        "done_heading": report.done_heading,
        "standing": standing,
        "figures": standing and list(zip(report.headings, standing.figures, strict=True)),
    }
