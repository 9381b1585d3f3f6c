"""The list of a teacher's classes, and New class."""

from typing import Any

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from game.classes.forms.register import NewClassForm
from game.classes.pupils.pasted_names import Register
from game.classes.views import making, pages, register, set_task
from game.limits import MAX_PUPILS
from game.models import Classroom
from game.models.expiring import keep_period
from game.people import browsers, keys, staff, teachers
from game.shell.refusal import Refused
from game.shell.switches import requires_classes
from game.shell.today import zone_name


@requires_classes
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _page(request, NewClassForm())


@requires_classes
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("roster", "passphrase")
def new_class(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("classes:home")
    if question := staff.question(request):  # Before any preview, which carries the answer on.
        return question
    form = NewClassForm(request.POST)
    if form.is_valid() and form.is_settled:
        try:
            return _make(request, form.cleaned_data["title"], form.register)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    if form.needs_preview and not form.has_error("title"):
        context = {"title": form.cleaned_data["title"], "way_back": reverse("classes:home")}
        return register.preview(
            request, form, context | {"is_new": True, "zone": zone_name(request)}
        )
    return _page(request, form, status=400 if form.errors else 200)


def _make(request: HttpRequest, title: str, pasted: Register | None) -> HttpResponse:
    def fill(classroom: Classroom) -> HttpResponse:
        if not pasted:
            return pages.go_to("markbook", classroom)
        return register.add_names(request, classroom, pasted)

    joining = Classroom.Joining.LISTED if pasted else Classroom.Joining.OPEN
    return making.make(request, fill, title=title, joining=joining)


def _page(request: HttpRequest, form: NewClassForm, status: int = 200) -> HttpResponse:
    browser = browsers.of(request)
    classes = teachers.taught_by(browser).annotate(people=Count("pupils")).order_by("-pk")
    context: dict[str, Any] = {
        "classes": classes,
        "current": [each for each in classes if not each.is_archived],
        "archived": [each for each in classes if each.is_archived],
        "form": form,
        "setups": set_task.usual_setups(),
        "way_back": reverse("classes:home"),
        "most": MAX_PUPILS,
        "days": keep_period().days,
        "going": [(each, each.goes_on) for each in classes if each.goes_soon],
        "key": (key := keys.for_classes(browser)),
        "has_other_key": keys.held_by(browser).count() > 1,
    }
    if key:
        context["off_key"] = teachers.taught_by(browser).exclude(keys=key)
    return render(request, "classes/home.html", context, status=status)
