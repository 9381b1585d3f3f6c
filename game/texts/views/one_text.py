"""A text's page, and what can be done there."""

from collections.abc import Iterator
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.models import Card, Text
from game.people import browsers, keys
from game.shell.refusal import Refused
from game.shell.switches import View
from game.texts import files, library
from game.texts.content import Content
from game.texts.forms import EditForm, fields_of
from game.texts.views.today import begin_with, take_out


def owner_only(view: View) -> View:
    """Hands the view a Text in place of its `pk`. A stranger cannot tell if the text exists."""

    @wraps(view)
    def checked(request: HttpRequest, pk: int, **parts: Any) -> Any:
        try:
            return view(request, keys.texts_of(browsers.of(request)).get(pk=pk), **parts)
        except Text.DoesNotExist:
            context = {"typed": request.POST.get("sentences", "").replace("\0", "")}
            return render(request, "texts/gone.html", context, status=404)

    return checked


@owner_only
@require_safe
def page(request: HttpRequest, text: Text) -> HttpResponse:
    content, just_this = Content.load(text.content), Text.objects.filter(pk=text.pk)
    keys.texts_of(browsers.of(request)).note_use()
    cards = {card.line: card for card in text.cards.all()}
    context = {
        "text": library.with_counts(just_this).get(),
        "language": content.route.language,
        "sections": [list(_lines(content, each, cards)) for each in content.sections],
        "can_recite": library.recitable(just_this).exists(),
    }
    return render(request, "texts/text.html", context)


@owner_only
@require_POST
def practise(request: HttpRequest, text: Text, number: int) -> HttpResponse:
    sections = Content.load(text.content).sections
    if not 1 <= number <= len(sections):
        raise Http404
    return begin_with(request, lambda deck: deck.section(text.pk, sections[number - 1]))


@owner_only
@require_POST
def recite(request: HttpRequest, text: Text) -> HttpResponse:
    if not library.recitable(Text.objects.filter(pk=text.pk)).exists():
        return redirect("texts:text", text.pk)
    return begin_with(request, lambda deck: deck.recital(text.pk))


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


def _lines(content: Content, section: range, cards: dict[int, Card]) -> Iterator[dict[str, Any]]:
    route = content.route
    for line in section:
        card = cards.get(line) or Card()
        yield {
            "number": line + 1,
            "text": route.sentences[line],
            "hint": route.hint(line),
            "direction": route.direction(line),
            "starts_stanza": line in content.stanzas,
            "is_new": card.due_on is None,
            # It was failed at one of its last few reviews, and is not known again yet.
            "is_weak": not card.is_known and not all(right for _day, right in card.reviews[-4:]),
        }
