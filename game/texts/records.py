"""A line's record: its reviews, and when it is next due."""

from collections.abc import Iterable, Mapping
from datetime import date
from itertools import takewhile
from typing import Any

from game.models import Card, Text, moves, sql
from game.sentence.steps import Step
from game.texts import schedule
from game.texts.pace import Pace
from game.texts.schedule import Memory

FIELDS = [*Memory._fields, "reviews", "step"]
LATELY = 4  # Reviews.


def pace_of(text: Text, day: date) -> Pace | None:
    """A text whose date has passed goes on as one that has none."""
    if text.ready_by and text.begun_by and day <= text.ready_by:
        return Pace(text.ready_by, text.begun_by)
    return None


def is_weak(card: Card) -> bool:
    """Whether it was missed lately, and is not known again yet."""
    return not card.is_known and not all(right for _day, right in card.reviews[-LATELY:])


def was_right(card: Card) -> bool:
    return bool(card.reviews and card.reviews[-1][1])


def of(card: Card) -> dict[str, Any]:
    return {name: getattr(card, name) for name in FIELDS}


def add_review(card: Card, day: date, is_right: bool) -> bool:
    """Return whether it counts. The card is not saved.

    A success counts only as the day's first answer. A miss counts after one too, once.
    """
    if card.reviewed_on and card.reviewed_on >= day and (is_right or not was_right(card)):
        return False
    day = max(day, card.reviewed_on or day)
    card.reviews.append([day.isoformat(), is_right])
    streak = len(list(takewhile(lambda review: review[1], reversed(card.reviews))))
    memory = Memory(*(getattr(card, name) for name in Memory._fields))
    vars(card).update(schedule.after_review(memory, day, streak)._asdict())
    if is_right:
        card.step = Step(card.step).harder or card.step
    return True


def locked(pks: Iterable[int]) -> list[Card]:
    """Each has its text's dates with it."""
    rows = moves.CARDS_TO_REVIEW.rows(cards=list(pks))
    for card, text in rows:
        card.text = text
    return [card for card, _text in rows]


def save_reviews(cards: list[Card], day: date, were_right: Mapping[int, bool]) -> None:
    """The cards are `locked`, and all of one text or one task."""
    has_grown = any(card.due_on is None for card in cards)
    if not (counted := [card for card in cards if add_review(card, day, were_right[card.pk])]):
        return
    if text := counted[0].text:
        _keep_to_date(counted, text, day)
        if has_grown:
            sql.update(text, {"grown_on": day})
    for card in counted:
        if card.sentence:
            sql.update(card, of(card), moves.WITH_SAME_SENTENCE, card.sentence, card.play_id)
        else:
            sql.update(card, of(card))


def _keep_to_date(cards: list[Card], text: Text, day: date) -> None:
    if pace := pace_of(text, day):
        for card in cards:
            card.due_on = card.due_on and min(card.due_on, pace.latest_due(day))
