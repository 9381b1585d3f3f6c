"""A by-heart task's texts: giving, writing and correcting them, and what plays keep of them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from game.classes import activities
from game.classes.activities import ByHeart
from game.classes.locks import locked
from game.classes.tasks import due, plays
from game.models import Card, Classroom, Play, Pupil, Task, Text, moves, sql
from game.shell import database
from game.shell.slots import first_position
from game.texts import library, records
from game.texts.content import Content

FINISHES = 0.5  # The share of the words that a recital needs, to finish the task.


def tasks_of(classroom: Classroom) -> QuerySet[Task]:
    return due.open_tasks(classroom).filter(kind=ByHeart.kind)


def is_given_unasked(task: Task) -> bool:
    """A shared text joins the daily practice before it is opened, unless its date has passed."""
    return task.total > 0 and not due.is_past(task.classroom, task)


def give_texts(pupil: Pupil) -> None:
    for task in filter(is_given_unasked, tasks_of(pupil.classroom).defer("activity")):
        text_of(plays.find_or_open(pupil, task.number))


def text_of(play: Play) -> Text | None:
    """Return None if the pupil has yet to write their own."""
    text: Text | None = moves.TEXT_OF_PLAY.first(play=play.pk)[0]
    if text or not play.task.total:
        return text
    with _holding(play.task, Play.objects.filter(pk=play.pk)) as activity:
        play.refresh_from_db(fields=["revision"])
        return Text.objects.filter(play=play).first() or _begin(play, activity.content)


def write_own(play: Play, stamp: str, new: Content) -> int:
    """Return how many recitals have been set aside. Raises Refused."""
    just_this = Play.objects.filter(pk=play.pk)
    with _holding(play.task, just_this):
        database.ensure_room()
        if text := Text.objects.filter(play=play).first():
            return _rewrite(
                just_this, Content.load(text.content), stamp, new, due.today(play.task.classroom)
            )
        _begin(play, new)
        just_this.update(started_at=timezone.now())
        add_up([play.pk])
        return 0


@transaction.atomic
def write_as_pupil(play: Play, stamp: str, new: Content) -> None:
    """New words make the task to do again, or a text of one word could finish it for good.

    After its date it stays finished, so that improving a text makes nobody late.
    """
    if write_own(play, stamp, new) and not due.is_past(play.task.classroom, play.task):
        Play.objects.filter(pk=play.pk).update(finished_at=None)


def correct_shared(task: Task, stamp: str, new: Content) -> int:
    """Return how many pupils' recitals have been set aside. Raises Refused."""
    with _holding(task, task.plays.all()) as old:
        set_aside = _rewrite(task.plays.all(), old.content, stamp, new, due.today(task.classroom))
        task.activity, task.total = activities.dump(ByHeart(new)), len(new.lines)
        task.save(update_fields=["activity", "total"])
        return set_aside


def follow(task: Task, corrected: Content) -> None:
    """Take another class's correction. The title stays this task's own."""
    old = activities.by_heart_for(task).content
    route = replace(corrected.route, title=old.route.title)
    correct_shared(task, old.digest, replace(corrected, route=route))


def follow_date(task: Task) -> None:
    with _holding(task, task.plays.all()):
        texts = Text.objects.filter(play__task=task)
        library.set_date(texts, due.today(task.classroom), task.due_on)
        add_up(task.plays.values_list("pk", flat=True))


def restart(task: Task, pupil: Pupil) -> None:
    """Their own text stays, without its record."""
    with locked(task.classroom):
        text = Text.objects.filter(play__task=task, play__pupil=pupil).first()
        plays.restart(task, pupil)
        if text and not task.total:
            play = task.plays.create(pupil=pupil, **first_position())
            write_own(play, "", Content.load(text.content))


def add_up(some: Iterable[int]) -> None:
    """Bring what the board and the markbook read of these plays up to date with their texts."""
    for pk in some:
        play, text = moves.RECITALS_OF_PLAY.first(play=pk)
        if not play:
            continue
        progress = _progress([card for [card] in moves.RECORDS_OF_TEXT.rows(text=text.pk)])
        progress["is_set_aside"] = bool(text.recited_on and text.best is None)
        right, out_of = (0, 0) if text.best is None else (text.best, text.words)
        totals = {"progress": progress, "done": progress["done"], "right": right, "out_of": out_of}
        # It stays finished through a correction, which so makes nobody late.
        if out_of and right >= FINISHES * out_of and not play.finished_at:
            totals["finished_at"] = timezone.now()
        sql.update(play, totals)


def _progress(cards: list[Card]) -> dict[str, Any]:
    """`held` has the due date of each line that was right at its last try."""
    return {
        "done": sum(card.is_known for card in cards),
        "lines": len(cards),
        "begun": sum(card.due_on is not None for card in cards),
        "tried": [card.line for card in cards if card.reviews],
        "weak": [card.line for card in cards if records.is_weak(card)],
        "held": [str(card.due_on) for card in cards if records.was_right(card)],
    }


def _begin(play: Play, content: Content) -> Text:
    text = library.create(content, play=play)
    library.set_date(
        Text.objects.filter(pk=text.pk), due.today(play.task.classroom), play.task.due_on
    )
    text.refresh_from_db()
    return text


def _rewrite(some: QuerySet[Play], old: Content, stamp: str, new: Content, day: date) -> int:
    library.ensure_unchanged(old, stamp, new)
    texts = Text.objects.filter(play__in=some)
    recited = texts.exclude(best=None).count()
    # Any new lines are due from today, and not from when the last was learned.
    library.all_begun(texts).filter(grown_on__lt=day).update(grown_on=day - timedelta(days=1))
    is_reworded = library.rewrite(texts, old, new)
    add_up(some.values_list("pk", flat=True))
    return recited if is_reworded else 0


@contextmanager
def _holding(task: Task, some: QuerySet[Play]) -> Iterator[ByHeart]:
    """Lock the class and these plays, and read the task again. An answer in flight waits."""
    with locked(task.classroom):
        task.refresh_from_db(fields=["activity", "total", "due_on"])
        some.update(revision=F("revision") + 1)
        yield activities.by_heart_for(task)
