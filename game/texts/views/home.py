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
from game.models import Text, moves
from game.models.expiring import keep_period
from game.people import browsers, keys
from game.sentence import list_links
from game.shell import sharing, today
from game.shell.errors import bad_link
from game.shell.forms import first_error
from game.shell.refusal import Refused
from game.texts import files, library
from game.texts.content import Content
from game.texts.decks import Deck
from game.texts.forms import DateForm, ReminderForm, TextForm, fields_of
from game.texts.places import day_of, is_day_done, state_of
from game.texts.views.today import begin_with


@require_safe
def home(request: HttpRequest, reminder: ReminderForm | None = None) -> HttpResponse:
    browser = browsers.of(request)
    texts = keys.texts_of(browser)
    context: dict[str, Any] = {
        "texts": list(library.with_counts(texts)),
        "way_back": reverse("texts:home"),
        "reminder": reminder or ReminderForm(),
        "days": keep_period().days,
    }
    status = 400 if reminder else 200
    if not context["texts"]:
        return render(request, "texts/home.html", context, status=status)
    if any(text.used_on < timezone.localdate() for text in context["texts"]):
        texts.note_use()
    key, row = moves.KEY_FOR_TEXTS.first(browser=browser)
    state = state_of(row, deck := Deck(browser))
    day = day_of(request, state, deck)
    next_day = deck.next_day(day)
    context |= {
        "today": day,
        "due": deck.due(day).count(),
        "is_done": is_day_done(state, deck, day),
        "was_practised": deck.was_practised(day),
        "is_all_paused": not deck.active,
        "minutes": deck.minutes_today(day),
        "to_recite": deck.to_recite(day),
        "next_day": next_day,
        "is_tomorrow": next_day == day + timedelta(days=1),
        "key": key,
        "texts_off_key": [text for text in context["texts"] if text.key_id != key.pk],
        "has_other_key": keys.held_by(browser).count() > 1,
    }
    return render(request, "texts/home.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("sentences")
def learn(request: HttpRequest) -> HttpResponse:
    """It is posted a link's code, or the maker's fields."""
    if request.method != "POST":
        return redirect(reverse("lists:new", query={"for": "learn"}))
    day, ready_by = today.today(request), None
    if "sentences" in request.POST:
        form, dated = TextForm(request.POST), DateForm(day, request.POST)
        if faulty := next((each for each in (form, dated) if not each.is_valid()), None):
            return maker_page(request, request.POST, refusal=first_error(faulty))
        ready_by = dated.cleaned_data["ready_by"]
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
    if ready_by:
        library.set_date(Text.objects.filter(pk=text.pk), day, ready_by)
    first = Content.load(text.content).sections[0]
    return begin_with(
        request, lambda deck: deck.next_section(text.pk) or deck.chosen(text.pk, first)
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
