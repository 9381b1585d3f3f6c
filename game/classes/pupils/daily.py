"""A pupil's one daily practice: their review and their texts together."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.functional import cached_property

from game.classes import titles
from game.classes.pupils import days, review
from game.classes.pupils.support import Support
from game.classes.tasks import by_heart, due, plays
from game.models import Card, Play, Pupil, Text, moves, sql
from game.texts.content import Content
from game.texts.decks import Deck, Source, stored_text
from game.texts.places import SittingPlace, day_in, is_day_done, sitting_of, state_of


class PupilsDeck(Deck):
    """With a `play`, it has only that task's text."""

    def __init__(self, pupil: Pupil, play: Play | None = None) -> None:
        super().__init__()
        self.pupil, self.play, self.usual_zone = pupil, play, pupil.classroom.zone
        self.has_review = pupil.classroom.has_review and not play

    @cached_property
    def texts(self) -> QuerySet[Text]:
        if self.play:  # It is known to be open.
            return Text.objects.filter(play=self.play)
        is_open = due.is_open(self.pupil.classroom, "play__task__")
        return Text.objects.filter(is_open, play__pupil=self.pupil)

    @cached_property
    def scheduled(self) -> QuerySet[Card]:
        in_texts = Card.objects.filter(text__in=self.active)
        if not self.has_review:
            return in_texts
        missed = review.cards_of(self.pupil)
        return Card.objects.filter(
            pk__in=missed.union(in_texts.values("pk")) if self.active else missed
        )

    def own(self, cards: Sequence[int]) -> list[Card]:
        today = str(due.today(self.pupil.classroom))
        rows = moves.PUPILS_LINES.rows(pupil=self.pupil.pk, cards=cards, today=today)
        if self.play:
            return [card for card, play in rows if play == self.play]
        return [card for card, _play in rows if card.text_id or self.has_review]

    def load(self, source: Source) -> Content:
        try:
            text = stored_text(source.text) if source.text else None
        except Text.DoesNotExist:
            raise Play.DoesNotExist from None
        play = text.play_id if text else source.play
        task = self.play.task if self.play else moves.TASK_OF_PLAY.first(play=play)[0]
        if not task:
            raise Play.DoesNotExist
        content = Content.load(text.content) if text else review.content_of(task)
        route = replace(content.route, title=titles.of_task(task))
        return replace(content, route=Support.of(self.pupil).applied_to(route), is_exact=True)


class PupilsPlace(SittingPlace):
    """The daily practice is kept on the pupil's `Sitting`, and one task's on its `Play`."""

    def __init__(self, pupil: Pupil, play: Play | None = None) -> None:
        self.pupil = pupil
        self.sitting = moves.PUPILS_SITTING.first(pupil=pupil.pk)[0] or sitting_of(pupil=pupil)
        super().__init__(PupilsDeck(pupil, play), play or self.sitting)

    def note_start(self, day: date) -> None:
        days.note_due(self.sitting, self.pupil, day)

    @contextmanager
    def recording(self, cards: Collection[int]) -> Iterator[None]:
        [play] = moves.PLAY_OF_CARDS.first(cards=list(cards))  # A review's cards have none.
        if play:
            sql.update(play, plays.times(play, timezone.now()) | {"revision": play.revision + 1})
        yield
        if play:
            by_heart.add_up([play.pk])

    def note_end(self, day: date) -> None:
        deck = PupilsDeck(self.pupil)
        if not deck.has_work(day) or is_day_done(state_of(self.sitting, deck), deck, day):
            days.note_finished(self.sitting, day)


def gather(pupil: Pupil) -> None:
    """Bring in what has been missed or set since they last looked."""
    review.bring_up_to_date(pupil)
    by_heart.give_texts(pupil)


def is_due(pupil: Pupil, deck: PupilsDeck | None = None) -> bool:
    gather(pupil)
    deck = deck or PupilsDeck(pupil)
    state = state_of(moves.PUPILS_SITTING.first(pupil=pupil.pk)[0], deck)
    return not is_day_done(state, deck, day_in(state.zone or pupil.classroom.zone, state))
