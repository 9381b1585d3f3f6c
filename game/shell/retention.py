"""Deleting what is stored about people: at once by Forget me, and by the clean-up as it expires.

templates/shell/privacy.html lists the same data. storage.js clears the browser's own storage.
"""

import time
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple, TypeVar

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import F, Max, Q, QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.utils import timezone

from game.models import (
    Classroom,
    FinishedRun,
    Holder,
    Key,
    Play,
    Pupil,
    Seat,
    Sitting,
    Snapshot,
    Task,
    Teacher,
    Text,
)
from game.shell import browser_ids, cookies, languages, slots, traces
from game.shell.limits import CLASS_DAYS, COOKIE_DAYS, RESULTS_DAYS, TASK_DAYS, TEXT_DAYS

COOKIES = (cookies.OPTIONS, browser_ids.PLAYER_COOKIE, browser_ids.CLASSES_COOKIE, languages.COOKIE)
BATCH = 500  # Rows in one transaction. Short ones do not keep turns waiting.
WORK_S, REST_S = 0.015, 0.03
T = TypeVar("T")


class Deleted(NamedTuple):
    sessions: int
    runs: int
    players: int
    pupils: int
    classes: int
    tasks: int
    texts: int


def is_anything_kept(request: HttpRequest) -> bool:
    has_cookie = any(request.COOKIES.get(name) for name in COOKIES)
    return has_cookie or bool(slots.keys_in(request.session.keys()))


def is_key_used_elsewhere(browser: str) -> bool:
    """Whether anything but this browser may still open its texts."""
    with_texts = Key.objects.filter(holders__browser=browser, texts__isnull=False)
    others = Holder.objects.filter(key__in=with_texts).exclude(browser=browser)
    return with_texts.filter(is_kept=True).exists() or others.exists()


def forget(request: HttpRequest, response: HttpResponse) -> None:
    session = slots.session_of(request)
    with transaction.atomic():
        FinishedRun.objects.filter(player=browser_ids.read(request)).delete()
        browser, choice = browser_ids.for_classes(request), request.POST.get("texts")
        if choice == "delete" or (choice != "keep" and not is_key_used_elsewhere(browser)):
            _delete_texts(browser)
        _leave_classes(browser)
        for key in slots.keys_in(session.keys()):
            del session[key]
        if session.keys():  # What is left belongs to a host project, such as who is logged in.
            session.save()
        else:
            session.flush()
        erase_traces()
    rotate_token(request)  # Start tokens are signed with the CSRF secret, so this ends them.
    for name in COOKIES:
        response.delete_cookie(name, samesite="Lax")


def clean_up() -> Deleted:
    """Delete everything whose time is up."""
    sessions = _delete_expired_sessions()
    players = _players_whose_cookie_has_expired()
    runs = sum(FinishedRun.objects.filter(player=each).delete()[0] for each in _with_rests(players))

    today = timezone.localdate()
    dated = Classroom.objects.alias(kept_from=Coalesce("played_on", "listed_on"))
    pupils = _delete_pupils(dated.filter(kept_from__lte=today - timedelta(days=RESULTS_DAYS)))
    long_ago = today - timedelta(days=CLASS_DAYS)
    classes = delete_classes(Classroom.objects.filter(used_on__lte=long_ago))
    texts = _delete_unused_texts(today - timedelta(days=TEXT_DAYS))
    Key.objects.filter(used_on__lte=long_ago, classrooms=None, texts=None).delete()
    tasks = _delete_old_results()
    transaction.on_commit(traces.rewrite_the_file)
    return Deleted(sessions, runs, len(players), pupils, classes, tasks, texts)


def names_go_on(classroom: Classroom) -> date | None:
    """The day on which the clean-up deletes a class's names and results, unless it is played."""
    kept_from = classroom.played_on or classroom.listed_on
    return kept_from and kept_from + timedelta(days=RESULTS_DAYS)


def results_go_on(task: Task) -> date:
    return timezone.localdate(task.set_at) + timedelta(days=TASK_DAYS)


def stop_teaching(browser: str) -> None:
    with transaction.atomic():
        held = list(Key.objects.filter(holders__browser=browser).values_list("pk", flat=True))
        Holder.objects.filter(browser=browser).delete()
        Key.objects.filter(pk__in=held, holders=None, classrooms=None, texts=None).delete()
        Teacher.objects.filter(browser=browser).delete()


def delete_classes(classes: QuerySet[Classroom]) -> int:
    deleted = 0
    for pk in _with_rests(list(classes.values_list("pk", flat=True))):
        with transaction.atomic():
            if lock_classes(classes.filter(pk=pk)):
                Classroom.objects.filter(pk=pk).delete()
                deleted += 1
    erase_traces()
    return deleted


def lock_classes(classes: QuerySet[Classroom]) -> bool:
    """Lock the classes' rows until the transaction ends. Return False if there are none.

    An UPDATE locks on both databases, whereas SQLite ignores `select_for_update`.
    """
    return bool(classes.update(revision=F("revision") + 1))


def erase_traces() -> None:
    """Make sure that what this transaction deletes is gone from the database's files too."""
    transaction.on_commit(traces.empty_the_log)


def _delete_expired_sessions() -> int:
    expired = Session.objects.filter(expire_date__lt=timezone.now())
    total = 0
    while deleted := expired.filter(pk__in=expired.values("pk")[:BATCH]).delete()[0]:
        total += deleted
        time.sleep(REST_S)
    return total


def _players_whose_cookie_has_expired() -> list[str]:
    """The player cookie is renewed whenever a run is stored, whether played or restored."""
    cutoff = timezone.now() - timedelta(days=COOKIE_DAYS)
    players = FinishedRun.objects.values("player").annotate(latest=Max("stored_at"))
    return list(players.filter(latest__lt=cutoff).values_list("player", flat=True))


def _delete_pupils(classes: QuerySet[Classroom]) -> int:
    deleted = 0
    with_results = set(classes.filter(pupils__isnull=False).values_list("pk", flat=True))
    with_results.update(classes.filter(tasks__snapshot__isnull=False).values_list("pk", flat=True))
    for pk in _with_rests(with_results):
        with transaction.atomic():
            if lock_classes(classes.filter(pk=pk)):
                Seat.objects.filter(classroom=pk).delete()
                Snapshot.objects.filter(task__classroom=pk).delete()
                _total, by_table = Pupil.objects.filter(classroom=pk).only("pk").delete()
                deleted += by_table.get(Pupil._meta.label, 0)
    return deleted


def _delete_old_results() -> int:
    """The task is hidden too, or it would come back as work to do."""
    last_day = timezone.localdate() - timedelta(days=TASK_DAYS)
    old = Task.objects.filter(set_at__date__lte=last_day)
    uncleared = old.filter(Q(is_hidden=False) | Q(plays__isnull=False) | Q(snapshot__isnull=False))
    cleared = 0
    for pk, classroom in _with_rests(set(uncleared.values_list("pk", "classroom"))):
        with transaction.atomic():
            lock_classes(Classroom.objects.filter(pk=classroom))
            if old.filter(pk=pk).update(is_hidden=True):
                Play.objects.filter(task=pk).delete()
                Snapshot.objects.filter(task=pk).delete()
                cleared += 1
    return cleared


def _delete_texts(browser: str) -> None:
    Sitting.objects.filter(key__holders__browser=browser).delete()
    Text.objects.filter(key__holders__browser=browser).only("pk").delete()


def _delete_unused_texts(last_day: date) -> int:
    unused, deleted = Text.objects.filter(used_on__lte=last_day).only("pk"), 0
    for key in _with_rests(set(unused.values_list("key", flat=True))):
        with transaction.atomic():
            deleted += unused.filter(key=key).delete()[1].get(Text._meta.label, 0)
            Sitting.objects.filter(key=key, key__texts=None).delete()
    return deleted


def _leave_classes(browser: str) -> None:
    """Delete a browser's private practice and its ways in. Classes and results stay."""
    practising = Play.objects.filter(pupil__seats__browser=browser, finished_at__isnull=False)
    practising.update(state=None, step=F("step") + 1, sender="", revision=F("revision") + 1)
    Seat.objects.filter(browser=browser).delete()
    stop_teaching(browser)


def _with_rests(items: Iterable[T]) -> Iterator[T]:
    """A turn that finds SQLite locked sleeps and tries again, so it needs gaps to get in."""
    rested_at = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - rested_at > WORK_S:
            time.sleep(REST_S)
            rested_at = time.monotonic()
