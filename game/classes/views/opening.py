"""The quick way to one lesson, a new class with one task; and the teacher's link."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.classes import access, activities, opening, titles
from game.classes.activities import Activity, Experiment
from game.classes.forms.activity import read_activities
from game.classes.tasks import setting
from game.classes.views import making, pages, set_task
from game.lists.forms import TitleField
from game.lists.page import remember_options
from game.models import Classroom, Teacher
from game.people import browsers, private_links, repeats
from game.shell.errors import bad_link, error_response
from game.shell.refusal import Refused
from game.shell.switches import requires_classes


@requires_classes
@require_POST
def open_class(request: HttpRequest) -> HttpResponse:
    try:
        parts = read_activities(request.POST)
    except Refused as refusal:
        return set_task.refuse(request, _("No class was opened"), refusal)
    if isinstance(parts[0], Experiment):  # Pupils would see a title, and its own names the design.
        return _open(request, parts, "", "")
    title = parts[0].title if len(parts) == 1 else TitleField("").clean(request.POST.get("title"))
    return _open(request, parts, title, title)


@access.teacher_only
@require_POST
def run_again(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    task = teacher.classroom.tasks.get(number=number)
    activity = activities.copy_of(task)
    return _open(request, [activity], titles.to_reuse(teacher.classroom), titles.to_reuse(task))


@requires_classes
@require_safe
def enter(request: HttpRequest) -> HttpResponse:
    try:
        classroom = Classroom.objects.get(secret=private_links.read(request))
        if classroom.teachers.filter(browser=browsers.of(request)).exists():
            return pages.go_in(classroom)
        return repeats.once(request, lambda: _let_in(request, classroom))
    except Refused as refusal:
        return bad_link(request, str(refusal))
    except Classroom.DoesNotExist:
        message = _("This teacher’s link has been replaced, or its class has been deleted.")
        return error_response(request, 404, _("This link does not work"), message)


def _let_in(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    opening.let_in(browsers.renew(request), classroom)
    return pages.go_in(classroom)


def _open(
    request: HttpRequest, parts: Sequence[Activity[Any, Any]], class_title: str, task_title: str
) -> HttpResponse:
    def fill(classroom: Classroom) -> HttpResponse:
        setting.set_for([classroom], parts, classroom.origin, task_title)
        return pages.go_in(classroom)

    try:
        response = making.make(request, fill, title=class_title)
    except Refused as refusal:
        return error_response(request, 409, _("No class was opened"), str(refusal))
    remember_options(request, response)
    return response
