"""Using a key's link, and looking after the key."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from game.models import Key
from game.people import browsers, keys, private_links, teachers, whose_key
from game.people.repeats import posts_once
from game.shell import referrers
from game.shell.errors import bad_link, error_response
from game.shell.refusal import Refused
from game.shell.switches import View, classes_are_on, requires_classes


def holder_only(view: View) -> View:
    """Hands the view the key that the form names, locked."""

    @wraps(view)
    @transaction.atomic
    def checked(request: HttpRequest) -> Any:
        if request.method != "POST":
            return redirect(_home(request))
        browser = browsers.of(request)
        browsers.lock(browser)
        try:
            key = keys.locked(keys.held_by(browser).filter(pk=_named_key(request, browser)))
        except Key.DoesNotExist:
            message = _("This browser has been signed out, so nothing has changed.")
            messages.warning(request, message)
            return redirect(_home(request))
        return view(request, key)

    return checked


@posts_once
@require_http_methods(["GET", "HEAD", "POST"])
def use(request: HttpRequest) -> HttpResponse:
    """Opening the link only asks, since mail scanners open links."""
    try:
        found = Key.objects.filter(secret=private_links.read(request))
        if request.method != "POST":
            return _ask(request, found.get())
        keys.use(browsers.renew(request), keys.locked(found), "bring" in request.POST)
    except Refused as refusal:
        return bad_link(request, str(refusal))
    except Key.DoesNotExist:
        message = _("This key has been replaced, or all that it opened has been deleted.")
        return error_response(request, 404, _("This link does not work"), message)
    messages.success(request, _("This browser now uses that key."))
    return redirect(_home(request))


@holder_only
def show(request: HttpRequest, key: Key) -> HttpResponse:
    Key.objects.filter(pk=key.pk).update(is_shown=True)
    context = _contents(key) | {
        "key": key,
        "key_link": private_links.write(request, reverse("people:key"), key.secret),
        "way_back": referrers.next_page(request) or _home(request),
    }
    return render(request, "people/show_key.html", context)


@holder_only
def kept(request: HttpRequest, key: Key) -> HttpResponse:
    Key.objects.filter(pk=key.pk).update(is_shown=True, is_kept=True)
    return redirect(referrers.next_page(request) or _home(request))


@posts_once
@holder_only
def replace(request: HttpRequest, key: Key) -> HttpResponse:
    keys.replace(browsers.of(request), key)
    browsers.renew(request)
    said = [_("The old key no longer works, and other browsers are signed out. Keep the new one.")]
    if key.classrooms.exists():
        said += [
            _("Your own classes have new teacher’s links too, so colleagues need the new ones."),
            _("If you teach a colleague’s class, ask them to replace its link."),
        ]
    messages.success(request, " ".join(said))
    return redirect(_home(request))


@posts_once
@holder_only
def stop_using(request: HttpRequest, key: Key) -> HttpResponse:
    keys.stop_using(browsers.of(request), key)
    browsers.renew(request)
    messages.success(request, _("This browser no longer uses that key."), extra_tags="signed-out")
    return redirect(_home(request))


@requires_classes
@require_POST
@posts_once
def add(request: HttpRequest) -> HttpResponse:
    """A class that was opened by its teacher's link joins the key only when that is asked for."""
    browser = browsers.of(request)
    chosen = teachers.taught_by(browser).filter(code=request.POST.get("code", "").replace("\0", ""))
    if chosen.exists():
        if asked := whose_key.question(request):
            return asked
        keys.add_classes(browser, whose_key.answer(request), chosen)
    return redirect("classes:home")


@posts_once
@require_http_methods(["GET", "HEAD", "POST"])
def sign_out(request: HttpRequest) -> HttpResponse:
    browser, home = browsers.of(request), _home(request)
    if request.method != "POST":
        context = {
            "back": referrers.previous_page(request),
            "home": home,
            "unshown": keys.held_by(browser).filter(is_shown=False),
        }
        return render(request, "people/sign_out.html", context)
    keys.sign_out(browser)
    browsers.renew(request)
    message = _("This browser is signed out. Your key brings your classes and texts back.")
    messages.success(request, message, extra_tags="signed-out")
    return redirect(home)


def _named_key(request: HttpRequest, browser: str) -> int:
    """Someone who has only teacher's links gets a key when they first ask for one."""
    named = request.POST.get("key", "")
    if named.isascii() and named.isdecimal() and len(named) < 18:
        return int(named)
    key = keys.for_classes(browser)
    if key is None and teachers.taught_by(browser).exists():
        key = keys.new_for_classes(browser)
    key = key or keys.held_by(browser).first()
    return key.pk if key else 0


def _contents(key: Key) -> dict[str, Any]:
    return {
        "classes": key.classrooms.order_by("pk") if classes_are_on() else (),
        "texts": key.texts.defer("content").order_by("pk"),
    }


def _ask(request: HttpRequest, key: Key) -> HttpResponse:
    own, own_texts = keys.to_bring(browsers.of(request), key)
    context = _contents(key) | {"own": own, "own_texts": own_texts.values_list("name", flat=True)}
    is_learners = not classes_are_on() or (context["texts"] and not context["classes"])
    context["home"] = reverse("texts:home" if is_learners else "classes:home")
    return render(request, "people/use_key.html", context)


def _home(request: HttpRequest) -> str:
    """Someone who has texts and no class is a learner."""
    browser, my_texts = browsers.of(request), reverse("texts:home")
    is_learner = keys.texts_of(browser).exists() and not teachers.taught_by(browser).exists()
    if is_learner or not classes_are_on() or request.POST.get("next") == my_texts:
        return my_texts
    return reverse("classes:home")
