"""What all of a teacher's pages about a class share."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django_htmx.http import retarget

from game.classes import codes, titles
from game.classes.addresses import address_of
from game.models import Classroom, Teacher
from game.models.expiring import keep_period
from game.people import keys, teachers
from game.shell import sharing
from game.shell.errors import wants_fragment


def page(
    request: HttpRequest, teacher: Teacher, name: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    context = about(request, teacher) | context
    if request.method == "POST":
        context.setdefault("way_back", request.path)
    return render(request, f"classes/{name}.html", context, status=status)


def row(
    request: HttpRequest, teacher: Teacher, name: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """One row of a list, for htmx. rows.js swaps in only replies that have this header."""
    context = about(request, teacher) | context | {"is_swapped": True}
    return retarget(render(request, f"classes/{name}.html", context, status=status), "closest li")


def row_form(
    request: HttpRequest, teacher: Teacher, name: str, context: dict[str, Any]
) -> HttpResponse:
    """A row's form: in place with htmx, and otherwise on a page of its own."""
    status = 400 if context["form"].errors else 200
    if wants_fragment(request):
        return row(request, teacher, name, context, status)
    return page(request, teacher, "one_row", context | {"row": name}, status)


def about(request: HttpRequest, teacher: Teacher) -> dict[str, Any]:
    classroom = teacher.classroom
    return {
        "classroom": classroom,
        "code": codes.shown(classroom.code),
        "title": titles.of_class(classroom),
        "hides_names": teacher.hides_names,
        "join_at": sharing.address(request, reverse("classes:join")),
        "goes_on": classroom.goes_on,
        "days": keep_period().days,
    }


def key_to_urge(teacher: Teacher) -> dict[str, Any]:
    """A teacher is urged to keep their key on the pages of its first class."""
    key = keys.for_classes(teacher.browser_id)
    classes = key.classrooms.all() if key else teachers.taught_by(teacher.browser_id)
    is_first = list(classes.values_list("pk", flat=True)[:2]) == [teacher.classroom_id]
    return {"key": key, "urges_key": is_first and not (key and key.is_kept)}


def go_in(classroom: Classroom) -> HttpResponse:
    """To the board of a class that has one task, and otherwise to its markbook."""
    match list(classroom.tasks.values_list("number", flat=True)[:2]):
        case [number]:
            return go_to("board", classroom, number)
        case _:
            return go_to("markbook", classroom)


def go_to(name: str, classroom: Classroom, *parts: object) -> HttpResponse:
    return redirect(address_of(name, classroom, *parts))
