"""What the board and the wall share: a part that is polled, and sent only when it has changed."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.db import OperationalError, connection, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from game.classes import access, codes, reports
from game.classes.reports.base import Report
from game.models import Classroom, Teacher
from game.shell import sharing
from game.shell.errors import wants_fragment

AWAY_AFTER = timedelta(minutes=5)
# Plain SQL, for the ORM would take longer to build this than the database does to run it.
MOVES = (
    "SELECT SUM(step), COUNT(CASE WHEN finished_at IS NULL AND played_at < %s THEN 1 END)"
    " FROM game_pupil WHERE classroom_id = %s"
)
Part = Callable[[HttpRequest, Teacher, Report], dict[str, Any]]


def respond(request: HttpRequest, teacher: Teacher, name: str, part: Part) -> HttpResponse:
    classroom, is_poll = teacher.classroom, wants_fragment(request)
    stamp = _stamp(teacher)  # First, so that a move made meanwhile brings another reply.
    if is_poll and request.GET.get("seen") == stamp:
        return HttpResponse(status=204)
    report = reports.report_for(classroom)
    context = about(classroom, report) | part(request, teacher, report) | {"stamp": stamp}
    if is_poll:
        return render(request, f"classes/{name}_live.html", context)
    if classroom.used_on != (today := timezone.localdate()):
        with suppress(OperationalError), transaction.atomic():  # A full disk must not stop a read.
            Classroom.objects.filter(pk=classroom.pk).update(used_on=today)
    return access.remember(render(request, f"classes/{name}.html", context), teacher.browser)


def about(classroom: Classroom, report: Report) -> dict[str, Any]:
    return {
        "classroom": classroom,
        "code": codes.shown(classroom.code),
        "title": classroom.title or report.activity.title,
        "activity": report.activity,
    }


def address(request: HttpRequest, name: str, *parts: str) -> str:
    return sharing.address(request, reverse(name, args=parts))


def away_since() -> datetime:
    return timezone.now() - AWAY_AFTER


def _stamp(teacher: Teacher) -> str:
    since = connection.ops.adapt_datetimefield_value(away_since())
    with connection.cursor() as cursor:
        cursor.execute(MOVES, [since, teacher.classroom_id])
        steps, away = cursor.fetchone()
    return f"{teacher.classroom.revision}.{steps or 0}.{away}.{teacher.hides_names:d}"
