"""The page where a pasted list becomes a link."""

from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods, require_safe

from game.limits import MAX_PASTED_LINES
from game.lists import examples, library, links, preview
from game.lists.forms import ListForm, as_steps, box_fields, fields_for
from game.lists.pasting import stamps
from game.people import browsers, keys, teachers
from game.sentence import list_links, under_way
from game.sentence.forms import DEFAULTS, shown_options
from game.sentence.steps import Step
from game.shell import cookies
from game.shell.csrf import may_be_resent
from game.shell.errors import bad_link
from game.shell.refusal import Refused

PURPOSES = ("play", "learn", "class", "link")
TEXT_STEPS = [Step.GAPS, Step.LETTERS, Step.MEMORY]
USUAL = {name: usual for name, usual in DEFAULTS.items() if name != "cue"} | {
    "ignore_punctuation": False,
    "ignore_accents": False,
}


@may_be_resent("sentences")
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("sentences", "table")
@sensitive_variables()
def new_list(request: HttpRequest) -> HttpResponse:
    if "example" in request.GET and request.method != "POST":
        is_for_learning = _purpose(request) == "learn"
        return maker_page(
            request, examples.poem() if is_for_learning else examples.translation_practice()
        )
    if "topic" in request.GET and request.method != "POST":
        if not (topic := library.topics().get(request.GET["topic"])):
            raise Http404
        return maker_page(request, topic.as_fields())
    pasted = links.find(request.POST.get("sentences", ""))
    code = pasted.code if pasted else request.GET.get("route")
    try:
        copied = None if code is None else fields_for(list_links.read_link(code))
    except Refused as refusal:
        return bad_link(request, str(refusal))
    if pasted and copied:
        fields = copied | links.choices_beside(request.POST, _last_options(request))
        return maker_page(request, fields, left_out=pasted.words_around)
    return maker_page(request, copied or (_answered(request) if request.method == "POST" else None))


@require_safe
def library_page(request: HttpRequest) -> HttpResponse:
    return render(request, "lists/library.html", {"languages": library.by_language()})


def maker_page(
    request: HttpRequest, fields: Mapping[str, Any] | None, left_out: str = "", refusal: str = ""
) -> HttpResponse:
    """`refusal` says why the list could not be saved or set."""
    offered = _offered(request) if fields is None else {}
    form = ListForm(fields, initial=offered)
    form.most_lines, form.is_for_preview = MAX_PASTED_LINES, True
    form.is_valid()
    purpose, reading = _purpose(request), form.reading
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
    options = getattr(form, "cleaned_data", offered)
    entered = {name: form[name].value() for name in form.fields}
    entered["table"] = options.get("table", entered["table"])
    if form.box:
        entered |= box_fields(form.box) | {"count": None, "stamp_of_box": stamps.of(form.box)}
    waiting: tuple[str, ...] = (
        ("classes", "due") if "lines" in context else ("classes", "due", "shown", "keep")
    )
    asked = {reply.choice for question in reading.questions for reply in question.replies}
    waiting += () if context.get("has_gaps") else ("gap", "suggested")
    steps = as_steps(form["cue"].value()) or [Step.WHOLE]
    is_from_class = _is_from_class(request)
    context |= shown_options(options) | {
        "chosen_steps": steps,
        "has_many_steps": purpose == "class" or len(steps) > 1,
        "is_from_class": is_from_class,
        "purpose": purpose,
        "is_signed_in": _is_signed_in(browsers.of(request)),
        "example_is_for": "play" if purpose == "link" else purpose,
        "purposes": ["class"]
        if is_from_class
        else sorted(PURPOSES, key=lambda each: each != purpose),
        "has_options": any(
            options.get(name) not in (None, "", False, usual) for name, usual in USUAL.items()
        ),
        "errors": errors,
        "form": ListForm(initial=entered),
        "waiting_fields": [(name, each) for name in waiting for each in request.POST.getlist(name)],
        "may_be_builder": not entered["table"] and "build_from" not in asked,
        "has_warnings": bool(reading.warnings),
        "needs_a_look": reading.needs_a_look or (purpose == "class" and context.get("has_gaps")),
        "questions": reading.questions,
        "warnings": [remark for remark in reading.remarks if remark.is_warning],
        "notes": [remark for remark in reading.remarks if not remark.is_warning],
        "has_hints": any(line.hint for line in reading.lines),
        "answer_columns": ",".join(map(str, entered["answer_columns"] or ())).split(","),
        "columns": [(str(at), text[:30]) for at, text in enumerate(reading.columns, 1) if text],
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


def _answered(request: HttpRequest) -> QueryDict:
    """The post, with the change that a button of the preview asks for."""
    posted = request.POST.copy()
    choice, _equals, value = posted.get("reply", "").partition("=")
    if choice in ("separator", "quotes", "build_from"):
        posted[choice] = value
    elif choice == "no_builder":
        posted["sentences"], posted["sentence_column"] = posted.pop("table", [""])[-1], "1"
    return posted


def _last_options(request: HttpRequest) -> dict[str, Any]:
    return dict(cookies.read_options(request).get("maker", {}))


def _offered(request: HttpRequest) -> dict[str, Any]:
    """What an empty page begins with. Only a class takes several steps."""
    options = _last_options(request)
    if "text" in request.GET:
        return options | {"split": True, "cue": TEXT_STEPS, "way": DEFAULTS["way"]}
    return (
        options
        if _purpose(request) == "class"
        else options | {"cue": as_steps(options.get("cue"))[:1]}
    )


def _is_from_class(request: HttpRequest) -> bool:
    return "class" in request.GET and teachers.taught_by(browsers.of(request)).exists()


def _is_signed_in(browser: str) -> bool:
    return keys.held_by(browser).exists() or teachers.taught_by(browser).exists()


def _purpose(request: HttpRequest) -> str:
    """What the list is for: the button that was pressed, or else the way to the page."""
    usual = "class" if "class" in request.GET else "link"
    given = request.POST.get("for") or request.POST.get("purpose") or request.GET.get("for")
    return given if given in PURPOSES else usual
