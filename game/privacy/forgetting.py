"""Forget me: deleting at once what is stored for a browser.

templates/privacy/privacy.html lists the same data. storage.js clears the browser's own storage.
"""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token

from game.classes import privacy as classes
from game.people import browsers
from game.people import privacy as people
from game.shell import browser_token, cookies, languages, slots, traces
from game.texts import privacy as texts

CHOICES = (cookies.OPTIONS, languages.COOKIE)


def is_anything_kept(request: HttpRequest) -> bool:
    has_chosen = any(request.COOKIES.get(name) for name in CHOICES)
    return has_chosen or bool(browsers.of(request) or slots.games_in(request.session.keys()))


def forget(request: HttpRequest, response: HttpResponse) -> None:
    session, browser = slots.session_of(request), browsers.of(request)
    with transaction.atomic():
        if browsers.lock(browser):
            texts.forget(browser, request.POST.get("texts"))
            classes.forget(browser)
            people.forget(browser)
        for key in slots.games_in(session.keys()):
            del session[key]
        if session.keys():  # What is left belongs to a host project, such as who is logged in.
            session.save()
        else:
            session.flush()
        traces.erase()
    rotate_token(request)  # Start tokens are signed with the CSRF secret, so this ends them.
    for name in (*CHOICES, browser_token.COOKIE, *browser_token.EARLIER_COOKIES):
        response.delete_cookie(name, samesite="Lax")
