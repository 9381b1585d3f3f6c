import secrets

from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from game.shell import browser_ids, csrf, keys, referrers, retention


@require_safe
def page(request: HttpRequest, template: str) -> HttpResponse:
    return render(request, template)


def _address(request: HttpRequest, name: str) -> str:
    """Return a page's address, with the note of which game the person came from."""
    query = {"from": "detection"} if request.GET.get("from") == "detection" else None
    return reverse(name, query=query)


def _ask_before_forgetting(request: HttpRequest) -> HttpResponse:
    back = referrers.previous_page(request) or referrers.same_game(request)
    browser = browser_ids.for_classes(request)
    context = {
        "back": back,
        "action": _address(request, "shell:forget"),
        "has_texts": keys.texts_of(browser).exists(),
        "is_key_used_elsewhere": retention.is_key_used_elsewhere(browser),
    }
    return render(request, "shell/forget.html", context)


def _forgotten_already(request: HttpRequest) -> HttpResponse:
    """A double click's second post fails the CSRF check, as the first replaced the cookie."""
    if "CSRF_COOKIE" in request.META and not retention.is_anything_kept(request):
        return redirect(_address(request, "shell:forgotten"))
    return csrf.explain(request)


@csrf.if_csrf_fails(_forgotten_already)
@require_http_methods(["GET", "HEAD", "POST"])
def forget(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _ask_before_forgetting(request)
    response = redirect(_address(request, "shell:forgotten"))
    retention.forget(request, response)
    return response


@require_safe
def forgotten(request: HttpRequest) -> HttpResponse:
    """Back can lead here after more play, when it would no longer be true."""
    if retention.is_anything_kept(request):
        return _ask_before_forgetting(request)
    return render(request, "shell/forgotten.html", {"back": referrers.same_game(request)})


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """Commit a write, as a move must. A read would succeed on a full disk."""
    with transaction.atomic():
        Session.objects.create(pk=secrets.token_hex(16), expire_date=timezone.now()).delete()
    return HttpResponse("ok\n", "text/plain")
