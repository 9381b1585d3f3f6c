"""The teacher's board, and its files."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.classes import access, codes, opening, reports
from game.classes.reports.base import Report, Standing
from game.classes.views import live
from game.models import Teacher
from game.shell import spreadsheets
from game.shell.limits import CLASS_DAYS, RESULTS_DAYS


class Person(NamedTuple):
    number: int
    name: str
    status: str
    is_finished: bool
    figures: Sequence[object]
    notes: str
    stuck: str


@access.teacher_only
@require_safe
def board(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    return live.respond(request, teacher, "board", _board)


@access.teacher_only
@require_safe
def csv(request: HttpRequest, teacher: Teacher, name: str) -> HttpResponseBase:
    if not (table := reports.report_for(teacher.classroom).table(name)):
        raise Http404
    file_name = f"class-{codes.shown(teacher.classroom.code)}-{name}.csv"
    return spreadsheets.download(file_name, table, semicolons="semicolons" in request.GET)


def _board(request: HttpRequest, teacher: Teacher, report: Report) -> dict[str, Any]:
    classroom = teacher.classroom
    people = list(_people(report, teacher.hides_names))
    deleted_on = classroom.played_on and classroom.played_on + timedelta(days=RESULTS_DAYS)
    return {
        "people": people,
        "headings": report.headings,
        "finished": sum(person.is_finished for person in people),
        "stuck": [person for person in people if person.stuck],
        "results": report.class_results(),
        "hides_names": teacher.hides_names,
        "deleted_on": deleted_on,
        "is_expired": deleted_on and deleted_on <= timezone.localdate(),
        "class_days": CLASS_DAYS,
        "join_at": live.address(request, "classes:join"),
        "link": live.address(request, "classes:join", codes.shown(classroom.code)),
        "teacher_link": f"{live.address(request, 'classes:enter')}?key={opening.key(classroom)}",
        "done": request.GET.get("done"),
        "way_back": request.path,
    }


def _people(report: Report, hides_names: bool) -> Iterator[Person]:
    pupils, since, total = report.pupils, live.away_since(), report.total
    if hides_names:  # The alphabet, or who joined first, would give them away.
        pupils = sorted(pupils, key=lambda pupil: pupil.carry_on)
    finished, waiting, so_far = _("Finished"), _("Not started"), _("%(number)d of %(total)d")
    away, unnamed = _("Away"), _("Pupil %d")
    for place, pupil in enumerate(pupils, 1):
        progress, is_finished = pupil.progress, pupil.finished_at is not None
        figures, notes, stuck = report.standing(pupil) if progress else Standing(["–", "–"])
        status = so_far % {"number": progress["done"], "total": total} if progress else waiting
        is_away = progress and not is_finished and pupil.played_at < since
        yield Person(
            pupil.pk,
            unnamed % place if hides_names else pupil.name,
            finished if is_finished else status,
            is_finished,
            figures,
            " · ".join(filter(None, [stuck, away if is_away else "", *notes])),
            stuck,
        )
