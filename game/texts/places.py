"""The place of a day's practice, where a move and its review are one write."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.functional import cached_property

from game.models import Sitting
from game.models.slots import HoldsSlot
from game.people import keys
from game.shell import today
from game.shell.slots import OnRow, Slot, first_position
from game.shell.turns import UNREADABLE, Game
from game.texts import records, sitting, storage
from game.texts.decks import Deck
from game.texts.questions import Purpose, Question
from game.texts.sitting import Move, State

GRACE = timedelta(hours=1)  # A sitting that runs past midnight keeps its day for this long.


class SittingPlace(OnRow[HoldsSlot]):
    def __init__(self, deck: Deck, row: HoldsSlot) -> None:
        super().__init__(row)
        self.deck = deck
        self.game = Game[State, Move](
            name="texts",
            format=storage.FORMAT,
            dump=storage.dump,
            load=self._load,
            advance=partial(sitting.advance, ask=deck.ask),
            spends_token=lambda move: move.event.spends_token,
        )

    @cached_property
    def state(self) -> State:
        return state_of(self.row, self.deck)

    def day(self, request: HttpRequest) -> date:
        return day_of(request, self.state, self.deck)

    def save(self, slot: Slot, state: State, **more: Any) -> None:
        if state.answered and state.day:  # Before the transaction, which every move waits for.
            self.note_start(state.day)
        with transaction.atomic():
            super().save(slot, state, **more)
            vars(self).pop("state", None)
            if state.answered and state.day:
                self._record(state.answered, state.was_right, state.day)
            if state.day and not state.questions:
                self.note_end(state.day)

    def note_start(self, day: date) -> None:
        """Called before each answer and recital is saved, so that a class can take note of it."""

    @contextmanager
    def recording(self, cards: Collection[int]) -> Iterator[None]:
        """The same, while it is saved."""
        yield

    def note_end(self, day: date) -> None:
        """The same, at the end of a practice or a recital."""

    def put_first(self, request: HttpRequest, questions: list[Question]) -> None:
        state = self.state
        waiting = waiting_on(state, day_of(request, state, self.deck))
        self._replace(sitting.put_first(state, questions, keeps_rest=bool(waiting)))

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

    def _record(self, question: Question, was_right: bool, day: date) -> None:
        with self.recording(question.cards):
            if question.is_unaided:
                were_right = dict.fromkeys(question.cards, was_right)
                records.save_reviews(records.locked(question.cards), day, were_right)
        self.deck.refresh()

    def _load(self, saved: Any) -> State:
        self.state = storage.load(saved, self.deck.ask)
        return self.state

    def _replace(self, state: State) -> None:
        slot = self.read()._replace(version=self.game.format.version, state=self.game.dump(state))
        self.save(slot._replace(moves=slot.moves + 1, sender=""), state)


def sitting_of(**owner: Any) -> Sitting:
    """Name the `key` or the `pupil`."""
    return Sitting.objects.get_or_create(defaults=first_position(), **owner)[0]


def of_learner(browser: str) -> SittingPlace:
    return SittingPlace(Deck(browser), sitting_of(key=keys.for_texts(browser)))


def waiting_on(state: State, day: date) -> tuple[Question, ...]:
    """What was left half done on an earlier day is chosen afresh."""
    return () if state.round and state.day != day else state.questions


def is_day_done(state: State, deck: Deck, day: date) -> bool:
    return not (any(map(deck.ask, waiting_on(state, day))) or is_daily_left(state, deck, day))


def is_daily_left(state: State, deck: Deck, day: date) -> bool:
    """Once the day's practice has been begun, a backlog waits for tomorrow. A date does not."""
    has_daily = state.day == day and state.has_daily
    return (not has_daily and deck.has_work(day)) or bool(deck.paced(day))


def state_of(row: HoldsSlot | None, deck: Deck) -> State:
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
