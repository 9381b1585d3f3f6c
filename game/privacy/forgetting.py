"""Forget me: deleting at once what is stored for a browser.

templates/privacy/privacy.html lists the same data. storage.js clears the browser's own storage.
"""

from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token

from game.models import Browser, Holder, Key, Play, Sitting, Text
from game.people import browsers, keys
from game.shell import browser_token, cookies, languages, retention, slots

CHOICES = (cookies.OPTIONS, languages.COOKIE)


def is_anything_kept(request: HttpRequest) -> bool:
    has_chosen = any(request.COOKIES.get(name) for name in CHOICES)
    return has_chosen or bool(browsers.of(request) or slots.keys_in(request.session.keys()))


def is_key_used_elsewhere(browser: str) -> bool:
    """Whether anything but this browser may still open its texts."""
    with_texts = Key.objects.filter(holders__browser=browser, texts__isnull=False)
    others = Holder.objects.filter(key__in=with_texts).exclude(browser=browser)
    return with_texts.filter(is_kept=True).exists() or others.exists()


def forget(request: HttpRequest, response: HttpResponse) -> None:
    session, browser = slots.session_of(request), browsers.of(request)
    with transaction.atomic():
        if browsers.lock(browser):
            _forget_browser(browser, request.POST.get("texts"))
        for key in slots.keys_in(session.keys()):
            del session[key]
        if session.keys():  # What is left belongs to a host project, such as who is logged in.
            session.save()
        else:
            session.flush()
        retention.erase_traces()
    rotate_token(request)  # Start tokens are signed with the CSRF secret, so this ends them.
    for name in (*CHOICES, browser_token.COOKIE, *browser_token.EARLIER_COOKIES):
        response.delete_cookie(name, samesite="Lax")


def _forget_browser(browser: str, texts: str | None) -> None:
    """Its runs, its private practice and its ways in go. Classes and their results stay."""
    if texts == "delete" or (texts != "keep" and not is_key_used_elsewhere(browser)):
        Sitting.objects.filter(key__holders__browser=browser).delete()
        Text.objects.filter(key__holders__browser=browser).only("pk").delete()
    practising = Play.objects.filter(pupil__seats__browser=browser, finished_at__isnull=False)
    practising.update(state=None, step=F("step") + 1, sender="", revision=F("revision") + 1)
    keys.sign_out(browser)
    Browser.objects.filter(pk=browser).delete()
