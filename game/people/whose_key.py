"""Finding the key that a class should go on. On a shared computer, that may take a question."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from game.models import Key
from game.people import browsers, keys
from game.shell.forms import as_hidden

FIELD, NEW = "on_key", "new"


def question(request: HttpRequest) -> HttpResponse | None:
    """Return the page that asks, if someone else may have the key. It sends the post again."""
    key = keys.for_classes(browsers.of(request))
    if not (key and key.is_shown) or request.POST.get(FIELD) in (str(key.pk), NEW):
        return None
    context = {
        "key": key,
        "classes": key.classrooms.order_by("pk"),
        "fields": as_hidden(request.POST, but=[FIELD]),
        "way_back": reverse("classes:home"),
    }
    return render(request, "people/whose_key.html", context)


def wants_new(request: HttpRequest) -> bool:
    return request.POST.get(FIELD) == NEW


def answer(request: HttpRequest) -> Key:
    """Return the key, locked. Call it in the transaction in which `question` had none to ask."""
    browser = browsers.of(request)
    key = keys.for_classes(browser)
    if key is None or wants_new(request):
        return keys.new_for_classes(browser)
    return keys.locked(keys.held_by(browser).filter(pk=key.pk))
