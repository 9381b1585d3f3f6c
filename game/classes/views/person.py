"""The teacher's page about one pupil, and what can be done there."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.classes import access
from game.classes.addresses import address_of
from game.classes.forms.teaching import MergeForm, SupportForm
from game.classes.locks import locked
from game.classes.pupils import enrolling, joining, people
from game.classes.pupils.people import Person
from game.classes.results import hardest, markbook, reports
from game.classes.results.reports import passes
from game.classes.tasks import plays
from game.classes.views import pages
from game.models import Play, Pupil, Task, Teacher
from game.shell.forms import first_error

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
    tried = hardest.sentences(lists, pupil.plays.all())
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
        "merge_form": MergeForm(_others(teacher, pupil)),
    }
    if number is not None:
        context |= _one_play(classroom.tasks.get(number=number), shown)
    return pages.page(request, teacher, "person", context)


@access.teachers_action
@require_POST
def restart(request: HttpRequest, teacher: Teacher, pk: int, number: int) -> HttpResponse:
    classroom = teacher.classroom
    plays.restart(classroom.tasks.get(number=number), classroom.pupils.get(pk=pk))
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
    enrolling.replace_code(teacher.classroom.pupils.get(pk=pk), frees_name=True)
    message = _("The name can be claimed again, and has a new carry-on code.")
    messages.success(request, message, extra_tags="carry-on")
    return pages.go_to("person", teacher.classroom, pk)


@access.teachers_action
@require_POST
def merge(request: HttpRequest, teacher: Teacher, pk: int) -> HttpResponse:
    classroom = teacher.classroom
    extra = classroom.pupils.get(pk=pk)
    form = MergeForm(_others(teacher, extra), request.POST)
    if not form.is_valid():
        message = _("Nothing was merged. Choose a name that is still in the class.")
        messages.warning(request, message)
        return pages.go_to("person", classroom, pk)
    kept = classroom.pupils.get(pk=form.cleaned_data["kept"])
    if "confirmed" not in request.POST:
        return pages.page(request, teacher, "merge", _merge_preview(teacher, extra, kept))
    plays.share_debriefings(extra, kept)
    enrolling.merge(extra, kept)
    messages.success(request, _("The two names are now one. Both carry-on codes work."))
    return pages.go_to("person", classroom, kept.pk)


@access.teachers_action
@require_POST
def remove(request: HttpRequest, teacher: Teacher, pk: int) -> HttpResponse:
    enrolling.remove(teacher.classroom.pupils.get(pk=pk))
    messages.success(request, _("Removed. The name is free again."))
    return pages.go_to("markbook", teacher.classroom)


def _merge_preview(teacher: Teacher, extra: Pupil, kept: Pupil) -> dict[str, Any]:
    """For each task that either has begun, both results, and which of them stays."""
    both = [people.as_person(each, teacher.hides_names) for each in (extra, kept)]
    columns, rows = markbook.read(teacher.classroom, both)
    staying = Play.objects.filter(pk__in=enrolling.plays_that_stay(extra, kept).values())
    whose = dict(staying.exclude(started_at=None).values_list("task", "pupil"))
    tasks = [
        (column, [(row.cells[place], row.person.pk == whose[column.task.pk]) for row in rows])
        for place, column in enumerate(columns)
        if column.task.pk in whose
    ]
    way_back = address_of("person", teacher.classroom, extra.pk)
    return {"extra": both[0], "kept": both[1], "tasks": tasks, "way_back": way_back}


def _others(teacher: Teacher, pupil: Pupil) -> list[Person]:
    everyone = people.in_order(teacher.classroom, teacher.hides_names)
    return [each for each in everyone if each.pk != pupil.pk]


def _one_play(task: Task, shown: Person) -> dict[str, Any]:
    report = reports.report_for(task, [shown])
    [entry] = report.pupils
    standing = report.standing(entry) if entry.progress else None
    return report.pupil_results(entry) | {
        "task": task,
        "activity": report.activity,
        "entry": entry,
        "standing": standing,
        "figures": standing and list(zip(report.headings, standing.figures, strict=True)),
    }
