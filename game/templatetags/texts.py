"""The front page's offer to someone who is learning by heart."""

from django import template

from game.models import moves
from game.people import browsers
from game.texts.decks import Deck
from game.texts.places import day_of, is_day_done, state_of

register = template.Library()


@register.simple_tag(takes_context=True)
def practice_waiting(context: template.RequestContext) -> dict[str, int] | None:
    browser = browsers.of(context.request)
    key, row = moves.KEY_FOR_TEXTS.first(browser=browser) if browser else (None, None)
    if not key:
        return None
    deck = Deck(browser)
    state = state_of(row, deck)
    day = day_of(context.request, state, deck)
    return None if is_day_done(state, deck, day) else {"due": deck.due(day).count()}
