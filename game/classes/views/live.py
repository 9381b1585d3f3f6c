"""What the board and the wall share: a part that is polled, and sent only when it has changed."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.db.models import Count, Q, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from game.classes.tasks.plays import AWAY_AFTER
from game.classes.views import pages
from game.models import Play, Teacher
from game.shell.errors import wants_fragment


def respond(
    request: HttpRequest,
    teacher: Teacher,
    name: str,
    number: int | None,
    part: Callable[[], dict[str, Any]],
) -> HttpResponse:
    """`number` is that of the task being watched, and `part` gives the template's context."""
    stamp = _stamp(teacher, number)  # First, so that a move made meanwhile brings another reply.
    if not wants_fragment(request):
        return pages.page(request, teacher, name, part() | {"stamp": stamp})
    if request.GET.get("seen") == stamp:
        return HttpResponse(status=204)
    context = pages.about(request, teacher) | part() | {"stamp": stamp}
    return render(request, f"classes/{name}_live.html", context)


def away_since() -> datetime:
    return timezone.now() - AWAY_AFTER


def _stamp(teacher: Teacher, number: int | None) -> str:
    plays = Play.objects.filter(task__classroom=teacher.classroom, task__number=number or 0)
    is_away = Q(finished_at=None, played_at__lt=away_since())
    moves, away = plays.aggregate(moves=Sum("step"), away=Count("pk", filter=is_away)).values()
    return f"{teacher.classroom.revision}.{moves or 0}.{away}.{teacher.hides_names:d}"
