"""Finished runs. Every query starts from the player cookie, so no browser sees another's."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.detection import export, history, screens, wording
from game.detection.forms import DownloadForm
from game.shell import player, spreadsheets
from game.shell.errors import failure
from game.shell.today import today, zone

PAGE_SIZE = 15


@require_safe
def recent(request: HttpRequest) -> HttpResponse:
    owner, local = player.known(request), zone(request)
    asked = request.GET.get("page", "")
    page = max(1, int(asked)) if asked.isdecimal() and len(asked) < 7 else 1
    start = (page - 1) * PAGE_SIZE
    # One more than a page shows whether another follows, without counting them all.
    rows = list(history.runs_of(owner).defer("answers", "counts")[start : start + PAGE_SIZE + 1])
    if page > 1 and not rows:
        return redirect("detection:history")
    context = {
        "runs": [screens.listed(row, local) for row in rows[:PAGE_SIZE]],
        "bests": sorted(screens.with_kinds(history.bests(owner)), key=lambda best: best[0]),
        "streak": history.streak(owner, today(request)),
        "newer": page - 1,
        "older": page + 1 if len(rows) > PAGE_SIZE else 0,
    }
    return render(request, "detection/history.html", context)


@require_safe
def results(request: HttpRequest, uid: UUID) -> HttpResponse:
    row = get_object_or_404(history.runs_of(player.known(request)), uid=uid)
    context = screens.finished(request, history.as_run(row), row)
    context["when"] = wording.moment(row.finished_at, zone(request))
    return render(request, "detection/run.html", context)


@require_safe
def review(request: HttpRequest, uid: UUID) -> HttpResponse:
    row = get_object_or_404(history.runs_of(player.known(request)), uid=uid)
    return render(request, "detection/review.html", screens.review(history.as_run(row)))


@require_safe
def csv(request: HttpRequest, uid: UUID | None = None) -> HttpResponseBase:
    form = DownloadForm(request.GET)
    if not form.is_valid():
        return failure(request, 400, _("That label cannot be used"), str(form.errors["label"][0]))
    runs = history.runs_of(player.known(request))
    rows = [get_object_or_404(runs, uid=uid)] if uid else list(runs.reverse())
    name = f"change-detection-{uid.hex[:8] if uid else 'all'}.csv"
    trials = export.of_history(rows, form.cleaned_data["label"])
    return spreadsheets.download(name, export.COLUMNS, trials, form.cleaned_data["semicolons"])
