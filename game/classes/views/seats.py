"""Who is at this browser. Every view of a pupil's own work goes through `pupil_only`."""

from datetime import timedelta
from functools import wraps
from typing import Any, cast

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django_htmx.http import retarget

from game.classes import access, codes
from game.classes.pupils import joining
from game.models import Classroom, Play, Pupil, Seat, Task, moves, sql
from game.people import browsers
from game.shell.errors import wants_fragment
from game.shell.forms import as_hidden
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
        if pupil.classroom.is_archived:
            return closed(request, pupil.classroom)
        if pk != pupil.pk and not pupil.former_names.filter(former_pk=pk).exists():
            return _stopped(request, pupil.classroom.code, 409, "someone else")
        if "still_here" not in request.POST and timezone.now() - seat.seen_at > ASK_AFTER:
            return ask_who(
                request, pupil, request.get_full_path(), parts.get("number"), was_away=True
            )
        if request.method == "POST" or not seat.is_opened:
            _note_presence(seat, pupil)
        if "still_here" in request.POST and not request.POST.get("event"):
            return redirect(request.get_full_path())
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
    seat, classroom, pupil = moves.SEAT.first(browser=browser, code=access.code_in(code))
    if pupil:
        seat.pupil, pupil.classroom = pupil, classroom
    return cast(Seat | None, seat)


def about(request: HttpRequest, pupil: Pupil) -> dict[str, Any]:
    """A carry-on code lasts a term, so it is shown only on the page that Join leads to."""
    code = pupil.classroom.code
    seat = seat_in(request, code) if "joined" in request.GET else None
    is_new = seat is not None and joining.has_just_joined(seat)
    return {"pupil": pupil, "code": codes.shown(code), "carry_on": is_new and pupil.carry_on}


def ask_who(
    request: HttpRequest, pupil: Pupil, action: str, number: int | None, was_away: bool = False
) -> HttpResponse:
    """Yes posts to `action`. It sends any move again, with whatever was typed."""
    fields = as_hidden(request.POST, but=["csrfmiddlewaretoken"])
    context = {"pupil": pupil, "action": action, "number": number, "was_away": was_away}
    status = 409 if fields else 200
    return _aside(request, "who", pupil.classroom.code, status, context | {"fields": fields})


def closed(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    return _stopped(request, classroom.code, 403, "archived")


def _note_presence(seat: Seat, pupil: Pupil) -> None:
    if not seat.is_opened or timezone.now() - seat.seen_at > NOTE_PRESENCE_EVERY:
        sql.update(seat, {"seen_at": timezone.now(), "is_opened": True})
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
