"""A pupil's ways into a class, and out of it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from game.classes import access
from game.classes.addresses import address_of
from game.classes.forms.joining import JoinForm
from game.classes.pupils import daily, joining
from game.classes.tasks import due
from game.classes.views import seats
from game.models import Classroom, Pupil, Seat
from game.models.expiring import keep_period
from game.people import browsers, private_links, teachers
from game.shell.errors import bad_link, error_response
from game.shell.refusal import Refused
from game.shell.switches import requires_classes


@requires_classes
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
def join(request: HttpRequest, code: str = "", number: int | None = None) -> HttpResponse:
    """With a `number`, this is a task's own link."""
    if request.method != "POST" and not code:
        return _page(request, JoinForm(), number)
    form = JoinForm({"code": code} | request.POST.dict())
    form.is_valid()
    if form.classroom is None:
        return _page(request, form, number, 404 if form.has_error("code", "unknown") else 400)
    if form.classroom.is_archived:
        return seats.closed(request, form.classroom)
    if request.method != "POST":
        return _welcome(request, form.classroom, number)
    if not (code or form.data.get("name") or form.data.get("carry_on")):
        return redirect(address_of("join", form.classroom))  # Some give the code first, and look.
    if form.errors:
        return _page(request, form, number, 400)
    try:
        return _admit(request, form, form.classroom, number)
    except Classroom.DoesNotExist:  # It has just been deleted.
        return _page(request, JoinForm(form.data), number, 404)


@requires_classes
@require_http_methods(["GET", "HEAD", "POST"])
def slip(request: HttpRequest, code: str) -> HttpResponse:
    """Opening the address only asks, since a slip may be someone else's."""
    try:
        secret = private_links.read(request)
        classroom = Classroom.objects.get(code=access.code_in(code))
        if classroom.is_archived:
            return seats.closed(request, classroom)
        if request.method != "POST":
            context = _privacy(request) | {"pupil": joining.on_slip(classroom, secret)}
            return render(request, "classes/slip.html", context | {"classroom": classroom})
        return _go_in(joining.by_slip(classroom, browsers.stored(request), secret))
    except Refused as refusal:
        return bad_link(request, str(refusal))
    except (Classroom.DoesNotExist, Pupil.DoesNotExist):
        message = _("This slip has been replaced, or its name has gone. Ask your teacher.")
        return error_response(request, 404, _("This link does not work"), message)


@requires_classes
@require_http_methods(["GET", "HEAD", "POST"])
def leave(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    """For "Not you?". The name stays in the class, behind its carry-on code."""
    seat = seats.seat_in(request, code)
    if seat and seat.pupil and request.method != "POST":
        context = {"pupil": seat.pupil, "back": _landing(seat.pupil, number)}
        return render(request, "classes/leave.html", context)
    if seat and request.method == "POST":
        seat.delete()
        messages.success(request, _("You are signed out."), extra_tags="signed-out")
    return redirect("classes:join", code, *filter(None, [number]))


def _welcome(request: HttpRequest, classroom: Classroom, number: int | None) -> HttpResponse:
    seat = seats.seat_in(request, classroom.code)
    if seat and seat.pupil and not joining.is_unseen(seat):
        return seats.ask_who(request, seat.pupil, _landing(seat.pupil, number), number)
    form = JoinForm(initial={"code": classroom.code})
    form.classroom = classroom
    return _page(request, form, number)


def _admit(
    request: HttpRequest, form: JoinForm, classroom: Classroom, number: int | None
) -> HttpResponse:
    name, carry_on = form.cleaned_data["name"], form.cleaned_data["carry_on"]
    browser = browsers.stored(request)
    try:
        if carry_on:
            return _go_in(joining.by_code(classroom, browser, name, carry_on), number)
        return _go_in(joining.by_name(classroom, browser, name), number)
    except Refused as refusal:
        form.add_error("carry_on" if carry_on else "name", str(refusal))
        return _page(request, form, number, 409, isinstance(refusal, joining.NeedsCode))


def _go_in(seat: Seat, number: int | None = None) -> HttpResponse:
    assert seat.pupil
    is_new = bool(seat.joined_at)
    return redirect(_landing(seat.pupil, number, is_new) + ("?joined" if is_new else ""))


def _landing(pupil: Pupil, number: int | None, is_new: bool = False) -> str:
    """The task that was asked for, or else the only one that they could want, or else them all."""
    if number is not None:  # If it is not open, no other task stands in for it.
        choice = [number] if due.open_task(pupil.classroom, number)[0] else []
    else:
        choice = list(due.open_tasks(pupil.classroom).values_list("number", flat=True))
    if len(choice) > 1:
        finished = pupil.plays.exclude(finished_at=None).values_list("task__number", flat=True)
        choice = [each for each in choice if each not in finished] or choice
    # A pupil who has only just been given their name has nothing else to practise.
    if len(choice) == 1 and (choice == [number] or is_new or not daily.is_due(pupil)):
        return address_of("play", pupil.classroom, pupil.pk, choice[0])
    return address_of("my_tasks", pupil.classroom, pupil.pk)


def _privacy(request: HttpRequest) -> dict[str, object]:
    """The context for templates/classes/what_is_seen.html."""
    is_teachers = teachers.taught_by(browsers.of(request)).exists()
    return {"days": keep_period().days, "is_teachers_browser": is_teachers}


def _page(
    request: HttpRequest,
    form: JoinForm,
    number: int | None,
    status: int = 200,
    needs_code: bool = False,
) -> HttpResponse:
    form.is_valid()
    classroom = form.classroom
    context = _privacy(request) | {
        "form": form,
        "classroom": classroom,
        "action": classroom and address_of("join", classroom, *filter(None, [number])),
        "task": classroom and number and due.open_task(classroom, number)[0],
        "names_a_task": number is not None,
        "offers_carry_on": needs_code or form.data.get("carry_on"),
    }
    return render(request, "classes/join.html", context, status=status)
