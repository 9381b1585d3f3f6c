"""One text as its learner opens it, with a key or in a class. Both use these pages."""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from game.models import Card, Text
from game.texts import library, records
from game.texts.content import Content
from game.texts.decks import Source
from game.texts.places import SittingPlace


class Opened(NamedTuple):
    text: Text
    place: SittingPlace
    address: str  # Of the text's page, which has recite/ and practise/ under it.
    practice: str  # The address of its practice.
    frame: dict[str, Any]  # The template that its pages extend, as `base`, and what that needs.

    @property
    def content(self) -> Content:
        return self.place.deck.content(Source(self.text.pk))

    def page(
        self, request: HttpRequest, template: str, context: dict[str, Any], status: int = 200
    ) -> HttpResponse:
        shared = {"text": self.text, "name": self.content.name, "address": self.address}
        shared |= {"practice": self.practice, "language": self.content.route.language}
        return render(request, template, self.frame | shared | context, status=status)

    def standing(self, day: date) -> dict[str, Any]:
        """The context of texts/standing.html."""
        pace = records.pace_of(self.text, day)
        return {
            "text": library.with_counts(Text.objects.filter(pk=self.text.pk)).get(),
            "pace": pace,
            "asks_for_recital": pace and pace.asks_for_recital(day) and self.text.recited_on != day,
            "most_minutes": self.place.deck.minutes_at_most(self.text, day),
        }


def practise(request: HttpRequest, opened: Opened) -> HttpResponse:
    """Put the posted `lines`, which count from 1, at the front of the practice."""
    posted = set(request.POST.get("lines", "").split())
    lines = [line for line in opened.content.lines if str(line + 1) in posted]
    if not lines:
        return redirect(opened.address)
    opened.place.put_first(request, opened.place.deck.chosen(opened.text.pk, lines))
    return redirect(opened.practice)


def whole_text(text: Text, content: Content) -> dict[str, Any]:
    """The context of texts/whole_text.html."""
    cards = {card.line: card for card in text.cards.all()}
    return {
        "language": content.route.language,
        "sections": [list(_lines(content, each, cards)) for each in content.sections],
    }


def _lines(content: Content, section: range, cards: dict[int, Card]) -> Iterator[dict[str, Any]]:
    route = content.route
    for line in section:
        card = cards.get(line) or Card()
        yield {
            "number": line + 1,
            "text": route.sentences[line],
            "hint": route.hint(line),
            "direction": route.direction(line),
            "starts_stanza": line in content.stanzas,
            "is_new": card.due_on is None,
            "is_weak": records.is_weak(card),
        }
