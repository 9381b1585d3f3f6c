"""Two addresses from when a class had one task. They take an `action`, and mean the first task."""

from functools import partial

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from game.classes import access, opening
from game.classes.forms.teaching import TitleForm
from game.classes.views import pages, person, pupils, settings, tasks
from game.classes.views.opening import run_again
from game.models import Classroom, Teacher
from game.shell.errors import error_response
from game.shell.switches import View


@access.teacher_only
def _rename_class(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    if not (form := TitleForm(request.POST)).is_valid():
        return error_response(request, 400, _("Nothing has changed"), str(form.errors["title"][0]))
    opening.change(teacher.classroom, title=form.cleaned_data["title"])
    return pages.go_to("board", teacher.classroom)


@access.teacher_only
def _set_joining(request: HttpRequest, teacher: Teacher, joining: str) -> HttpResponse:
    opening.change(teacher.classroom, joining=joining)
    return pages.go_to("board", teacher.classroom)


CLASS_ACTIONS: dict[str, View] = {
    "again": run_again,
    "edit": tasks.edit_a_copy,
    "hide-names": partial(settings.hide_names, hides=True),
    "show-names": partial(settings.hide_names, hides=False),
    "close": partial(_set_joining, joining=Classroom.Joining.CLOSED),
    "reopen": partial(_set_joining, joining=Classroom.Joining.OPEN),
    "title": _rename_class,
    "replace-link": settings.replace_link,
    "leave": settings.leave,
    "delete": settings.delete,
}
PERSON_ACTIONS: dict[str, View] = {
    "rename": pupils.edit_pupil,
    "replace-code": person.replace_code,
    "include": partial(person.include, is_included=True),
    "leave-out": partial(person.include, is_included=False),
    "remove": person.remove,
}


@access.teacher_only
@require_POST
def change_class(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    return _act(request, teacher, CLASS_ACTIONS)


@access.teacher_only
@require_http_methods(["GET", "HEAD", "POST"])
def one_person(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    if request.method == "POST":
        return _act(request, teacher, PERSON_ACTIONS, pk=number)
    response: HttpResponse = person.person(
        request, code=teacher.classroom.code, pk=number, number=1
    )
    return response


def _act(
    request: HttpRequest, teacher: Teacher, views: dict[str, View], **parts: int
) -> HttpResponse:
    if (view := views.get(request.POST.get("action", ""))) is None:
        raise BadRequest
    response: HttpResponse = view(request, code=teacher.classroom.code, **parts)
    return response
