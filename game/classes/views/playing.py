"""A pupil's game: the usual turns and screens, kept on the pupil's row."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django_htmx.http import retarget

from game.classes import access, activities, codes, roll
from game.classes.progress import OnRow
from game.models import Classroom, Pupil, Seat
from game.sentence.views import takes_attempts
from game.shell.errors import wants_fragment
from game.shell.refusal import Refused
from game.shell.stage import reply
from game.shell.turns import take_turn

ASK_AFTER = timedelta(hours=1)
NOTE_PRESENCE_EVERY = timedelta(minutes=1)


@access.if_on
@takes_attempts
def play(request: HttpRequest, code: str) -> HttpResponse:
    code = access.code_in(code)
    seats = Seat.objects.filter(browser=access.browser(request), classroom__code=code)
    seat = next(iter(seats.select_related("classroom", "pupil")), None)
    if not (seat and seat.pupil):
        return _stop(request, code, seat)
    if request.POST.get("pupil", str(seat.pupil.pk)) != str(seat.pupil.pk):
        return _aside(request, code, 409, {"cause": "someone else"})

    away = timezone.now() - seat.seen_at
    if away > ASK_AFTER and "still_here" not in request.POST:
        return _ask_who(request, seat.classroom, seat.pupil)
    if away > NOTE_PRESENCE_EVERY and request.method == "POST":
        Seat.objects.filter(pk=seat.pk).update(seen_at=timezone.now())
    if "still_here" in request.POST and not request.POST.get("event"):
        return redirect(request.path)
    try:
        return _take(request, seat.classroom, seat.pupil)
    except Pupil.DoesNotExist:
        return _stop(request, code, seats.first())


def _take(request: HttpRequest, classroom: Classroom, pupil: Pupil) -> HttpResponse:
    activity = activities.of(classroom)
    row = OnRow(pupil, activity)

    def read_event() -> Any:
        if request.POST.get("event") == "restart" and not pupil.handed_in:
            raise Refused(_("In a class your first play counts, so it cannot be restarted."))
        return activity.read_event(request, row.handed_in)

    if request.method == "POST":
        roll.note_play(classroom)
    turn = take_turn(request, activity.game, read_event, row)
    if activity.needs_no_page(request, turn):
        return HttpResponse(status=204)
    handed_in = row.handed_in
    screen = activity.screen(request, turn := replace(turn, state=turn.state or handed_in))
    context = _who(classroom, pupil) | {
        "here": request.path,
        "game_page": f"{activity.kind}/play.html",
        "game_screen": screen.template,
        "class_title": classroom.title or activity.title,
        "is_private": handed_in and turn.state != handed_in,
    }
    screen = screen._replace(template="classes/screen.html", context=screen.context | context)
    return reply(request, turn, "classes/play.html", screen)


def _who(classroom: Classroom, pupil: Pupil) -> dict[str, Any]:
    return {"pupil": pupil, "code": codes.shown(classroom.code)}


def _ask_who(request: HttpRequest, classroom: Classroom, pupil: Pupil) -> HttpResponse:
    """Yes sends the same move again, with whatever was typed."""
    fields = [each for each in request.POST.items() if each[0] != "csrfmiddlewaretoken"]
    context = _who(classroom, pupil) | {"cause": "away", "fields": fields}
    return _aside(request, classroom.code, 409 if fields else 200, context)


def _stop(request: HttpRequest, code: str, seat: Seat | None) -> HttpResponse:
    if seat:
        return _aside(request, code, 403, {"cause": "shut out" if seat.is_shut_out else "removed"})
    if not Classroom.objects.filter(code=code).exists():
        return _aside(request, code, 404, {"cause": "deleted"})
    if request.method == "POST":
        return _aside(request, code, 403, {"cause": "left"})
    return redirect("classes:join", codes.shown(code))


def _aside(request: HttpRequest, code: str, status: int, context: dict[str, Any]) -> HttpResponse:
    """A screen in the game's place."""
    attempt = request.POST.get("attempt", "").replace("\0", "")
    context |= {"code": codes.shown(code), "attempt": attempt, "fragment": "classes/aside.html"}
    if wants_fragment(request):
        return retarget(render(request, context["fragment"], context, status=status), "#stage")
    return render(request, "classes/aside_page.html", context, status=status)
