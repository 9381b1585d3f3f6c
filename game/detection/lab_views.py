"""The Evidence Lab. Its runs are only other setups, played by the game's own view."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from game.detection import backup, charts, history, repeatability, screens
from game.detection.forms import chosen_setup, new_run
from game.detection.lab_forms import CustomForm, PresetForm
from game.detection.setup import Mode
from game.detection.views import take
from game.shell import cookies, player
from game.shell.errors import bad_link, takes_turns
from game.shell.limits import MAX_UPLOAD_BYTES
from game.shell.middleware import takes_file
from game.shell.refusal import Refused
from game.shell.today import today, zone, zone_name


@takes_file
@require_http_methods(["GET", "HEAD", "POST"])
def lab(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, player.known(request))
    try:
        if "backup" not in request.FILES:
            raise Refused("Choose a backup file first.")
        restored = backup.read(request.FILES.getlist("backup")[0].read(), timezone.now())
    except Refused as refusal:
        return _page(request, player.known(request), status=400, fault=str(refusal))
    owner = player.known_or_new(request)
    rows = [history.as_row(owner, *kept, is_restored=True) for kept in reversed(restored.runs)]
    with transaction.atomic():
        before = history.runs_of(owner).count()
        history.store(owner, rows)
        added = history.runs_of(owner).count() - before
    outcome = {"added": added, "known": len(rows) - added, "left_out": restored.left_out}
    response = _page(request, owner, restored=outcome)
    if added:
        player.renew(response, owner)
    cookies.remember(request, response, zone=zone_name(request))
    return response


@takes_turns
@require_http_methods(["GET", "HEAD", "POST"])
def run(request: HttpRequest) -> HttpResponse:
    if request.GET.get("mode") == Mode.CUSTOM:
        custom = CustomForm(request.GET)
        if not custom.is_valid():
            return _page(request, player.known(request), status=400, custom=custom)
        return take(request, lambda: new_run(custom.chosen()))
    form = PresetForm(request.GET)
    if not form.is_valid():
        message = f"Its {next(iter(form.errors))} is missing, or not one that the Lab offers."
        return bad_link(request, message)
    options = form.cleaned_data
    return take(request, lambda: new_run(chosen_setup(request, Mode(options["mode"]), options)))


@require_safe
def download(request: HttpRequest) -> HttpResponse:
    rows = history.runs_of(player.known(request))
    fitting, left_out = _fit(player.known(request))
    kept = (backup.Kept(history.as_run(row), row.finished_at) for row in rows[:fitting])
    name = f"change-detection-backup-{today(request)}.json"
    return HttpResponse(
        backup.write(kept, left_out),
        "application/json",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _fit(owner: str) -> tuple[int, int]:
    """How many runs a backup would hold, and how many it would leave out."""
    trials = list(history.runs_of(owner).values_list("trials", flat=True))
    fitting = backup.how_many_fit(trials)
    return fitting, len(trials) - fitting


def _page(request: HttpRequest, owner: str, status: int = 200, **outcome: Any) -> HttpResponse:
    options = screens.options(request)
    comparison = repeatability.compare(owner, request.GET.get("like", ""))
    context = {
        "custom": CustomForm(initial={"palette": options["chosen_palette"]}),
        "comparison": comparison,
        "chart": comparison and comparison.points and charts.repeatability(comparison),
        "left_out_of_backup": _fit(owner)[1],
        "upload_mb": MAX_UPLOAD_BYTES // 2**20,
        "zone": zone(request),
    }
    return render(request, "detection/lab.html", options | context | outcome, status=status)
