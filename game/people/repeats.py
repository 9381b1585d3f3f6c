"""What a teacher does happens once. A double click, or a retry, gets the first reply."""

import hashlib
import json
from collections.abc import Callable
from datetime import timedelta
from functools import partial, wraps
from typing import Any

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.cookie import MessageDecoder, MessageEncoder
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone

from game.models import Browser
from game.people import browsers
from game.shell.switches import View

REPEAT_WITHIN = timedelta(minutes=5)  # After this, the same form is sent on purpose.


def name_of(request: HttpRequest) -> str:
    """Name a post. The CSRF token is masked afresh in every page, so it tells forms apart."""
    files = [(e.name, e.size) for _name, several in request.FILES.lists() for e in several]
    sent = request.get_full_path(), sorted(request.POST.lists()), *files
    return hashlib.sha256(ascii(sent).encode()).hexdigest()[:32]


def once(request: HttpRequest, act: Callable[[], HttpResponse]) -> HttpResponse:
    """`act` redirects if it has done its work. After any other reply, all that it did is undone."""
    browsers.of(request)  # A first visit is noted whatever becomes of the rest.
    before, is_done = request.META.copy(), False
    try:
        with transaction.atomic():
            browsers.lock(browsers.stored(request))
            response = _first_reply(request) or _recorded(request, act())
            transaction.set_rollback(response.status_code != 302)
        is_done = response.status_code == 302
    finally:
        if not is_done:
            browsers.go_back(request, before)
    return response


def posts_once(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, **parts: Any) -> Any:
        act = partial(view, request, **parts)
        return once(request, act) if request.method == "POST" else act()

    return checked


def _first_reply(request: HttpRequest) -> HttpResponse | None:
    browser = browsers.of(request)
    same = Browser.objects.filter(Q(pk=browser) | Q(replaces=browser), last_post=name_of(request))
    for each in same.order_by("-posted_at"):
        if each.replaces == browser and each.salt:
            browsers.send_again(request, each)
            return _replayed(request, each.last_reply)
        # A link is the same every time, so opening it again is no double click.
        is_recent = each.posted_at and timezone.now() - each.posted_at < REPEAT_WITHIN
        if is_recent and request.method == "POST":
            return _replayed(request, each.last_reply)
    return None


def _recorded(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if response.status_code != 302:
        return response
    notices = list(messages.get_messages(request))
    _show_only(request, notices)  # Reading them has used them up.
    reply = json.dumps([response["Location"], notices], cls=MessageEncoder)
    Browser.objects.filter(pk=browsers.of(request)).update(
        last_post=name_of(request), last_reply=reply, posted_at=timezone.now()
    )
    return response


def _replayed(request: HttpRequest, reply: str) -> HttpResponse:
    address, notices = json.loads(reply, cls=MessageDecoder)
    _show_only(request, notices)  # The first reply's cookie may have arrived too.
    return HttpResponseRedirect(address)


def _show_only(request: HttpRequest, notices: list[Message]) -> None:
    list(messages.get_messages(request))
    for notice in notices:
        messages.add_message(request, notice.level, notice.message, notice.extra_tags)
