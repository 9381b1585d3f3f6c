"""The maker's page: its form as it was filled in, with the preview above it."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _

from game.limits import MAX_PASTED_LINES
from game.lists import links, preview
from game.lists.forms import BY_HEART, ListForm, as_steps, box_fields
from game.lists.pasting import Reading, stamps
from game.people import browsers, keys, teachers
from game.sentence import under_way
from game.sentence.forms import DEFAULTS, shown_options
from game.sentence.steps import Step
from game.shell import cookies

PURPOSES = ("play", "learn", "class", "link")
UNDER_MORE = ("study", "hold", "way", "wait", "ignore_punctuation", "ignore_accents")


def maker_page(
    request: HttpRequest, fields: Mapping[str, Any] | None, left_out: str = "", refusal: str = ""
) -> HttpResponse:
    """`refusal` says why the list could not be saved or set."""
    offered = _offered(request) if fields is None else {}
    form = ListForm(fields, initial=offered)
    form.most_lines, form.is_for_preview = MAX_PASTED_LINES, True
    form.is_valid()
    purpose, reading = purpose_of(request), form.reading
    context = preview.context(request, form, purpose)
    if left_out and not form.errors:
        reading.note(_("This is the link’s list. The words beside it were left out: %s") % left_out)
    errors = [*(error for each in form.errors.values() for error in each), refusal]
    errors = list(dict.fromkeys(filter(None, errors)))
    is_ready = "link" in context and (
        form.was_previewed or not (reading.remarks or reading.warnings)
    )
    if request.POST.get("for") == "play" and is_ready and not errors:
        return redirect(context["link"])
    context |= _purposes(request, purpose) | _fields(form, purpose) | _remarks(reading)
    context |= {
        "errors": errors,
        "waiting_fields": _waiting_fields(request, context),
        "needs_a_look": reading.needs_a_look or (purpose == "class" and context.get("has_gaps")),
        "under_way": under_way.lists(request) if fields is None else [],
    }
    response = render(request, "lists/new.html", context, status=400 if errors else 200)
    if request.method == "POST" and not context["is_signed_in"]:
        # Without the script, Back can show a reply to a post only from the browser's own cache.
        # A teacher's names her classes, so it is not left there.
        patch_cache_control(response, private=True, no_cache=True)
    return response


def remember_options(request: HttpRequest, response: HttpResponse) -> None:
    """Offer a posted list's language and options for the next one. They must be valid."""
    if "sentences" in request.POST:
        posted = ((name, ",".join(request.POST.getlist(name))) for name in links.OPTIONS)
        options = {name: value[:40] for name, value in posted if value}
        cookies.update_options(request, response, maker=options)


def last_options(request: HttpRequest) -> dict[str, Any]:
    return dict(cookies.read_options(request).get("maker", {}))


def purpose_of(request: HttpRequest) -> str:
    """What the list is for: the button that was pressed, or else the way to the page."""
    usual = "class" if "class" in request.GET else "link"
    given = request.POST.get("for") or request.POST.get("purpose") or request.GET.get("for")
    return given if given in PURPOSES else usual


def _offered(request: HttpRequest) -> dict[str, Any]:
    """What an empty page begins with. Only a class takes several steps."""
    options = last_options(request)
    if "text" in request.GET:
        return options | {"cue": [BY_HEART], "way": DEFAULTS["way"]}
    steps = [each for each in as_steps(options.get("cue")) if each != BY_HEART]
    return options | {"cue": steps if purpose_of(request) == "class" else steps[:1]}


def _purposes(request: HttpRequest, purpose: str) -> dict[str, Any]:
    browser = browsers.of(request)
    is_teacher = teachers.taught_by(browser).exists()
    is_from_class = is_teacher and "class" in request.GET
    in_order = sorted(PURPOSES, key=lambda each: each != purpose)
    return {
        "purpose": purpose,
        "purposes": ["class"] if is_from_class else in_order,
        "example_is_for": "play" if purpose == "link" else purpose,
        "is_from_class": is_from_class,
        "is_signed_in": is_teacher or keys.held_by(browser).exists(),
    }


def _fields(form: ListForm, purpose: str) -> dict[str, Any]:
    options = dict(getattr(form, "cleaned_data", form.initial))
    entered = {name: form[name].value() for name in form.fields}
    entered["table"] = options.get("table", entered["table"])
    if form.box:
        entered |= box_fields(form.box) | {"count": None, "stamp_of_box": stamps.of(form.box)}
    steps = as_steps(entered["cue"]) or [Step.WHOLE]
    asked = {reply.choice for question in form.reading.questions for reply in question.replies}
    chosen = {name: options[name] for name in UNDER_MORE if options.get(name)}
    return shown_options(options) | {
        "form": ListForm(initial=entered),
        "chosen_steps": steps,
        "has_many_steps": purpose == "class" or len(steps) > 1 or BY_HEART in steps,
        "offers_by_heart": purpose == "class" or BY_HEART in steps,
        "has_options": not chosen.items() <= DEFAULTS.items(),
        "may_be_builder": not entered["table"] and "build_from" not in asked,
        "answer_columns": ",".join(map(str, entered["answer_columns"] or ())).split(","),
    }


def _remarks(reading: Reading) -> dict[str, Any]:
    return {
        "has_warnings": bool(reading.warnings),
        "questions": reading.questions,
        "warnings": [remark for remark in reading.remarks if remark.is_warning],
        "notes": [remark for remark in reading.remarks if not remark.is_warning],
        "has_hints": any(line.hint for line in reading.lines),
        "columns": [(str(at), text[:30]) for at, text in enumerate(reading.columns, 1) if text],
    }


def _waiting_fields(request: HttpRequest, context: dict[str, Any]) -> list[tuple[str, str]]:
    """The posted fields that have no place on the page while the list has a fault."""
    names = ["classes", "opens", "due"]
    names += [] if "lines" in context else ["shown", "keep"]
    names += [] if context.get("has_gaps") else ["gap", "suggested"]
    return [(name, value) for name in names for value in request.POST.getlist(name)]
