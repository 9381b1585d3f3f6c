"""What the board and the wall share: a part that is polled, and sent only when it has changed."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.db.models import Case, Count, Q, QuerySet, Sum, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from game.classes.activities import ByHeart
from game.classes.tasks.plays import AWAY_AFTER
from game.classes.views import pages
from game.models import Play, Teacher
from game.shell.errors import wants_fragment


def respond(
    request: HttpRequest,
    teacher: Teacher,
    name: str,
    stamp: str,
    part: Callable[[], dict[str, Any]],
) -> HttpResponse:
    """`part` gives the context. It is read after `stamp`, so a move in between is sent again."""
    if not wants_fragment(request):
        return pages.page(request, teacher, name, part() | {"stamp": stamp})
    if request.GET.get("seen") == stamp:
        return HttpResponse(status=204)
    context = pages.about(request, teacher) | part() | {"stamp": stamp}
    return render(request, f"classes/{name}_live.html", context)


def away_since() -> datetime:
    return timezone.now() - AWAY_AFTER


def stamp_of_counts(teacher: Teacher, number: int = 0) -> str:
    """A wall without results changes only when someone joins or finishes."""
    finished = _plays(teacher, number).filter(finished_at__isnull=False).count()
    return f"{teacher.classroom.revision}.{finished}"


def stamp_of_results(teacher: Teacher, number: int) -> str:
    plays = _plays(teacher, number)
    is_away = Q(finished_at=None, played_at__lt=away_since())
    # A text is also learned in the daily practice, which is no move of its play.
    changes = Case(When(task__kind=ByHeart.kind, then="revision"), default="step")
    moves, away = plays.aggregate(moves=Sum(changes), away=Count("pk", filter=is_away)).values()
    return f"{teacher.classroom.revision}.{moves or 0}.{away}.{teacher.hides_names:d}"


def _plays(teacher: Teacher, number: int) -> QuerySet[Play]:
    return Play.objects.filter(task__classroom=teacher.classroom, task__number=number)
