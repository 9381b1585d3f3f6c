"""A `Sitting` as the place of a day's practice, so that a move and its review are one write."""

from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from game.models import Card, Sitting, Text
from game.sentence.steps import Step
from game.shell import today
from game.shell.slots import OnRow, Slot, first_position
from game.shell.turns import UNREADABLE, Game
from game.texts import schedule, sitting, storage
from game.texts.decks import Deck
from game.texts.questions import Purpose, Question
from game.texts.schedule import Memory
from game.texts.sitting import Move, State

GRACE = timedelta(hours=1)  # A sitting that runs past midnight keeps its day for this long.
DAYS_KEPT = 7
REVIEW_FIELDS = [*Memory._fields, "reviews", "step"]


class SittingPlace(OnRow[Sitting]):
    """The place of a key's practice or a pupil's review. Name the `key` or the `pupil`."""

    def __init__(self, deck: Deck, **owner: Any) -> None:
        row, _is_new = Sitting.objects.get_or_create(defaults=first_position(), **owner)
        super().__init__(row)
        self.deck = deck
        self.game = Game[State, Move](
            name="texts",
            format=storage.FORMAT,
            dump=storage.dump,
            load=partial(storage.load, ask=deck.ask),
            advance=partial(sitting.advance, ask=deck.ask),
            spends_token=lambda move: move.event.spends_token,
        )

    @property
    def state(self) -> State:
        return state_of(self.row, self.deck)

    @transaction.atomic
    def save(self, slot: Slot, state: State, **more: Any) -> None:
        if state.reviews and state.day:
            more["days"] = sorted({*self.row.days, state.day.isoformat()})[-DAYS_KEPT:]
        super().save(slot, state, **more)
        for card, is_right in state.reviews:
            _save_review(card, state.day or timezone.localdate(), is_right)

    def put_first(self, request: HttpRequest, questions: list[Question]) -> None:
        state = self.state
        is_current = state.round is None or state.day == day_of(request, state, self.deck)
        self._replace(sitting.put_first(state, questions, keeps_rest=is_current))

    def take_out(self, cards: set[int]) -> None:
        state = self.state
        if any(cards.intersection(question.cards) for question in state.questions):
            state = sitting.put_first(state, [], keeps_rest=True)
            questions = tuple(
                question for question in state.questions if cards.isdisjoint(question.cards)
            )
            # If all that was due has gone, the day's practice is still to do.
            is_undone = not questions and any(
                question.purpose is Purpose.DUE for question in state.questions
            )
            self._replace(
                replace(state, questions=questions, has_daily=state.has_daily and not is_undone)
            )

    def _replace(self, state: State) -> None:
        slot = self.read()._replace(version=self.game.format.version, state=self.game.dump(state))
        self.save(slot._replace(moves=slot.moves + 1, sender=""), state)


def is_day_done(state: State, deck: Deck, day: date) -> bool:
    """Once the day's practice is over, any backlog waits for tomorrow."""
    if any(map(deck.ask, state.questions)):
        return False
    return (state.day == day and state.has_daily) or not deck.has_work(day)


def state_of(row: Sitting | None, deck: Deck) -> State:
    if row is None:
        return State()
    try:
        return storage.load(storage.FORMAT.upgrade(row.state, row.version), deck.ask)
    except UNREADABLE:  # Or there is none yet.
        return State()


def zone_of(request: HttpRequest, state: State, deck: Deck) -> str:
    """Only a move names its zone, so a page goes by the last move's."""
    if request.POST.get("zone") in today.zone_names():
        return request.POST["zone"]
    return state.zone or deck.usual_zone or today.zone_name(request)


def day_of(request: HttpRequest, state: State, deck: Deck) -> date:
    return day_in(zone_of(request, state, deck), state)


def day_in(zone: str, state: State) -> date:
    """The learner's date. It never goes back, and travel brings no new day early."""
    now = timezone.now()

    def date_in(name: str) -> date:
        return timezone.localdate(now, ZoneInfo(name) if name else timezone.get_default_timezone())

    here = date_in(zone)
    if state.day is None:
        return here
    is_under_way = state.round and now.timestamp() - state.moved_at / 1000 < GRACE.total_seconds()
    is_over = date_in(state.zone) > state.day and not is_under_way
    return max(here, state.day) if is_over else state.day


def add_review(card: Card, day: date, is_right: bool) -> None:
    """Only a line's first review of a day counts. The card is not saved."""
    if card.reviewed_on and card.reviewed_on >= day:
        return
    memory = Memory(*(getattr(card, name) for name in Memory._fields))
    for name, value in schedule.after_review(memory, day, is_right)._asdict().items():
        setattr(card, name, value)
    if is_right:
        card.step = Step(card.step).harder or card.step
    card.reviews.append([day.isoformat(), is_right])


def record_of(card: Card) -> dict[str, Any]:
    return {name: getattr(card, name) for name in REVIEW_FIELDS}


def _save_review(pk: int, day: date, is_right: bool) -> None:
    if not (card := Card.objects.select_for_update().filter(pk=pk).first()):
        return
    if card.due_on is None:
        Text.objects.filter(pk=card.text_id or 0).update(grown_on=day)
    add_review(card, day, is_right)
    card.save(update_fields=REVIEW_FIELDS)
    if card.sentence:
        alike = Card.objects.filter(sentence=card.sentence, play__pupil__plays=card.play_id)
        alike.update(**record_of(card))
