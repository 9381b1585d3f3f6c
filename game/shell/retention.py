"""All that is kept about a player, and how it goes. templates/shell/privacy.html lists the same.

Scripts keep two small things in the browser's storage, which the page after Forget me removes.
"""

from datetime import timedelta
from typing import NamedTuple

from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import F, Max, QuerySet
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.utils import timezone

from game.models import Classroom, FinishedRun, Pupil, Seat, Teacher
from game.shell import browser_ids, cookies, languages, slots
from game.shell.limits import CLASS_DAYS, COOKIE_DAYS, RESULTS_DAYS

COOKIES = (cookies.OPTIONS, browser_ids.PLAYER_COOKIE, browser_ids.CLASSES_COOKIE, languages.COOKIE)
BATCH = 500  # Short transactions, so that turns are not kept waiting.
CHECKPOINT_WAIT_MS = 2000


class Deleted(NamedTuple):
    sessions: int
    runs: int
    players: int
    pupils: int
    classes: int


def is_anything_kept(request: HttpRequest) -> bool:
    has_cookie = any(request.COOKIES.get(name) for name in COOKIES)
    return has_cookie or any(key in request.session for key in slots.KEYS)


def forget(request: HttpRequest, response: HttpResponse) -> None:
    session = slots.session_of(request)
    with transaction.atomic():
        FinishedRun.objects.filter(player=browser_ids.read(request)).delete()
        _leave_classes(browser_ids.read(request, browser_ids.CLASSES_COOKIE))
        for key in slots.KEYS:
            session.pop(key, None)
        if session.keys():  # A host project's, such as who is logged in.
            session.save()
        else:
            session.flush()
        erase_traces()
    rotate_token(request)  # Ends the tokens that could start a game.
    for name in COOKIES:
        response.delete_cookie(name, samesite="Lax")


def clean_up() -> Deleted:
    """Delete what no browser can reach any more."""
    now = timezone.now()
    expired = Session.objects.filter(expire_date__lt=now)
    sessions = 0
    while deleted := expired.filter(pk__in=expired.values("pk")[:BATCH]).delete()[0]:
        sessions += deleted

    # Storing a run, played or restored, is what renews the player's cookie.
    cutoff = now - timedelta(days=COOKIE_DAYS)
    latest = FinishedRun.objects.values("player").annotate(latest=Max("stored_at"))
    gone = list(latest.filter(latest__lt=cutoff).values_list("player", flat=True))
    runs = sum(FinishedRun.objects.filter(player=each).delete()[0] for each in gone)

    today = timezone.localdate()
    unplayed = Classroom.objects.filter(played_on__lte=today - timedelta(days=RESULTS_DAYS))
    pupils = _delete_pupils(unplayed)
    unused = Classroom.objects.filter(used_on__lte=today - timedelta(days=CLASS_DAYS))
    return Deleted(sessions, runs, len(gone), pupils, delete_classes(unused))


def delete_classes(classes: QuerySet[Classroom]) -> int:
    deleted = 0
    for pk in list(classes.values_list("pk", flat=True)):
        with transaction.atomic():
            if lock_classes(classes.filter(pk=pk)):
                Classroom.objects.filter(pk=pk).delete()
                deleted += 1
    erase_traces()
    return deleted


def lock_classes(classes: QuerySet[Classroom]) -> bool:
    """Keep others from changing who is in a class until the transaction ends, if it is there."""
    return bool(classes.update(revision=F("revision") + 1))


def erase_traces() -> None:
    transaction.on_commit(_empty_the_log)


def _delete_pupils(classes: QuerySet[Classroom]) -> int:
    deleted = 0
    for pk in set(classes.filter(pupils__isnull=False).values_list("pk", flat=True)):
        with transaction.atomic():
            if lock_classes(classes.filter(pk=pk)):
                Seat.objects.filter(classroom=pk).delete()
                deleted += Pupil.objects.filter(classroom=pk).only("pk").delete()[0]
    return deleted


def _leave_classes(browser: str) -> None:
    """Work that counts stays with its teacher, and a class stays behind its link."""
    practising = Pupil.objects.filter(seats__browser=browser, finished_at__isnull=False)
    practising.update(state=None, step=F("step") + 1, sender="", revision=F("revision") + 1)
    Seat.objects.filter(browser=browser).delete()
    Teacher.objects.filter(browser=browser).delete()


def _empty_the_log() -> None:
    """SQLite zeroes deleted rows, but earlier copies stay in its log until that is emptied."""
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        [[usual_wait]] = cursor.execute("PRAGMA busy_timeout").fetchall()
        # Turns queue behind this, so it gives up on a long reader, such as a backup.
        cursor.execute(f"PRAGMA busy_timeout = {CHECKPOINT_WAIT_MS}")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual_wait}")
