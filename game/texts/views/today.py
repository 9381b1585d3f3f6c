"""Today's practice, and the ways of putting something at the front of it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from game.models import Text
from game.people import browsers, keys
from game.sentence.views import takes_answers
from game.shell.errors import wants_fragment
from game.shell.slots import Overtaken, begins_again
from game.shell.stage import needs_no_page, render_turn
from game.texts import library, practice
from game.texts.decks import Texts
from game.texts.places import SittingPlace
from game.texts.questions import Question


@takes_answers
@begins_again
def practise(request: HttpRequest) -> HttpResponse:
    browser = browsers.of(request)
    if not (key := keys.held_for_texts(browser)):
        return _to_my_texts(request)
    deck = Texts(browser)
    try:
        turn = practice.take(request, SittingPlace(deck, key=key))
        if needs_no_page(request, turn):
            return HttpResponse(status=204)
        screen = practice.screen(request, turn, deck)
    except Text.DoesNotExist as gone:  # Another device has just deleted it.
        raise Overtaken from gone
    if screen.phase in ("ready", "complete"):
        deck.texts.note_use()
        screen.context["recitable"] = library.recitable(deck.texts)
        screen.context["urges_key"] = not key.is_kept
    return render_turn(request, turn, "texts/play.html", screen)


@begins_again
def begin_with(request: HttpRequest, questions: Callable[[Texts], list[Question]]) -> HttpResponse:
    browser = browsers.of(request)
    deck = Texts(browser)
    SittingPlace(deck, key=keys.for_texts(browser)).put_first(request, questions(deck))
    return redirect("texts:today")


@begins_again
def take_out(request: HttpRequest, text: Text) -> None:
    """Take a text's lines out of the practice that is under way."""
    browser = browsers.of(request)
    place = SittingPlace(Texts(browser), key=keys.for_texts(browser))
    place.take_out(set(text.cards.values_list("pk", flat=True)))


def _to_my_texts(request: HttpRequest) -> HttpResponse:
    address = reverse("texts:home")
    return HttpResponseClientRedirect(address) if wants_fragment(request) else redirect(address)
