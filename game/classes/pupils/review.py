"""A pupil's review: the sentences that they missed in finished tasks, on a text's schedule."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.db.models import Min, QuerySet
from django.utils import timezone

from game.classes import activities
from game.classes.activities import Sentences
from game.classes.locks import locked
from game.classes.tasks import due
from game.models import Card, Classroom, Play, Pupil, Task, moves, sql
from game.sentence.routes import Route
from game.sentence.steps import Step
from game.texts import records
from game.texts.content import Content


def cards_of(pupil: Pupil) -> QuerySet[Card, Any]:
    """The key of one card for each sentence, for use inside another query."""
    shown = Card.objects.filter(due.is_open(pupil.classroom, "play__task__"), play__pupil=pupil)
    return shown.values("sentence").annotate(first=Min("pk")).values("first")


def content_of(task: Task) -> Content:
    plan = activities.sentences_for(task).plan
    return Content(replace(plan.route, gaps=plan.asked), is_ordered=False)


def bring_up_to_date(pupil: Pupil) -> None:
    """Cards are made when their pupil next looks, so finishing a task costs nothing more."""
    if pupil.classroom.has_review and moves.UNCARDED_PLAY.rows(pupil=pupil.pk):
        with locked(pupil.classroom):
            waiting = uncarded(pupil.plays.all()).select_related("task")
            _make_cards(pupil, list(waiting.order_by("finished_at", "pk")))


def finish_upgrade() -> None:
    """An earlier release's cards take long to bring up to date, so that is not left to a lesson."""
    earlier = Card.objects.filter(play__isnull=False, sentence="").values("play__pupil")
    pupils = Pupil.objects.filter(pk__in=earlier, classroom__has_review=True)
    for pupil in pupils.select_related("classroom"):
        with suppress(Classroom.DoesNotExist):
            bring_up_to_date(pupil)


def uncarded(plays: QuerySet[Play]) -> QuerySet[Play]:
    return plays.filter(task__kind=Sentences.kind, finished_at__isnull=False, has_cards=False)


def sentence_of(route: Route, line: int) -> str:
    return hashlib.sha256(route.shown(line).encode()).hexdigest()[:32]


def _make_cards(pupil: Pupil, plays: list[Play]) -> None:
    """The miss is a card's first review, and takes it back to that task's step if that is easier.

    A sentence that is missed in two tasks has a card in each, so that it outlasts either task.
    """
    routes = {play.pk: activities.sentences_for(play.task).plan.route for play in plays}
    in_order = Card.objects.filter(play__pupil=pupil).order_by("reviewed_on")
    cards = {(each.play_id or 0, each.line): each for each in in_order}
    stored = {card.pk: _record(card) for card in cards.values()}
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
            if (record.reviewed_on or day) <= day:  # Otherwise it has been reviewed since.
                records.add_review(record, day, is_right=False)
    missed = {card.sentence for card in cards.values() if card.play_id in routes}
    changed = [card for card in cards.values() if card.sentence in missed]
    for card in changed:
        vars(card).update(records.of(latest[card.sentence]))
        if card.pk and (news := _differences(_record(card), stored[card.pk])):
            sql.update(card, news)
    Card.objects.bulk_create(card for card in changed if not card.pk)
    Play.objects.filter(pk__in=[play.pk for play in plays]).update(has_cards=True)


def _record(card: Card) -> dict[str, Any]:
    return records.of(card) | {"sentence": card.sentence, "reviews": list(card.reviews)}


def _differences(new: dict[str, Any], old: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in new.items() if value != old[name]}


def _missed_lines(play: Play) -> set[int]:
    """An extra word costs no word of the score, but the sentence was still wrong."""
    passes = (enumerate(play.progress[name]) for name in ("missed", "later"))
    retried = {line for line, tries in enumerate(play.progress["tries"]) if tries > 1}
    return retried | {line for each in passes for line, lost in each if lost}
