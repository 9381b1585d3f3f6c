"""Who is at this browser. Every view of a pupil's own work goes through `pupil_only`."""

from datetime import timedelta
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django_htmx.http import retarget

from game.classes import access, codes
from game.models import Classroom, Play, Pupil, Seat, Task
from game.people import browsers
from game.shell.errors import wants_fragment
from game.shell.slots import Overtaken, begins_again
from game.shell.stage import kept_answer
from game.shell.switches import View, requires_classes

ASK_AFTER = timedelta(hours=1)
NOTE_PRESENCE_EVERY = timedelta(minutes=1)


def pupil_only(view: View) -> View:
    """Hands the view a Pupil in place of the code and `pk`.

    A pupil's addresses name them, so a page left open never reaches the next one's work.
    """

    @requires_classes
    @begins_again
    @wraps(view)
    def checked(request: HttpRequest, code: str, pk: int, **parts: Any) -> Any:
        seat = seat_in(request, code)
        if seat is None or seat.pupil is None:
            return _stop(request, access.code_in(code), seat, parts.get("number"))
        pupil = seat.pupil
        if pk != pupil.pk and not pupil.former_names.filter(former_pk=pk).exists():
            return _stopped(request, pupil.classroom.code, 409, "someone else")
        if "still_here" not in request.POST and timezone.now() - seat.seen_at > ASK_AFTER:
            return ask_who(request, pupil, request.path, parts.get("number"), was_away=True)
        if request.method == "POST" or not seat.is_opened:
            _note_presence(seat, pupil)
        if "still_here" in request.POST and not request.POST.get("event"):
            return redirect(request.path)
        try:
            return view(request, pupil, **parts)
        except Task.DoesNotExist:
            return _stopped(request, pupil.classroom.code, 404, "no task", pupil=pupil)
        except (Classroom.DoesNotExist, Pupil.DoesNotExist, Play.DoesNotExist) as gone:
            raise Overtaken from gone

    return checked


def seat_in(request: HttpRequest, code: str) -> Seat | None:
    if not (browser := browsers.of(request)):
        return None
    seats = Seat.objects.select_related("pupil__classroom")
    try:
        return seats.get(browser=browser, classroom__code=access.code_in(code))
    except Seat.DoesNotExist:
        return None


def ask_who(
    request: HttpRequest, pupil: Pupil, action: str, number: int | None, was_away: bool = False
) -> HttpResponse:
    """Yes posts to `action`. It sends any move again, with whatever was typed."""
    fields = [each for each in request.POST.items() if each[0] != "csrfmiddlewaretoken"]
    context = {"pupil": pupil, "action": action, "number": number, "was_away": was_away}
    status = 409 if fields else 200
    return _aside(request, "who", pupil.classroom.code, status, context | {"fields": fields})


def _note_presence(seat: Seat, pupil: Pupil) -> None:
    if not seat.is_opened or timezone.now() - seat.seen_at > NOTE_PRESENCE_EVERY:
        Seat.objects.filter(pk=seat.pk).update(seen_at=timezone.now(), is_opened=True)
    pupil.classroom.note_use()


def _stop(request: HttpRequest, code: str, seat: Seat | None, number: int | None) -> HttpResponse:
    if not (classroom := Classroom.objects.filter(code=code).first()):
        return _stopped(request, code, 404, "deleted")
    if seat:
        cause = "shut out" if seat.is_shut_out else "removed"
        return _stopped(request, code, 403, cause, classroom=classroom)
    if request.method == "POST":
        return _stopped(request, code, 403, "left")
    return redirect("classes:join", codes.shown(code), *filter(None, [number]))


def _stopped(request: HttpRequest, code: str, status: int, cause: str, **more: Any) -> HttpResponse:
    return _aside(request, "stopped", code, status, more | {"cause": cause} | kept_answer(request))


def _aside(
    request: HttpRequest, name: str, code: str, status: int, context: dict[str, Any]
) -> HttpResponse:
    """A screen in the game's place."""
    context |= {"code": codes.shown(code), "fragment": f"classes/{name}.html"}
    if wants_fragment(request):
        return retarget(render(request, context["fragment"], context, status=status), "#stage")
    return render(request, "classes/aside_page.html", context, status=status)
