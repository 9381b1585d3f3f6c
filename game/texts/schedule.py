"""When a line comes back. The `fsrs` package decides, within two bounds of our own."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

KNOWN_DAYS = 7
# The least wait after one right answer, after two in a row, and so on. Left to `fsrs`, a line
# that was once hard hardly moves, however often it is right.
LEAST_DAYS = (1, 2, 4, 7, 10, 14, 21)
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
    is_known: bool = False  # It could wait a week or more after its last review.


def after_review(memory: Memory, day: date, streak: int) -> Memory:
    """`streak` counts the right answers in a row, with this one. A miss is 0."""
    # With no id of its own, a card takes one from the clock, and sleeps to keep it unique.
    card = Card(card_id=0)
    if memory.reviewed_on:
        # `fsrs` takes a second try on one day lightly, but here a miss is always a lapse.
        last = min(memory.reviewed_on, day - timedelta(days=1))
        card.state, card.step, card.last_review = State.Review, None, _noon(last)
        card.stability, card.difficulty = memory.stability, memory.difficulty
    card, _log = _SCHEDULER.review_card(card, Rating.Good if streak else Rating.Again, _noon(day))
    days = max((card.due.date() - day).days, *LEAST_DAYS[:streak]) if streak else 1
    return Memory(card.stability, card.difficulty, day, day + timedelta(days), days >= KNOWN_DAYS)


def _noon(day: date) -> datetime:
    """`fsrs` counts spans of 24 hours, whereas a learner's days are dates."""
    return datetime.combine(day, time(12), UTC)
