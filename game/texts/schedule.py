"""When a line comes back. The `fsrs` package decides."""

from datetime import UTC, date, datetime, time
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

KNOWN_DAYS = 7
# The default retention of 0.9 spaces reviews too thinly for exact wording.
_SCHEDULER = Scheduler(
    desired_retention=0.95,
    maximum_interval=120,
    learning_steps=(),
    relearning_steps=(),
    enable_fuzzing=False,
)


class Memory(NamedTuple):
    stability: float | None = None
    difficulty: float | None = None
    reviewed_on: date | None = None
    due_on: date | None = None
    is_known: bool = False  # It is next due a week or more after its last review.


def after_review(memory: Memory, day: date, is_right: bool) -> Memory:
    # With no id of its own, a card takes one from the clock, and sleeps to keep it unique.
    card = Card(card_id=0)
    if memory.reviewed_on:
        card.state, card.step, card.last_review = State.Review, None, _noon(memory.reviewed_on)
        card.stability, card.difficulty = memory.stability, memory.difficulty
    card, _log = _SCHEDULER.review_card(card, Rating.Good if is_right else Rating.Again, _noon(day))
    due_on = card.due.date()
    return Memory(card.stability, card.difficulty, day, due_on, (due_on - day).days >= KNOWN_DAYS)


def _noon(day: date) -> datetime:
    """`fsrs` counts spans of 24 hours, whereas a learner's days are dates."""
    return datetime.combine(day, time(12), UTC)
