"""My texts, and Learn by heart."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from game.lists.page import maker_page
from game.models.expiring import keep_period
from game.people import browsers, keys
from game.sentence import list_links
from game.shell import sharing, today
from game.shell.errors import bad_link
from game.shell.forms import first_error
from game.shell.refusal import Refused
from game.texts import files, library
from game.texts.content import Content
from game.texts.decks import Texts
from game.texts.forms import ReminderForm, TextForm, fields_of
from game.texts.places import SittingPlace, day_of, is_day_done
from game.texts.views.today import begin_with


@require_safe
def home(request: HttpRequest, reminder: ReminderForm | None = None) -> HttpResponse:
    browser = browsers.of(request)
    deck = Texts(browser)
    context: dict[str, Any] = {
        "texts": list(library.with_counts(deck.texts)),
        "way_back": reverse("texts:home"),
        "reminder": reminder or ReminderForm(),
        "days": keep_period().days,
    }
    status = 400 if reminder else 200
    if not context["texts"]:
        return render(request, "texts/home.html", context, status=status)
    deck.texts.note_use()
    key = keys.for_texts(browser)
    state = SittingPlace(deck, key=key).state
    day = day_of(request, state, deck)
    next_day = deck.next_day(day)
    context |= {
        "today": day,
        "due": deck.due(day).count(),
        "is_done": is_day_done(state, deck, day),
        "next_day": next_day,
        "is_tomorrow": next_day == day + timedelta(days=1),
        "key": key,
        "texts_off_key": deck.texts.exclude(key=key),
        "has_other_key": keys.held_by(browser).count() > 1,
    }
    return render(request, "texts/home.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("sentences")
def learn(request: HttpRequest) -> HttpResponse:
    """It is posted a link's code, or the maker's fields."""
    if request.method != "POST":
        return redirect(reverse("lists:new", query={"for": "learn"}))
    if "sentences" in request.POST:
        if not (form := TextForm(request.POST)).is_valid():
            return maker_page(request, request.POST, refusal=first_error(form))
        content = form.content
    else:
        try:
            content = Content.of(list_links.read_link(request.POST.get("route", "")))
        except Refused as refusal:
            return bad_link(request, str(refusal))
    try:
        text = library.save(browsers.stored(request), content)
    except Refused as refusal:
        return maker_page(request, fields_of(content), refusal=str(refusal))
    first = Content.load(text.content).sections[0]
    return begin_with(
        request, lambda deck: deck.next_section(text.pk) or deck.section(text.pk, first)
    )


@require_safe
def download_all(request: HttpRequest) -> HttpResponse:
    texts = keys.texts_of(browsers.of(request)).order_by("pk")
    contents = (Content.load(text.content) for text in texts)
    return files.plain_text(_("My texts"), contents, has_titles=True)


@require_safe
def reminder(request: HttpRequest) -> HttpResponse:
    form = ReminderForm({"at": request.GET.get("at", "18:00")})
    if not form.is_valid():
        return home(request, reminder=form)
    link = sharing.address(request, reverse("texts:today"))
    first, at = today.today(request), form.cleaned_data["at"]
    return files.reminder(_("Five minutes by heart"), link, first, at, timezone.now())
