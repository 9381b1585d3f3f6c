"""A pupil's ways into a class, and out of it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from game.classes import access, activities, codes, roster
from game.classes.forms import JoinForm
from game.models import Classroom, Seat
from game.shell.limits import RESULTS_DAYS
from game.shell.refusal import Refused


@access.requires_classes
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
def join(request: HttpRequest, code: str = "") -> HttpResponse:
    if request.method != "POST" and not code:
        return _page(request, JoinForm())
    form = JoinForm({"code": code} | request.POST.dict())
    form.is_valid()
    try:
        classroom = Classroom.objects.get(code=form.cleaned_data.get("code", ""))
        if request.method != "POST":
            return _welcome(request, classroom)
        if not code and not form.data.get("name"):  # Some give the code first, and then look.
            return redirect("classes:join", codes.shown(classroom.code))
        return _admit(request, classroom, form)
    except Classroom.DoesNotExist:
        return _no_such_class(request, form)


@access.requires_classes
@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    """For "Not you?". The name stays in the class, behind its carry-on code."""
    seats = Seat.objects.filter(browser=access.browser(request))
    seats.filter(classroom__code=access.code_in(code)).delete()
    return redirect("classes:join", code)


def _welcome(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if classroom.seats.filter(browser=access.browser(request), pupil__isnull=False).exists():
        return _to_game(classroom)
    return _page(request, JoinForm(initial={"code": classroom.code}), classroom)


def _admit(request: HttpRequest, classroom: Classroom, form: JoinForm) -> HttpResponse:
    if form.errors:
        return _page(request, form, classroom, 400)
    name, carry_on = form.cleaned_data["name"], form.cleaned_data["carry_on"]
    browser = access.browser_or_new(request)
    try:
        if carry_on:
            roster.carry_on(classroom, browser, name, carry_on)
        else:
            roster.join(classroom, browser, name, is_new_browser=not access.browser(request))
    except Refused as refusal:
        form.add_error("carry_on" if carry_on else "name", str(refusal))
        return _page(request, form, classroom, 409, isinstance(refusal, roster.Taken))
    return access.remember(_to_game(classroom), browser)


def _no_such_class(request: HttpRequest, form: JoinForm) -> HttpResponse:
    if not form.data.get("name"):
        del form.errors["name"]  # One thing at a time.
    if "code" in form.errors:
        return _page(request, form, status=400)
    form.add_error("code", _("No class has that code. Check it: the class may have been deleted."))
    return _page(request, form, status=404)


def _to_game(classroom: Classroom) -> HttpResponse:
    return redirect("classes:play", codes.shown(classroom.code))


def _page(
    request: HttpRequest,
    form: JoinForm,
    classroom: Classroom | None = None,
    status: int = 200,
    is_taken: bool = False,
) -> HttpResponse:
    activity = classroom and activities.activity_for(classroom)
    own = Seat.objects.filter(browser=access.browser(request), pupil__isnull=False)
    context = {
        "form": form,
        "classroom": classroom,
        "title": classroom and activity and (classroom.title or activity.title),
        "kind": activity and activity.kind,
        "offers_carry_on": is_taken or form.data.get("carry_on"),
        "joined": [] if classroom else own.values_list("classroom__code", flat=True)[:10],
        "days": RESULTS_DAYS,
    }
    return render(request, "classes/join.html", context, status=status)
