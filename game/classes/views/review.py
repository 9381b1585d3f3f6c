"""A pupil's daily practice, with the turns and screens of a learner's."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from game.classes import codes
from game.classes.addresses import address_of
from game.classes.pupils import daily
from game.classes.pupils.daily import PupilsPlace
from game.classes.views import seats
from game.models import Pupil
from game.sentence.views import takes_answers
from game.shell.errors import wants_fragment
from game.shell.stage import needs_no_page, render_turn
from game.texts import practice
from game.texts.decks import Source


@takes_answers
@seats.pupil_only
def practise(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    if request.POST.get("event", "start") == "start":
        daily.gather(pupil)
    place = PupilsPlace(pupil)
    deck = place.deck
    turn = practice.take(request, place)
    if needs_no_page(request, turn):
        return HttpResponse(status=204)
    screen = practice.screen(request, turn, deck)
    context: dict[str, Any] = {"pupil": pupil, "code": codes.shown(pupil.classroom.code)}
    if screen.phase in ("ready", "complete") or not wants_fragment(request):
        context["is_review"] = not deck.active
    if screen.phase in ("ready", "complete"):
        context["recitals"] = [
            (
                deck.content(Source(text.pk)).name,
                address_of("recite", pupil.classroom, pupil.pk, text.play.task.number),
                text.ready_by,
            )
            for text in deck.to_recite(screen.context["today"])
            if text.play
        ]
    screen = screen._replace(
        template="classes/review_screen.html", context=screen.context | context
    )
    return render_turn(request, turn, "classes/review.html", screen)
