"""A pupil's review: the sentences that they missed in finished tasks, on a text's schedule."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from game.classes import activities, due, titles
from game.classes.activities import Sentences
from game.classes.locks import locked
from game.models import Card, Classroom, Play, Pupil, Sitting, Task
from game.sentence.events import Cue
from game.texts import _steps
from game.texts._content import Content
from game.texts._steps import Ask, Step
from game.texts.decks import Deck
from game.texts.sittings import DAYS_KEPT, REVIEW_FIELDS, add_review, day_in, is_day_done, state_of


class Review(Deck):
    source = "play"

    def __init__(self, pupil: Pupil) -> None:
        super().__init__()
        self.pupil, self.usual_zone = pupil, pupil.classroom.zone

    @property
    def cards(self) -> QuerySet[Card]:
        if not self.pupil.classroom.has_review:
            return Card.objects.none()
        return Card.objects.filter(play__pupil=self.pupil, play__task__is_hidden=False)

    def load(self, source: int) -> Content:
        try:
            task = Task.objects.get(plays=source)
        except Task.DoesNotExist:
            raise Play.DoesNotExist from None
        route = activities.sentences_for(task).plan.route
        return Content(replace(route, title=titles.of_task(task)))

    def ask_for(self, content: Content, lines: Sequence[int], step: Step) -> Ask:
        route = content.route
        plan = _steps.plan_for(route, lines, Cue.MEMORY if route.hint(lines[0]) else Cue.LETTERS)
        return Ask(plan, route, lines, content.name, is_typed_in_full=True)


def deck_of(pupil: Pupil) -> Review:
    """Cards are made when their pupil next looks, so finishing a task costs nothing more."""
    finished = pupil.plays.filter(task__kind=Sentences.kind, finished_at__isnull=False)
    uncarded = finished.filter(has_cards=False)
    if pupil.classroom.has_review and uncarded.exists():
        with locked(pupil.classroom):
            _make_cards(pupil, list(uncarded.select_related("task").order_by("finished_at")))
    return Review(pupil)


def is_due(pupil: Pupil) -> bool:
    if not pupil.classroom.has_review:
        return False
    deck = deck_of(pupil)
    state = state_of(Sitting.objects.filter(pupil=pupil).first(), deck)
    return not is_day_done(state, deck, day_in(state.zone or pupil.classroom.zone, state))


def days_done(classroom: Classroom) -> dict[int, int]:
    """For each pupil who has ever done it, on how many of the last seven days."""
    first = (due.today(classroom) - timedelta(days=DAYS_KEPT - 1)).isoformat()
    sittings = Sitting.objects.filter(pupil__classroom=classroom).values_list("pupil", "days")
    return {pupil: sum(day >= first for day in days) for pupil, days in sittings}


def _make_cards(pupil: Pupil, plays: list[Play]) -> None:
    """The miss is a card's first review. A sentence that is missed in two tasks has one card."""
    deck = Review(pupil)
    cards = {deck.content(each.play_id or 0).route.shown(each.line): each for each in deck.cards}
    missed = set()
    for play in plays:
        route = activities.sentences_for(play.task).plan.route
        day = timezone.localdate(play.finished_at, due.zone(pupil.classroom))
        for line in _missed_lines(play):
            missed.add(text := route.shown(line))
            add_review(cards.setdefault(text, Card(play=play, line=line)), day, is_right=False)
    Card.objects.bulk_update([cards[text] for text in missed if cards[text].pk], REVIEW_FIELDS)
    Card.objects.bulk_create(card for card in cards.values() if not card.pk)
    Play.objects.filter(pk__in=[play.pk for play in plays]).update(has_cards=True)


def _missed_lines(play: Play) -> set[int]:
    """An extra word costs no word of the score, but the sentence was still wrong."""
    passes = (enumerate(play.progress[name]) for name in ("missed", "later"))
    retried = {line for line, tries in enumerate(play.progress["tries"]) if tries > 1}
    return retried | {line for each in passes for line, lost in each if lost}
