"""On how many of the last seven days a pupil had practice due, and on how many they finished it.

A day with something due is written down when they next answer. Until then it is worked out from
the work that is still waiting, so a pupil who never comes back is counted too.
"""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db.models import Count, F, Min, QuerySet

from game.classes.pupils import review
from game.classes.tasks import by_heart, due
from game.models import Card, Classroom, Play, Pupil, Sitting, Text, sql

KEPT = 7
MOST_FINISHED = 800  # Days. Those of two years are kept, for reports.
DAY = timedelta(days=1)
Added = dict[int, datetime]  # When each pupil was.


class Days(NamedTuple):
    finished: int
    due: int


def of_class(classroom: Classroom) -> dict[int, Days]:
    today, pupils = due.today(classroom), dict(classroom.pupils.values_list("pk", "added_at"))
    first, waiting = (today - (KEPT - 1) * DAY).isoformat(), _waiting_since(classroom, pupils)
    sittings = Sitting.objects.filter(pupil__in=pupils).values_list("pupil", "days", "due_days")
    noted = {pupil: rest for pupil, *rest in sittings}
    found = {}
    for pupil in {*noted, *waiting}:
        finished, due_days = noted.get(pupil, ([], []))
        every = {*finished, *due_days, *_span(waiting.get(pupil), today)}
        found[pupil] = Days(sum(e >= first for e in finished), sum(e >= first for e in every))
    return found


def note_due(sitting: Sitting, pupil: Pupil, day: date) -> None:
    """Call it before an answer changes what is waiting."""
    if day.isoformat() not in sitting.due_days:
        since = _waiting_since(pupil.classroom, {pupil.pk: pupil.added_at}).get(pupil.pk)
        if span := _span(since, day):
            sql.update(sitting, {"due_days": latest([*sitting.due_days, *span])})


def note_finished(sitting: Sitting, day: date) -> None:
    if day.isoformat() in sitting.due_days:
        finished = latest([*sitting.days, day.isoformat()], MOST_FINISHED)
        Sitting.objects.filter(pk=sitting.pk).update(days=finished)


def latest(days: Iterable[str], most: int = KEPT) -> list[str]:
    return sorted(set(days))[-most:]


def _span(since: date | None, day: date) -> list[str]:
    earlier = (day - back * DAY for back in range(KEPT))
    return [each.isoformat() for each in earlier if since and since <= each]


def _waiting_since(classroom: Classroom, pupils: Added) -> dict[int, date]:
    """For each pupil, the first day of any work that they have not done. It may lie ahead."""
    plays = Play.objects.filter(due.is_open(classroom, "task__"), pupil__in=pupils)
    found = [*_in_texts(classroom, pupils)]
    found += _in_review(classroom, plays) if classroom.has_review else []
    return dict(sorted(found, reverse=True))


def _in_review(classroom: Classroom, plays: QuerySet[Play]) -> Iterator[tuple[int, date]]:
    cards = Card.objects.filter(play__in=plays.filter(has_cards=True)).values_list("play__pupil")
    yield from cards.annotate(Min("due_on"))
    missed = review.uncarded(plays).filter(right__lt=F("out_of")).values_list("pupil")
    for pupil, finished_at in missed.annotate(Min("finished_at")):
        yield pupil, due.day_of(classroom, finished_at) + DAY


def _in_texts(classroom: Classroom, pupils: Added) -> Iterator[tuple[int, date]]:
    if not (tasks := list(by_heart.tasks_of(classroom).defer("activity"))):
        return
    texts = Text.objects.filter(play__task__in=tasks, play__pupil__in=pupils)
    counted = texts.values_list("play__pupil", "play__task", "grown_on", "used_on").annotate(
        first=Min("cards__due_on"), new=Count("cards") - Count("cards__due_on")
    )
    grown = set()
    for pupil, task_pk, grown_on, made_on, first, new in counted:
        if first:
            yield pupil, first
        if new:
            yield pupil, grown_on + DAY if grown_on else made_on
        if grown_on:
            grown.add((pupil, task_pk))
    # A shared text is waiting from the day that it is set, though the pupil has not yet looked.
    for task in filter(by_heart.is_given_unasked, tasks):
        for pupil, added_at in pupils.items():
            if (pupil, task.pk) not in grown:
                yield pupil, due.began_for(classroom, task, added_at)
