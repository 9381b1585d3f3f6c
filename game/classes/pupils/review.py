"""A pupil's review: the sentences that they missed in finished tasks, on a text's schedule."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from django.db.models import Min, QuerySet
from django.utils import timezone

from game.classes import activities, titles
from game.classes.activities import Sentences
from game.classes.locks import locked
from game.classes.pupils.support import Support
from game.classes.tasks import due
from game.models import Card, Classroom, Play, Pupil, Sitting, Task
from game.sentence.routes import Route
from game.sentence.steps import Step
from game.texts import questions
from game.texts.content import Content
from game.texts.decks import Deck
from game.texts.places import (
    DAYS_KEPT,
    REVIEW_FIELDS,
    add_review,
    day_in,
    is_day_done,
    record_of,
    state_of,
)
from game.texts.questions import Ask, Question


class Review(Deck):
    source = "play"

    def __init__(self, pupil: Pupil) -> None:
        super().__init__()
        self.pupil, self.usual_zone = pupil, pupil.classroom.zone

    @property
    def cards(self) -> QuerySet[Card]:
        if not self.pupil.classroom.has_review:
            return Card.objects.none()
        shown = Card.objects.filter(play__pupil=self.pupil, play__task__is_hidden=False)
        one_of_each = shown.values("sentence").annotate(first=Min("pk")).values("first")
        return Card.objects.filter(pk__in=one_of_each)

    def load(self, source: int) -> Content:
        try:
            task = Task.objects.get(plays=source)
        except Task.DoesNotExist:
            raise Play.DoesNotExist from None
        plan = activities.sentences_for(task).plan
        route = replace(plan.route, title=titles.of_task(task), gaps=plan.asked)
        return Content(Support.of(self.pupil).applied_to(route))

    def ask_for(self, content: Content, lines: Sequence[int], question: Question) -> Ask:
        route, step = content.route, question.step
        if step is Step.MEMORY and not route.hint(lines[0]):
            step = Step.LETTERS
        plan = questions.plan_for(route, lines, step, question)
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


def sentence_of(route: Route, line: int) -> str:
    return hashlib.sha256(route.shown(line).encode()).hexdigest()[:32]


def _make_cards(pupil: Pupil, plays: list[Play]) -> None:
    """The miss is a card's first review, and takes it back to that task's step if that is easier.

    A sentence that is missed in two tasks has a card in each, so that it outlasts either task.
    """
    routes = {play.pk: activities.sentences_for(play.task).plan.route for play in plays}
    in_order = Card.objects.filter(play__pupil=pupil).order_by("reviewed_on")
    cards = {(each.play_id or 0, each.line): each for each in in_order}
    for (pk, line), card in cards.items():  # Those of an earlier release name no sentence.
        card.sentence = sentence_of(routes[pk], line) if pk in routes else card.sentence
    latest = {card.sentence: card for card in cards.values()}
    for play in plays:
        day = timezone.localdate(play.finished_at, due.zone(pupil.classroom))
        for line in sorted(_missed_lines(play)):
            new = Card(play=play, line=line, sentence=sentence_of(routes[play.pk], line))
            card = cards.setdefault((play.pk, line), new)
            record = latest.setdefault(card.sentence, card)
            record.step = min(Step(record.step), Step(play.task.step), key=lambda each: each.rank)
            add_review(record, day, is_right=False)
    missed = {card.sentence for card in cards.values() if card.play_id in routes}
    changed = [card for card in cards.values() if card.sentence in missed]
    for card in changed:
        vars(card).update(record_of(latest[card.sentence]))
    Card.objects.bulk_update([card for card in changed if card.pk], ["sentence", *REVIEW_FIELDS])
    Card.objects.bulk_create(card for card in changed if not card.pk)
    Play.objects.filter(pk__in=[play.pk for play in plays]).update(has_cards=True)


def _missed_lines(play: Play) -> set[int]:
    """An extra word costs no word of the score, but the sentence was still wrong."""
    passes = (enumerate(play.progress[name]) for name in ("missed", "later"))
    retried = {line for line, tries in enumerate(play.progress["tries"]) if tries > 1}
    return retried | {line for each in passes for line, lost in each if lost}
