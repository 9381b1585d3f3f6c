"""The page for the projector. It is given no name and no secret, so it can show none."""

import ipaddress
from typing import Any
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from game.classes import access
from game.classes.addresses import address_of
from game.classes.pupils import people
from game.classes.results import reports
from game.classes.results.reports.base import FEWEST_TO_SHOW
from game.classes.views import live
from game.models import Classroom, Teacher
from game.shell import sharing


@access.teacher_only
@require_safe
def wall(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    stamp_of = live.stamp_of_results if "results" in request.GET else live.stamp_of_counts
    classroom, stamp = teacher.classroom, stamp_of(teacher, number)
    return live.respond(request, teacher, "wall", stamp, lambda: _task(request, classroom, number))


@access.teacher_only
@require_safe
def class_wall(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classroom, stamp = teacher.classroom, live.stamp_of_counts(teacher)
    return live.respond(request, teacher, "wall", stamp, lambda: _invitation(request, classroom))


def _task(request: HttpRequest, classroom: Classroom, number: int) -> dict[str, Any]:
    task = classroom.tasks.get(number=number)
    is_asked = "results" in request.GET and bool(task.total)  # Pupils' own texts have none.
    everyone = people.in_order(classroom, hides_names=True) if is_asked else []
    report = reports.report_for(task, everyone)
    results = report.class_results() if is_asked else None
    straight_to = [number] if classroom.tasks_set > 1 else []
    return _invitation(request, classroom, *straight_to) | {
        "task": task,
        "activity": report.activity,
        "finished": task.plays.filter(finished_at__isnull=False).count(),
        "is_asked": is_asked,
        "results": results if results and results["counted"] >= FEWEST_TO_SHOW else None,
    }


def _invitation(request: HttpRequest, classroom: Classroom, *task: int) -> dict[str, Any]:
    link = sharing.address(request, address_of("join", classroom, *task))
    return {
        "link": link,
        "is_loopback": _is_loopback(urlsplit(link).hostname or ""),
        "joined": classroom.pupils.filter(is_claimed=True).count(),
    }


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
