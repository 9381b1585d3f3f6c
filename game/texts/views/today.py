"""Today's practice, and the ways of putting something at the front of it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from game.models import Text
from game.people import browsers, keys
from game.sentence.views import takes_attempts
from game.shell import retention
from game.shell.errors import wants_fragment
from game.shell.slots import Overtaken
from game.shell.stage import render_turn
from game.texts import library, practice
from game.texts.decks import Texts
from game.texts.questions import Step
from game.texts.sittings import SittingPlace


@takes_attempts
def practise(request: HttpRequest) -> HttpResponse:
    browser = browsers.of(request)
    if not (key := keys.held_by(browser).first()):
        return _to_my_texts(request)
    deck = Texts(browser)
    try:
        turn = practice.take(request, SittingPlace(deck, key=key))
        if practice.needs_no_page(request, turn):
            return HttpResponse(status=204)
        screen = practice.screen(request, turn, deck)
    except (Overtaken, Text.DoesNotExist):  # Another device has just moved, or deleted a text.
        return practise(request)
    if screen.phase in ("ready", "complete"):
        retention.note_use(deck.texts)
        screen.context["recitable"] = library.recitable(deck.texts)
        screen.context["urges_key"] = not key.is_kept
    return render_turn(request, turn, "texts/play.html", screen)


def begin_with(request: HttpRequest, steps: Callable[[Texts], list[Step]]) -> HttpResponse:
    browser = browsers.of(request)
    deck = Texts(browser)
    try:
        SittingPlace(deck, key=keys.for_texts(browser)).put_first(request, steps(deck))
    except Overtaken:
        return begin_with(request, steps)
    return redirect("texts:today")


def take_out(request: HttpRequest, text: Text) -> None:
    """Take a text's lines out of the practice that is under way."""
    browser = browsers.of(request)
    place = SittingPlace(Texts(browser), key=keys.for_texts(browser))
    try:
        place.take_out(set(text.cards.values_list("pk", flat=True)))
    except Overtaken:
        take_out(request, text)


def _to_my_texts(request: HttpRequest) -> HttpResponse:
    address = reverse("texts:home")
    return HttpResponseClientRedirect(address) if wants_fragment(request) else redirect(address)
