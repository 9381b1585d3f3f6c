"""A pupil's review, with the turns and screens of a day's practice."""

from django.http import HttpRequest, HttpResponse

from game.classes import codes
from game.classes.pupils import review
from game.classes.views import seats
from game.models import Pupil
from game.sentence.views import takes_answers
from game.shell.stage import needs_no_page, render_turn
from game.texts import practice
from game.texts.places import SittingPlace


@takes_answers
@seats.pupil_only
def practise(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    deck = review.deck_of(pupil)
    turn = practice.take(request, SittingPlace(deck, pupil=pupil))
    if needs_no_page(request, turn):
        return HttpResponse(status=204)
    screen = practice.screen(request, turn, deck)
    context = {"pupil": pupil, "code": codes.shown(pupil.classroom.code), "is_review": True}
    screen = screen._replace(
        template="classes/review_screen.html", context=screen.context | context
    )
    return render_turn(request, turn, "classes/review.html", screen)
