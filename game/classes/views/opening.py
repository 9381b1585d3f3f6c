"""A teacher's ways in: the list of classes, a new class, and the teacher's link."""

import secrets
from typing import Any

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.classes import access, activities, codes, opening
from game.classes.activities import Activity
from game.classes.forms import read_activity
from game.detection import wording
from game.detection.setup import Mode, Palette, preset
from game.models import Classroom, Teacher
from game.shell.errors import bad_link, error_response
from game.shell.limits import CLASS_DAYS, MAX_PUPILS, RESULTS_DAYS
from game.shell.refusal import Refused

USUAL_MODES = (Mode.BENCHMARK, Mode.SINGLE, Mode.WHOLE, Mode.LONG)


@access.requires_classes
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    if request.POST.get("action") == "leave-all":
        Teacher.objects.filter(browser=access.browser(request)).delete()
        return redirect(f"{request.path}?done=leave")
    own = Classroom.objects.filter(teachers__browser=access.browser(request))
    classes = own.annotate(joined=Count("pupils")).order_by("-pk")
    setups = [preset(mode, Palette.CLASSIC, seed=1) for mode in USUAL_MODES]
    context = {
        "classes": [(each, activities.activity_for(each)) for each in classes],
        "setups": [
            (each.code, wording.mode_name(each.mode), wording.details(each)) for each in setups
        ],
        "done": request.GET.get("done"),
        "way_back": request.path,
        "most": MAX_PUPILS,
        "days": RESULTS_DAYS,
    }
    return render(request, "classes/home.html", context)


@access.requires_classes
@require_POST
def open_class(request: HttpRequest) -> HttpResponse:
    try:
        activity = read_activity(request.POST)
    except Refused as refusal:
        return error_response(request, 400, _("No class was opened"), str(refusal))
    return open_and_show(request, activity)


def open_and_show(request: HttpRequest, activity: Activity[Any, Any]) -> HttpResponse:
    browser = access.browser_or_new(request)
    # The CSRF token is masked afresh in every page, so it tells one form from the next.
    form_id = str(sorted(request.POST.items())) if request.POST else secrets.token_hex()
    try:
        classroom = opening.open_class(browser, activity, form_id)
    except Refused as refusal:
        return error_response(request, 409, _("No class was opened"), str(refusal))
    return _to_board(classroom, browser)


@access.requires_classes
@require_safe
def enter(request: HttpRequest) -> HttpResponse:
    browser = access.browser(request) or secrets.token_hex(16)
    try:
        return _to_board(opening.let_in(browser, request.GET.get("key", "")), browser)
    except Refused as refusal:
        return bad_link(request, str(refusal))
    except Classroom.DoesNotExist:
        message = _(
            "This teacher’s link has been replaced, or its class has been deleted, "
            "as happens after %d days unused."
        )
        return error_response(request, 404, _("This link does not work"), message % CLASS_DAYS)


def _to_board(classroom: Classroom, browser: str) -> HttpResponse:
    return access.remember(redirect("classes:board", codes.shown(classroom.code)), browser)
