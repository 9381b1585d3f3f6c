"""A pupil's game: the usual turns and screens, kept on the pupil's row."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django_htmx.http import retarget

from game.classes import access, codes
from game.classes.progress import Playing, Unseated
from game.models import Classroom, Seat
from game.sentence.views import takes_attempts
from game.shell.errors import wants_fragment
from game.shell.refusal import Refused
from game.shell.stage import render_turn
from game.shell.turns import take_turn


@access.requires_classes
@takes_attempts
def play(request: HttpRequest, code: str) -> HttpResponse:
    code = access.code_in(code)
    try:
        pupil = Playing(access.browser(request), code)
        if request.POST.get("pupil", str(pupil.pk)) != str(pupil.pk):
            return _aside(request, code, 409, {"cause": "someone else"})
        if pupil.was_away and "still_here" not in request.POST:
            return _ask_who(request, pupil)
        if request.method == "POST":
            pupil.note_presence()
        if "still_here" in request.POST and not request.POST.get("event"):
            return redirect(request.path)
        return _take(request, pupil)
    except Unseated:
        return _stop(request, code)


def _take(request: HttpRequest, pupil: Playing) -> HttpResponse:
    def read_event() -> Any:
        if request.POST.get("event") == "restart" and not pupil.handed_in:
            raise Refused(_("In a class your first play counts, so it cannot be restarted."))
        return activity.read_event(request, pupil.handed_in)

    activity = pupil.activity
    turn = take_turn(request, activity.game, read_event, pupil)
    if activity.needs_no_page(request, turn):
        return HttpResponse(status=204)
    handed_in = pupil.handed_in
    screen = activity.screen(request, turn := replace(turn, state=turn.state or handed_in))
    context = {
        "pupil": pupil,
        "code": codes.shown(pupil.code),
        "here": request.path,
        "game_page": f"{activity.kind}/play.html",
        "game_screen": screen.template,
        "is_private": handed_in and screen.context.get("earlier_summary", turn.state) != handed_in,
    }
    screen = screen._replace(template="classes/screen.html", context=screen.context | context)
    return render_turn(request, turn, "classes/play.html", screen)


def _ask_who(request: HttpRequest, pupil: Playing) -> HttpResponse:
    """Yes sends the same move again, with whatever was typed."""
    fields = [each for each in request.POST.items() if each[0] != "csrfmiddlewaretoken"]
    context = {"cause": "away", "pupil": pupil, "fields": fields}
    return _aside(request, pupil.code, 409 if fields else 200, context)


def _stop(request: HttpRequest, code: str) -> HttpResponse:
    seats = Seat.objects.filter(browser=access.browser(request), classroom__code=code)
    if seat := seats.filter(pupil=None).first():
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
