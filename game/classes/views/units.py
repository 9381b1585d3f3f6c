"""Units: downloading one, setting one from its file, and copying a year to a new class."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from game.classes import access, codes, opening, titles, units
from game.classes.forms.units import NextYearForm, UploadForm
from game.classes.tasks import due, setting
from game.classes.tasks.setting import Planned
from game.classes.units import Unit, files
from game.classes.views import making, pages
from game.models import Classroom, Teacher
from game.people import repeats, teachers
from game.shell import spreadsheets
from game.shell.refusal import Refused
from game.shell.today import zone_name

MOST_WORDINGS = 700  # With the tasks, their ticks must fit in Django's thousand fields.
SCHOOL_YEAR = timedelta(weeks=52)  # So that each task keeps its day of the week.


@access.teacher_only
@require_http_methods(["GET", "HEAD", "POST"])
def download(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classroom, ticked = teacher.classroom, request.POST.getlist("tasks")
    tasks = list(setting.of_class(classroom))
    context: dict[str, Any] = {"tasks": tasks, "ticked": ticked}
    if request.method != "POST":
        return pages.page(request, teacher, "units/download", context)
    try:
        unit = _unit_of(classroom, [each.number for each in tasks if str(each.number) in ticked])
        if (wordings := unit.wordings()) and "checked" not in request.POST:
            return pages.page(request, teacher, "units/wordings", context | {"wordings": wordings})
        data = files.write(unit.with_only(set(request.POST.getlist("wordings"))))
    except Refused as refusal:
        return pages.page(request, teacher, "units/download", context | {"refusal": refusal}, 400)
    name = spreadsheets.file_name(unit.title, "unit", suffix="json")
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(data, "application/json", headers=headers)


@access.teacher_only
@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classroom = teacher.classroom
    initial = {"classes": [codes.shown(classroom.code)], "first": due.today(classroom)}
    form = UploadForm(request, request.POST or None, files=request.FILES or None, initial=initial)
    if form.is_valid():
        chosen = form.cleaned_data
        try:
            tasks = form.tasks_of(chosen["unit"])
            origin = repeats.name_of(request)
            _ensure_new(chosen["classes"], tasks, origin)
            setting.set_for(chosen["classes"], tasks, origin, zone_name(request))
            _say_how_many(request, len(tasks))
            if classroom in chosen["classes"]:
                return pages.go_to("tasks", classroom)
            return redirect("classes:home")
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return pages.page(request, teacher, "units/upload", {"form": form}, 400 if form.errors else 200)


@access.teacher_only
@require_http_methods(["GET", "HEAD", "POST"])
def next_year(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    old = teacher.classroom
    if not (tasks := list(setting.of_class(old))):
        return pages.go_to("tasks", old)
    began = units.first_day(old, tasks)
    initial = {"title": titles.to_reuse(old), "first": max(began + SCHOOL_YEAR, due.today(old))}
    form = NextYearForm(request, request.POST or None, initial=initial)

    def fill(new: Classroom) -> HttpResponse:
        unit = Unit.of(old, list(old.tasks.order_by("number")))
        tasks, taught = form.tasks_of(unit), teachers.taught_by(teacher.browser_id)
        _ensure_new(taught.filter(title=new.title).exclude(pk=old.pk), tasks, new.origin)
        setting.set_for([new], tasks, new.origin)
        opening.change(new, has_review=old.has_review, zone=old.zone or new.zone)
        if form.cleaned_data["archives"]:
            opening.change(old, is_archived=True)
        _say_how_many(request, len(unit.entries))
        return pages.go_to("markbook", new)

    if form.is_valid():
        try:
            return making.make(request, fill, title=form.cleaned_data["title"])
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {"form": form, "began": began}
    return pages.page(request, teacher, "units/next_year", context, 400 if form.errors else 200)


def _unit_of(classroom: Classroom, numbers: list[int]) -> Unit:
    if not numbers:
        raise Refused(_("Tick at least one task."))
    tasks = list(classroom.tasks.filter(number__in=numbers).order_by("number"))
    unit = Unit.of(classroom, tasks, titles.of_class(classroom))
    if len(unit.wordings()) > MOST_WORDINGS:
        raise Refused(_("That is too much for one file. Tick fewer tasks, and make two."))
    return unit


def _ensure_new(classes: Iterable[Classroom], tasks: list[Planned], origin: str) -> None:
    """A whole unit that was set twice would take long to delete. A double click is no fault."""
    wanted = {(each.title or each.work.title, each.opens_on) for each in tasks}
    for classroom in classes:
        if wanted <= set(classroom.tasks.exclude(origin=origin).values_list("title", "opens_on")):
            message = _("“%s” has these tasks already, on these days.")
            raise Refused(message % titles.of_class(classroom))


def _say_how_many(request: HttpRequest, count: int) -> None:
    message = ngettext("%(count)d task has been set.", "%(count)d tasks have been set.", count)
    messages.success(request, message % {"count": count})
