"""A text's page, and what can be done there."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.models import Text
from game.people import browsers, keys
from game.shell.refusal import Refused
from game.shell.slots import begins_again
from game.shell.stage import kept_answer
from game.shell.switches import View
from game.texts import files, library, places, records
from game.texts.content import Content
from game.texts.forms import DateForm, EditForm, fields_of
from game.texts.views import opened, reciting
from game.texts.views.opened import Opened
from game.texts.views.today import take_out


def owner_only(view: View) -> View:
    """Hands the view a Text in place of its `pk`. A stranger cannot tell if the text exists."""

    @wraps(view)
    def checked(request: HttpRequest, pk: int, **parts: Any) -> Any:
        try:
            return view(request, keys.texts_of(browsers.of(request)).get(pk=pk), **parts)
        except Text.DoesNotExist:
            context = {"typed": kept_answer(request)["answer"]}
            return render(request, "texts/gone.html", context, status=404)

    return checked


@owner_only
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, text: Text) -> HttpResponse:
    """It is posted the text's date."""
    keys.texts_of(browsers.of(request)).note_use()
    shown = _opened(request, text)
    day = shown.place.day(request)
    initial = {"ready_by": text.ready_by if records.pace_of(text, day) else None}
    form = DateForm(day, request.POST or None, initial=initial)
    if form.is_valid():
        library.set_date(Text.objects.filter(pk=text.pk), day, form.cleaned_data["ready_by"])
        messages.success(request, _("Saved."))
        return redirect(shown.address)
    context = shown.standing(day) | opened.whole_text(text, shown.content) | {"date_form": form}
    return shown.page(request, "texts/text.html", context, 400 if form.errors else 200)


@owner_only
@require_POST
@begins_again
def practise(request: HttpRequest, text: Text) -> HttpResponse:
    return opened.practise(request, _opened(request, text))


@reciting.takes_recitals
@owner_only
def recite(request: HttpRequest, text: Text) -> HttpResponse:
    keys.texts_of(browsers.of(request)).note_use()
    return reciting.recite(request, _opened(request, text))


@owner_only
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("sentences")
def edit(request: HttpRequest, text: Text) -> HttpResponse:
    form = EditForm(request.POST or None, initial=fields_of(Content.load(text.content)))
    if form.is_valid():
        try:
            stamp = form.cleaned_data["stamp"]
            library.change(browsers.of(request), text, stamp, form.content)
            messages.success(request, _("Saved."))
            return redirect("texts:text", text.pk)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {"text": text, "form": form, "stamp": Content.load(text.content).digest}
    return render(request, "texts/edit.html", context, status=400 if form.errors else 200)


@owner_only
@require_POST
def pause(request: HttpRequest, text: Text, is_paused: bool) -> HttpResponse:
    library.pause(text, is_paused)
    if is_paused:
        take_out(request, text)
    return redirect("texts:text", text.pk)


@owner_only
@require_safe
def download(request: HttpRequest, text: Text) -> HttpResponse:
    return files.plain_text(text.name.rstrip("…"), [Content.load(text.content)], has_titles=False)


@owner_only
@require_POST
def delete(request: HttpRequest, text: Text) -> HttpResponse:
    take_out(request, text)
    library.delete(text)
    messages.success(request, _("The text has been deleted, with its record."))
    return redirect("texts:home")


def _opened(request: HttpRequest, text: Text) -> Opened:
    place, address = places.of_learner(browsers.of(request)), reverse("texts:text", args=[text.pk])
    return Opened(text, place, address, reverse("texts:today"), {"base": "texts/one_text.html"})
