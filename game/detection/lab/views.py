"""The Evidence Lab. Its runs are only other setups, played by the game's own view."""

from typing import Any

from django.contrib import messages
from django.db.models import Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from game.detection import backup, history, screens
from game.detection.forms import chosen_setup, new_run
from game.detection.lab import repeatability, restoring
from game.detection.lab.forms import CustomForm, PresetForm
from game.detection.setup import MODES_WITH_FORMS, Mode
from game.detection.views import play_turn
from game.limits import MAX_UPLOAD_BYTES
from game.people import browsers
from game.shell import cookies, large_jobs, links
from game.shell.csrf import may_be_resent
from game.shell.errors import bad_link, error_response
from game.shell.middleware import takes_file
from game.shell.refusal import Refused
from game.shell.today import today, zone, zone_name

BYTES_A_TRIAL = 25


@takes_file
@require_http_methods(["GET", "HEAD", "POST"])
def lab(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    try:
        if "backup" not in request.FILES:
            raise Refused(_("Choose a backup file first."))
        file = request.FILES.getlist("backup")[0]
        with large_jobs.one_at_a_time((file.size or 0) // BYTES_A_TRIAL):
            return _restore(request, file.read())
    except Refused as refusal:
        return _page(request, status=400, fault=str(refusal), way_back=request.path)


def _restore(request: HttpRequest, file: bytes) -> HttpResponse:
    restored = backup.read(file, timezone.now())
    added = restoring.add(browsers.stored(request), restored.runs)
    outcome = {"added": added, "known": len(restored.runs) - added, "left_out": restored.left_out}
    messages.success(request, render_to_string("detection/restored.html", outcome))
    response = redirect(request.path)
    cookies.update_options(request, response, zone=zone_name(request))
    return response


@may_be_resent()
@require_http_methods(["GET", "HEAD", "POST"])
def run(request: HttpRequest) -> HttpResponse:
    query = request.GET.dict()
    if query:  # A mail program may have added a full stop to the link.
        last = list(query)[-1]
        query[last] = links.without_trailing_marks(query[last])
    if query.get("mode") == Mode.CUSTOM:
        custom = CustomForm(query)
        if not custom.is_valid():
            return _page(request, status=400, custom=custom)
        has_seed = custom.cleaned_data["seed"] is not None
        return play_turn(request, lambda: new_run(custom.chosen(), is_seeded=has_seed))
    form = PresetForm(query)
    if not form.is_valid():
        message = _("Its “%s” is missing, or not one that the Lab offers.")
        return bad_link(request, message % next(iter(form.errors)))
    options, mode = form.cleaned_data, Mode(form.cleaned_data["mode"])
    is_pinned = bool(options["letter"]) and mode in MODES_WITH_FORMS
    return play_turn(
        request, lambda: new_run(chosen_setup(request, mode, options), is_seeded=is_pinned)
    )


@require_safe
def download(request: HttpRequest) -> HttpResponse:
    rows = history.runs_of(browsers.of(request))
    fitting, left_out = _runs_in_and_out_of_backup(browsers.of(request))
    if not fitting:
        message = _("This browser has no finished runs, so a backup would be empty.")
        return error_response(request, 404, _("Nothing to back up"), message)
    with large_jobs.one_at_a_time(rows.aggregate(trials=Sum("trials"))["trials"]):
        kept = (backup.Kept(history.as_run(row), row.finished_at) for row in rows[:fitting])
        content = backup.write(kept, left_out)
    name = f"change-detection-backup-{today(request)}.json"
    return HttpResponse(
        content,
        "application/json",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _runs_in_and_out_of_backup(owner: str) -> tuple[int, int]:
    trials = list(history.runs_of(owner).values_list("trials", flat=True))
    fitting = backup.how_many_fit(trials)
    return fitting, len(trials) - fitting


def _page(request: HttpRequest, status: int = 200, **outcome: Any) -> HttpResponse:
    owner, options = browsers.of(request), screens.options(request)
    comparison = repeatability.compare(owner, request.GET.get("like", ""))
    context = {
        "custom": CustomForm(initial={"palette": options["chosen_palette"]}),
        "comparison": comparison,
        "chart": comparison and comparison.points and repeatability.chart(comparison),
        "left_out_of_backup": _runs_in_and_out_of_backup(owner)[1],
        "upload_mb": MAX_UPLOAD_BYTES // 2**20,
        "zone": zone(request),
    }
    return render(request, "detection/lab.html", options | context | outcome, status=status)
