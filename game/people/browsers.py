"""Which browser a request comes from, and giving a browser a new token.

A browser goes by a hash of its token, and has no row until something is stored for it.
"""

import hashlib
import secrets
from contextlib import suppress
from typing import Any

from django.db import OperationalError, transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from game.models import Browser, FinishedRun, Holder, Key, Seat, Teacher, moves
from game.shell import browser_token

KNOWN = "BROWSER"  # The key in `request.META` under which the answer is remembered.


def of(request: HttpRequest) -> str:
    """Return the request's browser, or "" if nothing is stored for it."""
    if KNOWN not in request.META:
        request.META[KNOWN] = _by_token(request) or _by_earlier_cookies(request)
    return str(request.META[KNOWN])


def stored(request: HttpRequest) -> str:
    """Return the request's browser, for something that is about to be stored."""
    if not of(request):
        new = Browser(pk=_hashed(browser_token.read_or_make(request)), seen_on=timezone.localdate())
        Browser.objects.bulk_create([new], ignore_conflicts=True)
        _become(request, new.pk, browser_token.read(request))
    return of(request)


def renew(request: HttpRequest) -> str:
    """Give the browser a new token with the same rights, so that a copy of the old one is useless.

    Call it in a transaction: before a teacher's rights are gained, and after they are given up.
    """
    old, salt = stored(request), secrets.token_hex(16)
    token = _next_token(browser_token.read(request), salt)
    new = Browser.objects.create(
        pk=_hashed(token), seen_on=timezone.localdate(), replaces=old, salt=salt
    )
    # The locks keep a key or a link from being replaced while its rights are copied.
    Key.objects.filter(holders__browser=old).update(used_on=timezone.localdate())
    for model in (Holder, Teacher):
        rows = model.objects.select_for_update().filter(browser=old).order_by("pk").values()
        copies: list[Any] = [model(**row | {"id": None, "browser_id": new.pk}) for row in rows]
        model.objects.bulk_create(copies)
    _become(request, new.pk, token)
    return new.pk


def send_again(request: HttpRequest, successor: Browser) -> None:
    _become(request, successor.pk, _next_token(browser_token.read(request), successor.salt))


def go_back(request: HttpRequest, earlier_meta: dict[str, Any]) -> None:
    """Send no token whose row has been rolled back."""
    for key in (KNOWN, browser_token.TO_SEND):
        request.META[key] = earlier_meta.get(key, "")


def unused_successors(browser: str) -> QuerySet[Browser]:
    return Browser.objects.filter(replaces=browser).exclude(salt="")


def lock(browser: str) -> bool:
    """Lock its row until the transaction ends. Return False if it has none."""
    return bool(Browser.objects.filter(pk=browser).update(seen_on=F("seen_on")))


def _by_token(request: HttpRequest) -> str:
    token = browser_token.read(request)
    [browser] = moves.BROWSER.first(browser=_hashed(token)) if token else [None]
    if browser and (browser.salt or browser.seen_on < timezone.localdate()):
        with suppress(OperationalError), transaction.atomic():  # A full disk must not stop a read.
            _note_visit(browser)
            browser_token.send(request, token)  # The cookie lasts as long as the row.
    return browser.pk if browser else ""


def _note_visit(browser: Browser) -> None:
    """A new token's first use shows that it arrived, so the one that it replaces can go."""
    if browser.salt:
        lock(browser.replaces)
    visited = Browser.objects.filter(pk=browser.pk)
    if visited.update(seen_on=timezone.localdate(), salt="") and browser.salt:
        Seat.objects.filter(browser=browser.replaces).update(browser=browser)
        FinishedRun.objects.filter(player=browser.replaces).update(player=browser)
        unused_successors(browser.replaces).delete()
        Browser.objects.filter(pk=browser.replaces).delete()


def _by_earlier_cookies(request: HttpRequest) -> str:
    """The upgrade made a successor for each id that they held. The two become one browser here."""
    found = [
        (cookie, successor)
        for name in browser_token.EARLIER_COOKIES
        if browser_token.VERSION_1.fullmatch(cookie := request.COOKIES.get(name, ""))
        for successor in unused_successors(_hashed(cookie, name))
    ]
    if not found:
        return ""
    (cookie, browser), *others = found
    with suppress(OperationalError), transaction.atomic():
        for _cookie, other in others:
            other.runs.update(player=browser)
            other.delete()
        browser_token.send(request, _next_token(cookie, browser.salt))
        request.META["EXCHANGED_COOKIES"] = browser_token.EARLIER_COOKIES
    return browser.pk


def _become(request: HttpRequest, browser: str, token: str) -> None:
    request.META[KNOWN] = browser
    browser_token.send(request, token)


def _next_token(token: str, salt: str) -> str:
    return f"1.{_hashed(token, salt)}"


def _hashed(value: str, name: str = browser_token.COOKIE) -> str:
    """Never change it: the database holds its results."""
    return hashlib.sha256(f"{name}={value}".encode()).hexdigest()[:32]
