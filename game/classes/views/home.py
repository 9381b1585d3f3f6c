"""The list of a teacher's classes, and New class."""

from typing import Any

from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from game.classes import opening, roster
from game.classes.forms.teaching import NewClassForm
from game.classes.views import pages, pupils, setting
from game.models import Classroom
from game.shell import browser_ids, keys
from game.shell.limits import MAX_PUPILS, RESULTS_DAYS
from game.shell.refusal import Refused
from game.shell.switches import requires_classes
from game.shell.today import zone_name


@requires_classes
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _page(request, NewClassForm())


@requires_classes
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("roster")
def new_class(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("classes:home")
    form, browser = NewClassForm(request.POST), browser_ids.for_classes_or_new(request)
    if form.is_valid():
        try:
            return browser_ids.remember_for_classes(_make(request, browser, form), browser)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return _page(request, form, status=400)


@transaction.atomic
def _make(request: HttpRequest, browser: str, form: NewClassForm) -> HttpResponse:
    title, listing = form.cleaned_data["title"], form.cleaned_data["roster"]
    joining = Classroom.Joining.LISTED if listing else Classroom.Joining.OPEN
    origin = setting.origin_of(request, browser)
    classroom = opening.make_class(browser, origin, title, zone_name(request), joining)
    if not listing:
        return pages.go_to("markbook", classroom)
    return pupils.show_how_read(classroom, listing, roster.add(classroom, listing.people))


def _page(request: HttpRequest, form: NewClassForm, status: int = 200) -> HttpResponse:
    browser = browser_ids.for_classes(request)
    classes = keys.taught_by(browser).annotate(people=Count("pupils")).order_by("-pk")
    context: dict[str, Any] = {
        "classes": classes,
        "form": form,
        "setups": setting.usual_setups(),
        "done": request.GET.get("done"),
        "way_back": reverse("classes:home"),
        "most": MAX_PUPILS,
        "days": RESULTS_DAYS,
    }
    if classes:
        context |= pages.key_context(request, browser)
        context["has_other_key"] = keys.held_by(browser).count() > 1
    if key := context.get("key"):
        context["off_key"] = keys.taught_by(browser).exclude(keys=key)
    return render(request, "classes/home.html", context, status=status)
