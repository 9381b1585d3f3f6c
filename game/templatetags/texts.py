"""The front page's offer to someone who is learning by heart."""

from django import template

from game.models import Sitting
from game.people import browsers, keys
from game.texts.decks import Texts
from game.texts.places import day_of, is_day_done, state_of

register = template.Library()


@register.simple_tag(takes_context=True)
def practice_waiting(context: template.RequestContext) -> dict[str, int] | None:
    browser = browsers.of(context.request)
    if not (browser and (key := keys.held_for_texts(browser))):
        return None
    deck, row = Texts(browser), Sitting.objects.filter(key=key).first()
    state = state_of(row, deck)
    day = day_of(context.request, state, deck)
    return None if is_day_done(state, deck, day) else {"due": deck.due(day).count()}
