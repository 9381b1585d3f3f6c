"""The privacy page, the page for schools, and Forget me."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from game import __version__
from game.models.expiring import keep_period
from game.people import browsers, keys, staff
from game.privacy import forgetting
from game.shell import csrf, referrers
from game.texts.privacy import is_key_used_elsewhere


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "privacy/privacy.html", {"days": keep_period().days})


@require_safe
def schools(request: HttpRequest) -> HttpResponse:
    context = {
        "days": keep_period().days,
        "has_passphrase": bool(staff.passphrase()),
        "version": __version__,
    }
    return render(request, "privacy/schools.html", context)


def _address(request: HttpRequest, name: str) -> str:
    """Return a page's address, with the note of which game the person came from."""
    query = {"from": "detection"} if request.GET.get("from") == "detection" else None
    return reverse(name, query=query)


def _ask_before_forgetting(request: HttpRequest) -> HttpResponse:
    back = referrers.previous_page(request) or referrers.same_game(request)
    browser = browsers.of(request)
    context = {
        "back": back,
        "action": _address(request, "privacy:forget"),
        "has_texts": keys.texts_of(browser).exists(),
        "is_key_used_elsewhere": is_key_used_elsewhere(browser),
    }
    return render(request, "privacy/forget.html", context)


def _forgotten_already(request: HttpRequest) -> HttpResponse:
    """A double click's second post fails the CSRF check, as the first replaced the cookie."""
    if "CSRF_COOKIE" in request.META and not forgetting.is_anything_kept(request):
        return redirect(_address(request, "privacy:forgotten"))
    return csrf.explain(request)


@csrf.if_csrf_fails(_forgotten_already)
@require_http_methods(["GET", "HEAD", "POST"])
def forget(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _ask_before_forgetting(request)
    response = redirect(_address(request, "privacy:forgotten"))
    forgetting.forget(request, response)
    return response


@require_safe
def forgotten(request: HttpRequest) -> HttpResponse:
    """Back can lead here after more play, when it would no longer be true."""
    if forgetting.is_anything_kept(request):
        return _ask_before_forgetting(request)
    return render(request, "privacy/forgotten.html", {"back": referrers.same_game(request)})
