"""An experiment's figure and its results link, for the instructor and for whoever has that link."""

from collections import Counter
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.classes import access, activities, titles
from game.classes.activities import Experiment
from game.classes.addresses import address_of
from game.classes.tasks import experiments
from game.classes.views import pages
from game.experiments import files, results, wording
from game.experiments.designs import Design
from game.experiments.results import Pair
from game.models import Snapshot, Task, Teacher
from game.people import private_links
from game.shell import spreadsheets
from game.shell.errors import bad_link, error_response
from game.shell.refusal import Refused
from game.shell.spreadsheets import Table
from game.shell.switches import View, requires_classes


@access.teacher_only
@require_safe
def figure(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    task = teacher.classroom.tasks.get(number=number)
    name = spreadsheets.file_name(titles.of_task(task), "figure", suffix="svg")
    return files.figure(name, experiments.report_of(task).class_results())


@access.teacher_only
@require_POST
def publish(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    try:
        experiments.publish(teacher.classroom.tasks.get(number=number))
    except Refused as refusal:
        return error_response(request, 409, _("Nothing was published"), str(refusal))
    message = _('Published. Give your students the <a href="#publishing">results link</a>.')
    messages.success(request, SafeString(message))
    return pages.go_to("board", teacher.classroom, number)


@access.teachers_action
@require_POST
def withdraw(request: HttpRequest, teacher: Teacher, number: int) -> HttpResponse:
    task = teacher.classroom.tasks.get(number=number)
    if "confirmed" not in request.POST:
        context = {"task": task, "way_back": address_of("board", teacher.classroom, number)}
        return pages.page(request, teacher, "experiment/withdraw", context)
    experiments.withdraw(task)
    messages.success(request, _("The results link no longer works."))
    return pages.go_to("board", teacher.classroom, number)


def link_of(request: HttpRequest, task: Task, pairs: list[Pair]) -> dict[str, Any]:
    """The board's context for a task that may have been published. `pairs` count now."""
    if not (snapshot := Snapshot.objects.filter(task=task).defer("trials").first()):
        return {}
    link = private_links.write(request, reverse("classes:results"), snapshot.secret)
    is_behind = Counter(map(tuple, snapshot.summary["pairs"])) != Counter(pairs)
    return {"results_link": link, "snapshot": snapshot, "is_behind": is_behind}


def by_results_link(view: View) -> View:
    """Hands the view the snapshot that the address's secret opens, and its design."""

    @requires_classes
    @require_safe
    @wraps(view)
    def opened(request: HttpRequest, **parts: Any) -> Any:
        snapshots = Snapshot.objects.select_related("task__classroom").defer("trials")
        try:
            snapshot = snapshots.get(secret=private_links.read(request))
            activity = activities.work_of(snapshot.task)
            assert isinstance(activity, Experiment)
            return view(request, snapshot, activity.design, **parts)
        except Refused as refusal:
            return bad_link(request, str(refusal))
        except Snapshot.DoesNotExist:
            message = _("These results have been withdrawn, or deleted with their class.")
            return error_response(request, 404, _("This link does not work"), message)

    return opened


@by_results_link
def published(request: HttpRequest, snapshot: Snapshot, design: Design[Any]) -> HttpResponse:
    context = {
        "title": wording.title(design),
        "results": _report(snapshot, design),
        "made_on": snapshot.made_on,
        "kept_until": snapshot.task.classroom.goes_on,
        "query": private_links.query(snapshot.secret),
    }
    return render(request, "classes/experiment/published.html", context)


@by_results_link
def published_figure(request: HttpRequest, snapshot: Snapshot, design: Design[Any]) -> HttpResponse:
    name = spreadsheets.file_name(wording.title(design), "figure", suffix="svg")
    return files.figure(name, _report(snapshot, design))


@by_results_link
def published_csv(
    request: HttpRequest, snapshot: Snapshot, design: Design[Any], name: str
) -> HttpResponseBase:
    if name == "wide":
        columns = files.score_columns(design)
        by_student = [[pair] for pair in snapshot.summary["pairs"]]
    elif name == "trials":
        columns, by_student = files.trial_columns(design), snapshot.trials
    else:
        raise Http404
    columns = ["participant", *columns, "included", "csv_version"]
    cells = (
        [number, *("" if cell is None else cell for cell in row), 1, files.CSV_VERSION]
        for number, rows in enumerate(by_student, 1)
        for row in rows
    )
    table = Table(columns, lambda: (dict(zip(columns, each, strict=True)) for each in cells))
    file_name = spreadsheets.file_name(wording.title(design), name)
    return spreadsheets.download(file_name, table, semicolons="semicolons" in request.GET)


def _report(snapshot: Snapshot, design: Design[Any]) -> dict[str, Any]:
    pairs = [Pair(*each) for each in snapshot.summary["pairs"]]
    return results.report(design, pairs) | {"left_out": snapshot.summary["left_out"]}
