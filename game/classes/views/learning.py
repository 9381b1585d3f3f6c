"""A pupil's pages for a by-heart task: its practice, its text, a recital, and writing their own."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.classes import activities, titles
from game.classes.addresses import address_of
from game.classes.forms.texts import OwnTextForm
from game.classes.pupils import review
from game.classes.pupils.daily import PupilsPlace
from game.classes.tasks import by_heart, plays
from game.classes.views import seats
from game.models import Play, Pupil, Text
from game.shell.refusal import Refused
from game.shell.slots import Overtaken
from game.shell.stage import needs_no_page, render_turn
from game.shell.switches import View
from game.texts import practice
from game.texts.content import Content
from game.texts.views import opened, reciting
from game.texts.views.opened import Opened

# There is no text yet to take them from.
ACCENT_KEYS = {"fr": "àâçéèêëîïôœùû", "es": "áéíñóúü¿¡", "de": "äöüß", "it": "àèéìòù"}


def with_text(view: Callable[[HttpRequest, Opened], HttpResponse]) -> View:
    """Hands the view the pupil's text. One who has yet to write it is asked to."""

    @seats.pupil_only
    @wraps(view)
    def checked(request: HttpRequest, pupil: Pupil, number: int) -> HttpResponse:
        play = _play(pupil, number)
        if not (found := by_heart.text_of(play)):
            return redirect(address_of("play", pupil.classroom, pupil.pk, number))
        try:
            return view(request, _opened(request, pupil, play, found))
        except Text.DoesNotExist as gone:
            raise Overtaken from gone

    return checked


def practise(request: HttpRequest, pupil: Pupil, play: Play) -> HttpResponse:
    """The task's own page."""
    if not (found := by_heart.text_of(play)):
        return _write(request, pupil, play, None)
    shown = _opened(request, pupil, play, found)
    turn = practice.take(request, shown.place)
    if needs_no_page(request, turn):
        return HttpResponse(status=204)
    screen = practice.screen(request, turn, shown.place.deck)
    context = screen.context | shown.frame | {"address": shown.address}
    if screen.phase in ("ready", "complete"):
        context |= shown.standing(screen.context["today"])
    screen = screen._replace(template="classes/heart/screen.html", context=context)
    return render_turn(request, turn, "classes/review.html", screen)


@with_text
@require_safe
def text(request: HttpRequest, shown: Opened) -> HttpResponse:
    context = shown.standing(shown.place.day(request)) | opened.whole_text(
        shown.text, shown.content
    )
    return shown.page(request, "classes/heart/text.html", context)


@with_text
@require_POST
def practise_lines(request: HttpRequest, shown: Opened) -> HttpResponse:
    return opened.practise(request, shown)


@reciting.takes_recitals
@with_text
def recite(request: HttpRequest, shown: Opened) -> HttpResponse:
    return reciting.recite(request, shown)


@sensitive_post_parameters("sentences")
@seats.pupil_only
@require_http_methods(["GET", "HEAD", "POST"])
def write(request: HttpRequest, pupil: Pupil, number: int) -> HttpResponse:
    play = _play(pupil, number)
    if play.task.total:  # Only a teacher changes a shared text.
        return redirect(address_of("text", pupil.classroom, pupil.pk, number))
    return _write(request, pupil, play, by_heart.text_of(play))


def _write(request: HttpRequest, pupil: Pupil, play: Play, found: Text | None) -> HttpResponse:
    task, here = play.task, (pupil.classroom, pupil.pk, play.task.number)
    old = Content.load(found.content) if found else activities.by_heart_for(task).content
    form = OwnTextForm(old, request.POST if "sentences" in request.POST else None)
    if form.is_valid():
        try:
            by_heart.write_as_pupil(play, form.cleaned_data["stamp"], form.content)
            messages.success(request, _("Saved. Check that each line is as you meant it."))
            return redirect(address_of("text", *here))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = _frame(request, pupil, play) | {"form": form, "stamp": old.digest, "text": found}
    context |= {"way_back": address_of("write", *here), "language": old.route.language}
    context["accent_keys"] = ACCENT_KEYS.get(old.route.language, "")
    return render(request, "classes/heart/write.html", context, status=400 if form.errors else 200)


def _play(pupil: Pupil, number: int) -> Play:
    play = plays.find_or_open(pupil, number)
    activities.by_heart_for(play.task)
    return play


def _opened(request: HttpRequest, pupil: Pupil, play: Play, found: Text) -> Opened:
    review.bring_up_to_date(pupil)  # The day is finished only if their review is too.
    here = pupil.classroom, pupil.pk, play.task.number
    addresses = address_of("text", *here), address_of("play", *here)
    return Opened(found, PupilsPlace(pupil, play), *addresses, _frame(request, pupil, play))


def _frame(request: HttpRequest, pupil: Pupil, play: Play) -> dict[str, Any]:
    about = {"task": play.task, "task_title": titles.for_pupils(play.task)}
    return seats.about(request, pupil) | about | {"base": "classes/heart/base.html"}
