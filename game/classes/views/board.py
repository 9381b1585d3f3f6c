"""A task's board, and its files."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.classes import access, titles
from game.classes.activities import Experiment, Sentences
from game.classes.addresses import address_of
from game.classes.pupils import people
from game.classes.results import readiness, reports
from game.classes.results.reports.base import Report, Standing
from game.classes.tasks import alike, claims, class_gaps, due
from game.classes.views import live, pages, results
from game.models import Teacher
from game.people import teachers
from game.shell import sharing, spreadsheets
from game.shell.errors import wants_fragment
from game.shell.switches import requires_classes


class Line(NamedTuple):
    pk: int
    name: str
    status: str
    has_started: bool
    is_finished: bool
    figures: Sequence[object]
    minutes: int | str
    notes: str
    stuck: str
    mistakes: str


@access.teacher_only
@require_safe
def board(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    stamp = live.stamp_of_results(teacher, number)
    return live.respond(request, teacher, "board", stamp, lambda: _board(request, teacher, number))


@access.teacher_only
@require_safe
def csv(request: HttpRequest, teacher: Teacher, name: str, number: int) -> HttpResponseBase:
    classroom = teacher.classroom
    task = classroom.tasks.get(number=number)
    if not (table := reports.report_for(task, people.in_order(classroom)).table(name)):
        raise Http404
    named_after = dict.fromkeys([titles.of_class(classroom), titles.of_task(task)])
    file_name = spreadsheets.file_name(*named_after, name)
    return spreadsheets.download(file_name, table, semicolons="semicolons" in request.GET)


def _board(request: HttpRequest, teacher: Teacher, number: int) -> dict[str, Any]:
    classroom = teacher.classroom
    task = classroom.tasks.get(number=number)
    report = reports.report_for(task, people.in_order(classroom, teacher.hides_names))
    if isinstance(report.activity, Sentences):
        report.activity = Sentences(class_gaps.as_things_stand(task, report.activity.plan))
    lines = list(_lines(report))
    context: dict[str, Any] = {
        "task": task,
        "activity": report.activity,
        "people": lines,
        "headings": report.headings,
        "done_heading": report.done_heading,
        "unready": readiness.behind(classroom, task, report.people),
        "joined": sum(person.is_claimed for person in report.people),
        "finished": sum(line.is_finished for line in lines),
        "not_started": [line for line in lines if not line.has_started],
        "stuck": [line for line in lines if line.stuck],
        "results": report.class_results(),
    }
    if isinstance(report.activity, Sentences):
        waiting = claims.waiting(task, report.activity.plan.route, report.people)
        others = alike.Finder(teacher.browser_id, task)
        context["claims"] = [(each, others.with_line(each.number - 1)) for each in waiting]
    if isinstance(report.activity, Experiment):
        context |= results.link_of(request, task, context["results"]["pairs"])
    if wants_fragment(request):
        return context
    context["link"] = sharing.address(request, address_of("join", classroom, number))
    context["is_owner"] = teachers.owns(teacher)
    return context | pages.key_to_urge(teacher)


def _lines(report: Report) -> Iterator[Line]:
    since, deadline = live.away_since(), due.deadline(report.task.classroom, report.task)
    away, late = _("Away"), _("Late")
    for pupil in report.pupils:
        progress, is_finished = pupil.progress, pupil.finished_at is not None
        standing = report.standing(pupil) if progress else Standing(["–", "–"])
        figures, notes, stuck, mistakes = standing
        if due.is_late(pupil.finished_at, pupil.person.added_at, report.task, deadline):
            notes = [late, *notes]
        has_stopped = pupil.played_at and pupil.played_at < since and not is_finished
        if has_stopped and report.is_one_sitting:
            notes, stuck = [away, *notes], ""
        yield Line(
            pk=pupil.person.pk,
            name=pupil.person.name,
            status=report.status(pupil),
            has_started=bool(progress),
            is_finished=is_finished,
            figures=figures,
            minutes="–" if pupil.minutes is None else pupil.minutes,
            notes=" · ".join(filter(None, [stuck, *notes])),
            stuck=stuck,
            mistakes=mistakes,
        )


@requires_classes
def lead_to(request: HttpRequest, page: str, **parts: str) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        raise Http404  # The page that this leads to could not use what was sent.
    return redirect(reverse(f"classes:{page}", kwargs=parts | {"number": 1}, query=request.GET))
