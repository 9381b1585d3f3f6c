"""What a recital leaves: a review of each line that was reached, and a score."""

from collections.abc import Sequence
from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _

from game.models import Card, Text
from game.shell.refusal import Refused
from game.texts import records
from game.texts.content import Content
from game.texts.places import SittingPlace
from game.texts.recital.marking import Outcome, Recited

SCORE_FIELDS = ["recited_on", "words", "latest", "best"]


def has_score(content: Content, recited: Sequence[Recited]) -> bool:
    """Only a recital of the whole text, typed in full, has one."""
    return len(recited) == len(content.lines) and not any(each.is_short_cut for each in recited)


@transaction.atomic
def save(
    place: SittingPlace, text: Text, stamp: str, recited: Sequence[Recited], day: date, post: str
) -> None:
    """`stamp` names the text as it was recited, and `post` the request. Raises Refused."""
    pks = list(text.cards.values_list("pk", flat=True))
    place.note_start(day)
    with place.recording(pks):
        cards = {card.line: card for card in records.locked(pks)}
        text.refresh_from_db()
        content = Content.load(text.content)
        ensure_unchanged(content, stamp)
        if text.last_post == post:
            return
        reached = (each for each in recited if each.outcome is not Outcome.NOT_REACHED)
        _save_reviews({cards[e.line]: e.outcome is Outcome.RIGHT for e in reached}, day)
        if has_score(content, recited):
            text.recited_on, text.words = day, sum(each.words for each in recited)
            text.latest = sum(each.words_right for each in recited)
            text.best = max(text.latest, text.best or 0)
        text.last_post = post
        text.save(update_fields=[*SCORE_FIELDS, "last_post"])
    place.deck.refresh()
    place.note_end(day)


def ensure_unchanged(content: Content, stamp: str) -> None:
    if content.digest != stamp:
        raise Refused(
            _("The text has been changed since you began, so that was not marked. Try again.")
        )


def _save_reviews(were_right: dict[Card, bool], day: date) -> None:
    """A line that was never learned is noted as missed, but stays new, so that it is taught."""
    unlearned = [card for card, is_right in were_right.items() if not (is_right or card.due_on)]
    for card in unlearned:
        if (miss := [day.isoformat(), False]) not in card.reviews:
            card.reviews.append(miss)
            card.save(update_fields=["reviews"])
    reviewed = [card for card in were_right if card not in unlearned]
    records.save_reviews(reviewed, day, {card.pk: were_right[card] for card in reviewed})
