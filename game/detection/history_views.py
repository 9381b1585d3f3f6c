"""Finished runs. Every query starts from the browser's token, so no browser sees another's."""

from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.detection import export, history, screens, wording
from game.detection.forms import DownloadForm
from game.models import FinishedRun
from game.people import browsers
from game.shell import spreadsheets
from game.shell.errors import error_response
from game.shell.today import today, zone

PAGE_SIZE = 15


class Page(NamedTuple):
    rows: list[FinishedRun]
    number: int
    before: int  # The number of the page before, or 0 if there is none.
    after: int


@require_safe
def recent(request: HttpRequest) -> HttpResponse:
    owner, local = browsers.of(request), zone(request)
    runs = _page(request, "page", history.runs_of(owner).defer("answers", "counts"))
    bests = _page(request, "bests", history.bests(owner).order_by("setup"))
    if any(page.number > 1 and not page.rows for page in (runs, bests)):
        return redirect("detection:history")
    context = {
        "runs": [screens.history_entry(row, local) for row in runs.rows],
        "bests": screens.with_setup_names(bests.rows),
        "streak": history.streak(owner, today(request)),
        "of_runs": runs,
        "of_bests": bests,
    }
    return render(request, "detection/history.html", context)


def _page(request: HttpRequest, name: str, rows: QuerySet[FinishedRun]) -> Page:
    asked = request.GET.get(name, "")
    number = max(1, int(asked)) if asked.isdecimal() and len(asked) < 7 else 1
    # One more than a page shows whether another follows, without counting them all.
    found = list(rows[(number - 1) * PAGE_SIZE : number * PAGE_SIZE + 1])
    has_more = len(found) > PAGE_SIZE
    return Page(found[:PAGE_SIZE], number, before=number - 1, after=number + 1 if has_more else 0)


@require_safe
def results(request: HttpRequest, uid: UUID) -> HttpResponse:
    row = get_object_or_404(history.runs_of(browsers.of(request)), uid=uid)
    context = screens.finished(request, history.as_run(row), row)
    context["when"] = wording.moment(row.finished_at, zone(request))
    return render(request, "detection/run.html", context)


@require_safe
def review(request: HttpRequest, uid: UUID) -> HttpResponse:
    row = get_object_or_404(history.runs_of(browsers.of(request)), uid=uid)
    return render(request, "detection/review.html", screens.review(history.as_run(row)))


@require_safe
def csv(request: HttpRequest, uid: UUID | None = None) -> HttpResponseBase:
    form = DownloadForm(request.GET)
    if not form.is_valid():
        return error_response(
            request, 400, _("That label cannot be used"), str(form.errors["label"][0])
        )
    runs = history.runs_of(browsers.of(request))
    if uid:
        runs = runs.filter(pk=get_object_or_404(runs, uid=uid).pk)
    table = spreadsheets.Table(
        export.COLUMNS,
        lambda: export.history_rows(list(runs.reverse()), form.cleaned_data["label"]),
    )
    name = f"change-detection-{uid.hex[:8] if uid else 'all'}.csv"
    return spreadsheets.download(name, table, form.cleaned_data["semicolons"])
