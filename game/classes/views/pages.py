"""What all of a teacher's pages about a class share."""

from contextlib import suppress
from typing import Any

from django.db import OperationalError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django_htmx.http import retarget

from game.classes import codes, titles
from game.classes.addresses import address_of
from game.models import Classroom, Teacher
from game.shell import browser_ids, keys, private_links, retention, sharing
from game.shell.limits import CLASS_DAYS


def page(
    request: HttpRequest, teacher: Teacher, name: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    _note_use(teacher.classroom)
    context = about(request, teacher) | context | {"done": request.GET.get("done")}
    if context["done"] or request.method == "POST":
        context["way_back"] = request.path
    response = render(request, f"classes/{name}.html", context, status=status)
    return browser_ids.remember_for_classes(response, teacher.browser)


def row(
    request: HttpRequest, teacher: Teacher, name: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """One row of a list, for htmx. rows.js swaps in only replies that have this header."""
    context = about(request, teacher) | context | {"is_swapped": True}
    return retarget(render(request, f"classes/{name}.html", context, status=status), "closest li")


def about(request: HttpRequest, teacher: Teacher) -> dict[str, Any]:
    classroom = teacher.classroom
    names_go_on = retention.names_go_on(classroom)
    return {
        "classroom": classroom,
        "code": codes.shown(classroom.code),
        "title": titles.of_class(classroom),
        "hides_names": teacher.hides_names,
        "join_at": sharing.address(request, reverse("classes:join")),
        "names_go_on": names_go_on,
        "days_left": names_go_on and (names_go_on - timezone.localdate()).days,
        "class_days": CLASS_DAYS,
    }


def key_context(request: HttpRequest, browser: str) -> dict[str, Any]:
    """The context for templates/shell/key.html."""
    with suppress(OperationalError):  # A full disk must not stop a read.
        key = keys.current_or_new(browser)
        link = private_links.write(request, reverse("shell:key"), key.secret)
        return {"key": key, "key_link": link}
    return {}


def key_to_urge(request: HttpRequest, teacher: Teacher) -> dict[str, Any]:
    """A teacher is urged to keep their key on the pages of their first class."""
    is_first = keys.taught_by(teacher.browser).count() == 1
    context = key_context(request, teacher.browser) if is_first else {}
    return {} if not context or context["key"].is_kept else context


def teachers_link(request: HttpRequest, classroom: Classroom) -> str:
    return private_links.write(request, reverse("classes:enter"), classroom.secret)


def go_to(name: str, classroom: Classroom, *parts: object, **query: str) -> HttpResponse:
    return redirect(address_of(name, classroom, *parts, **query))


def _note_use(classroom: Classroom) -> None:
    today = timezone.localdate()
    if classroom.used_on != today or not classroom.is_seen:
        with suppress(OperationalError), transaction.atomic():  # A full disk must not stop a read.
            Classroom.objects.filter(pk=classroom.pk).update(used_on=today, is_seen=True)
