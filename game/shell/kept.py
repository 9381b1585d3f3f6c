"""All that is kept about a player, and how it goes. templates/shell/privacy.html lists the same.

Scripts keep two small things in the browser's storage, which the page after Forget me removes.
"""

from datetime import timedelta
from typing import NamedTuple

from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.utils import timezone

from game.models import FinishedRun
from game.shell import cookies, player, slots
from game.shell.limits import COOKIE_DAYS

COOKIES = (cookies.OPTIONS, player.COOKIE)
BATCH = 500  # Short transactions, so that turns are not kept waiting.
CHECKPOINT_WAIT_MS = 2000


class Deleted(NamedTuple):
    sessions: int
    runs: int
    players: int


def is_anything_kept(request: HttpRequest) -> bool:
    has_cookie = any(request.COOKIES.get(name) for name in COOKIES)
    return has_cookie or any(key in request.session for key in slots.KEYS)


def forget(request: HttpRequest, response: HttpResponse) -> None:
    session = slots.session_of(request)
    with transaction.atomic():
        FinishedRun.objects.filter(player=player.known(request)).delete()
        for key in slots.KEYS:
            session.pop(key, None)
        if session.keys():  # A host project's, such as who is logged in.
            session.save()
        else:
            session.flush()
        transaction.on_commit(_erase_traces)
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
    transaction.on_commit(_erase_traces)
    return Deleted(sessions, runs, len(gone))


def _erase_traces() -> None:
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
