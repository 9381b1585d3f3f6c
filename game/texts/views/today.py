"""Today's practice, and the ways of putting something at the front of it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from game.models import Text, moves
from game.people import browsers, keys
from game.sentence.views import takes_answers
from game.shell.errors import wants_fragment
from game.shell.slots import Overtaken, begins_again
from game.shell.stage import needs_no_page, render_turn
from game.texts import places, practice
from game.texts.decks import Deck
from game.texts.places import SittingPlace
from game.texts.questions import Question

MOST_OFFERED = 3  # Recitals, after a day's practice.


@takes_answers
@begins_again
def practise(request: HttpRequest) -> HttpResponse:
    browser = browsers.of(request)
    key, row = moves.KEY_FOR_TEXTS.first(browser=browser)
    if not key:
        return _to_my_texts(request)
    deck = Deck(browser)
    try:
        turn = practice.take(request, SittingPlace(deck, row or places.sitting_of(key=key)))
        if needs_no_page(request, turn):
            return HttpResponse(status=204)
        screen = practice.screen(request, turn, deck)
    except Text.DoesNotExist as gone:  # Another device has just deleted it.
        raise Overtaken from gone
    if screen.phase in ("ready", "complete"):
        keys.texts_of(browser).note_use()
        urged = deck.to_recite(screen.context["today"])
        begun = deck.all_begun()[::-1][:MOST_OFFERED]
        screen.context["recitals"] = [
            (text.name, reverse("texts:recite", args=[text.pk]), text in urged and text.ready_by)
            for text in urged or (begun if screen.phase == "complete" else ())
        ]
        screen.context["urges_key"] = not key.is_kept
    return render_turn(request, turn, "texts/play.html", screen)


@begins_again
def begin_with(request: HttpRequest, questions: Callable[[Deck], list[Question]]) -> HttpResponse:
    place = places.of_learner(browsers.of(request))
    place.put_first(request, questions(place.deck))
    return redirect("texts:today")


@begins_again
def take_out(request: HttpRequest, text: Text) -> None:
    """Take a text's lines out of the practice that is under way."""
    place = places.of_learner(browsers.of(request))
    place.take_out(set(text.cards.values_list("pk", flat=True)))


def _to_my_texts(request: HttpRequest) -> HttpResponse:
    address = reverse("texts:home")
    return HttpResponseClientRedirect(address) if wants_fragment(request) else redirect(address)
