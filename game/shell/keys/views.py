"""Using a key's link, and looking after the key."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from game.models import Key
from game.shell import browser_ids, keys, private_links, referrers, retention
from game.shell.errors import bad_link, error_response
from game.shell.refusal import Refused
from game.shell.switches import classes_are_on, requires_classes


@require_http_methods(["GET", "HEAD", "POST"])
def use(request: HttpRequest) -> HttpResponse:
    """Opening the link only asks, since mail scanners open links."""
    try:
        secret = private_links.read(request)
        if request.method != "POST":
            return _ask(request, Key.objects.get(secret=secret))
        browser = browser_ids.for_classes_or_new(request)
        keys.use(browser, secret, brings_classes="bring" in request.POST)
    except Refused as refusal:
        return bad_link(request, str(refusal))
    except Key.DoesNotExist:
        message = _("This key has been replaced, or all that it opened has been deleted.")
        return error_response(request, 404, _("This link does not work"), message)
    return browser_ids.remember_for_classes(_to_home(request, browser, "use-key"), browser)


@require_POST
def kept(request: HttpRequest) -> HttpResponse:
    if key := keys.held_by(browser_ids.for_classes(request)).first():
        keys.mark_kept(key)
    return redirect(referrers.next_page(request) or _home(browser_ids.for_classes(request)))


@require_POST
def replace(request: HttpRequest) -> HttpResponse:
    browser = browser_ids.for_classes(request)
    if not keys.held_by(browser).exists():
        return _to_home(request, browser, "no-key")
    keys.replace(browser)
    return _to_home(request, browser, "replace-key")


@requires_classes
@require_POST
def add(request: HttpRequest) -> HttpResponse:
    """A class that was opened by its teacher's link joins the key only when that is asked for."""
    browser = browser_ids.for_classes(request)
    chosen = keys.taught_by(browser).filter(code=request.POST.get("code", "").replace("\0", ""))
    if chosen.exists():
        keys.add_classes(browser, chosen)
    return redirect("classes:home")


@require_POST
def stop_using(request: HttpRequest) -> HttpResponse:
    keys.stop_using(browser := browser_ids.for_classes(request))
    return redirect(referrers.next_page(request) or _home(browser))


@require_http_methods(["GET", "HEAD", "POST"])
def sign_out(request: HttpRequest) -> HttpResponse:
    browser = browser_ids.for_classes(request)
    home = _home(browser)
    if request.method != "POST":
        context = {"back": referrers.previous_page(request), "home": home}
        return render(request, "shell/sign_out.html", context)
    retention.stop_teaching(browser)
    return redirect(f"{home}?done=sign-out")


def _ask(request: HttpRequest, key: Key) -> HttpResponse:
    browser = browser_ids.for_classes(request)
    context: dict[str, Any] = {
        "classes": key.classrooms.order_by("pk") if classes_are_on() else (),
        "texts": key.texts.defer("content").order_by("pk"),
        "own": keys.taught_by(browser).exclude(keys=key),
        "own_texts": keys.texts_of(browser).exclude(key=key).values_list("name", flat=True),
    }
    is_learners = not classes_are_on() or (context["texts"] and not context["classes"])
    context["home"] = reverse("texts:home" if is_learners else "classes:home")
    return render(request, "shell/use_key.html", context)


def _home(browser: str) -> str:
    """Someone who has texts and no class is a learner."""
    is_learner = keys.texts_of(browser).exists() and not keys.taught_by(browser).exists()
    return reverse("texts:home" if is_learner or not classes_are_on() else "classes:home")


def _to_home(request: HttpRequest, browser: str, done: str) -> HttpResponse:
    is_from_texts = request.POST.get("next") == reverse("texts:home")
    return redirect(f"{reverse('texts:home') if is_from_texts else _home(browser)}?done={done}")
