"""The page where a pasted list becomes a link."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods

from game.limits import MAX_TEXT_LINES
from game.lists import examples, links
from game.lists.forms import ListForm, as_posted, box_for, fields_for, too_many
from game.people import browsers, keys, teachers
from game.sentence import later, list_links, summaries
from game.sentence.events import Plan
from game.sentence.forms import DEFAULTS, shown_options
from game.sentence.routes import Route
from game.sentence.steps import Step
from game.shell import cookies, sharing
from game.shell.csrf import may_be_resent
from game.shell.errors import bad_link
from game.shell.refusal import Refused
from game.shell.words import number

PURPOSES = ("play", "learn", "class", "link")
USUAL = DEFAULTS | {"ignore_punctuation": False, "ignore_accents": False}


@may_be_resent("sentences")
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("sentences")
@sensitive_variables()
def new_list(request: HttpRequest) -> HttpResponse:
    if "example" in request.GET and request.method != "POST":
        is_for_learning = _purpose(request) == "learn"
        return maker_page(
            request, examples.poem() if is_for_learning else examples.translation_practice()
        )
    pasted = links.find(request.POST.get("sentences", ""))
    code = pasted.code if pasted else request.GET.get("route")
    try:
        copied = None if code is None else fields_for(list_links.read_link(code))
    except Refused as refusal:
        return bad_link(request, str(refusal))
    if pasted and copied:
        fields = copied | links.choices_beside(request.POST, _last_options(request))
        return maker_page(request, fields, left_out=pasted.words_around)
    posted = request.POST.copy()
    if "translation" in posted:
        posted["cue"], posted["way"] = Step.MEMORY, DEFAULTS["way"]
    return maker_page(request, copied or (posted if request.method == "POST" else None))


def maker_page(
    request: HttpRequest, fields: Mapping[str, Any] | None, left_out: str = "", refusal: str = ""
) -> HttpResponse:
    """`refusal` says why the list, though it can be played, could not be saved."""
    offered = _last_options(request) if fields is None else {}
    form = ListForm(fields, initial=offered)
    form.most_lines = MAX_TEXT_LINES
    purpose = _purpose(request)
    context = _preview(request, form, purpose) if form.is_valid() else {}
    if left_out and not form.errors:
        form.reading.note(
            _("This is the link’s list. The words beside it were left out: %s") % left_out
        )
    if refusal:
        form.add_error(None, refusal)
    reading = form.reading
    if request.POST.get("for") == "play" and "link" in context and not reading.remarks:
        return redirect(context["link"])
    entered = {name: form[name].value() for name in form.fields}
    if reading.is_recut and len(reading.lines) <= MAX_TEXT_LINES:
        # Lines were split or joined, so the box shows the result for the maker to correct.
        entered |= box_for(reading.lines, reading.answers)
        reading.columns = []
    options = getattr(form, "cleaned_data", offered)
    context |= shown_options(options) | {
        "purpose": purpose,
        "is_signed_in": _is_signed_in(browsers.of(request)),
        "example_is_for": "play" if purpose == "link" else purpose,
        "purposes": sorted(PURPOSES, key=lambda each: each != purpose),
        "has_options": any(
            options.get(name) not in (None, "", False, usual) for name, usual in USUAL.items()
        ),
        "errors": [error for errors in form.errors.values() for error in errors],
        "form": ListForm(initial=entered),
        "task_fields": [
            (name, value) for name in ("classes", "due") for value in request.POST.getlist(name)
        ],
        "warnings": [remark for remark in reading.remarks if remark.is_warning],
        "notes": [remark for remark in reading.remarks if not remark.is_warning],
        "has_hints": any(line.hint for line in reading.lines),
        "answer_columns": ",".join(map(str, entered["answer_columns"] or ())).split(","),
        "columns": [(str(at), text[:30]) for at, text in enumerate(reading.columns, 1) if text],
    }
    response = render(request, "lists/new.html", context, status=400 if form.errors else 200)
    if request.method == "POST" and not context["is_signed_in"]:
        # Without the script, Back can show a reply to a post only from the browser's own cache.
        # A teacher's names her classes, so it is not left there.
        patch_cache_control(response, private=True, no_cache=True)
    return response


def remember_options(request: HttpRequest, response: HttpResponse) -> None:
    """Offer a posted list's language and options for the next one. They must be valid."""
    if "sentences" in request.POST:
        options = {
            name: request.POST[name][:20] for name in links.OPTIONS if request.POST.get(name)
        }
        cookies.update_options(request, response, maker=options)


def _last_options(request: HttpRequest) -> dict[str, Any]:
    return dict(cookies.read_options(request).get("maker", {}))


def _is_signed_in(browser: str) -> bool:
    return keys.held_by(browser).exists() or teachers.taught_by(browser).exists()


def _purpose(request: HttpRequest) -> str:
    """What the list is for: the button that was pressed, or else the way to the page."""
    usual = "class" if "class" in request.GET else "link"
    given = request.POST.get("for") or request.POST.get("translation") or request.GET.get("for")
    return given if given in PURPOSES else usual


def _preview(request: HttpRequest, form: ListForm, purpose: str) -> dict[str, Any]:
    plan: Plan = form.cleaned_data["plan"]
    route, query = plan.route, f"?route={list_links.write_link(plan)}"
    link = sharing.address(request, reverse("sentence:list") + query)
    lines = [_line(route, index) for index in range(len(route.sentences))]
    fields, starts = as_posted(plan), form.stanza_starts
    shown = {
        "route": route,
        "lines": lines,
        "stanza_starts": starts,
        "tags": summaries.played_with(plan)[1:],
        "as_text": [*fields, ("stanzas", ",".join(map(str, starts)))],
    }
    needs_link = purpose in ("play", "link")
    if len(lines) > list_links.MAX_SENTENCES and purpose == "learn":
        return shown
    if len(lines) > list_links.MAX_SENTENCES:
        advice = _("That is for a link or a class. You can still learn it by heart.")
        form.add_error(
            "sentences", f"{too_many(form.reading.lines, list_links.MAX_SENTENCES)} {advice}"
        )
        return shown
    shown["as_posted"] = fields
    if plan.wait_s and len(lines) > later.SENTENCES:
        form.reading.warn(_("Now and later plays only the first four sentences."))
    lengths = {"count": number(len(link)), "most": number(list_links.MAX_LINK)}
    if len(link) > list_links.MAX_LINK and not needs_link:
        return shown
    if len(link) > list_links.MAX_LINK:
        message = _(
            "The link would have %(count)s characters, and common servers reject more than "
            "%(most)s. Split the list in two."
        )
        form.add_error("sentences", message % lengths)
        return shown
    if len(link) > list_links.LONG_LINK and purpose == "link":
        message = _(
            "The link has %(count)s characters, and Google Classroom refuses more than %(most)s. "
            "To post it there, split the list in two."
        )
        form.reading.warn(message % (lengths | {"most": number(list_links.LONG_LINK)}))
    again = "" if purpose == "link" else f"&for={purpose}"
    return shown | {"link": link, "way_back": reverse("lists:new") + query + again}


def _line(route: Route, index: int) -> tuple[str, str, str, tuple[str, ...]]:
    wordings = route.wordings(index) if route.has_other_wordings(index) else ()
    return route.sentences[index], route.hint(index), route.direction(index), wordings
