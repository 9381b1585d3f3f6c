"""Today's practice, and the ways of putting something at the front of it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from game.models import Text
from game.sentence.views import takes_attempts
from game.shell import browser_ids, keys
from game.shell.errors import wants_fragment
from game.shell.slots import Overtaken
from game.shell.stage import render_turn
from game.texts import library, practice
from game.texts._steps import Step
from game.texts.decks import Texts
from game.texts.sittings import SittingPlace


@takes_attempts
def practise(request: HttpRequest) -> HttpResponse:
    browser = browser_ids.for_classes(request)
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
        library.note_use(deck.texts)
        screen.context["recitable"] = library.recitable(deck.texts)
        screen.context["urges_key"] = not key.is_kept
    response = render_turn(request, turn, "texts/play.html", screen)
    return browser_ids.remember_for_classes(response, browser)


def begin_with(
    request: HttpRequest, browser: str, steps: Callable[[Texts], list[Step]]
) -> HttpResponse:
    deck = Texts(browser)
    try:
        SittingPlace(deck, key=keys.current_or_new(browser)).put_first(request, steps(deck))
    except Overtaken:
        return begin_with(request, browser, steps)
    return browser_ids.remember_for_classes(redirect("texts:today"), browser)


def take_out(request: HttpRequest, text: Text) -> None:
    """Take a text's lines out of the practice that is under way."""
    browser = browser_ids.for_classes(request)
    place = SittingPlace(Texts(browser), key=keys.current_or_new(browser))
    try:
        place.take_out(set(text.cards.values_list("pk", flat=True)))
    except Overtaken:
        take_out(request, text)


def _to_my_texts(request: HttpRequest) -> HttpResponse:
    address = reverse("texts:home")
    return HttpResponseClientRedirect(address) if wants_fragment(request) else redirect(address)
