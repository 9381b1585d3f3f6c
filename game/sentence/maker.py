"""The page where a pasted list becomes a link."""

from itertools import islice
from typing import Any

from django import forms
from django.conf.locale import LANG_INFO
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods

from game.sentence import later, own
from game.sentence.events import Plan
from game.sentence.forms import OptionsForm, shown_options, timing
from game.sentence.pasting import Line, read_list
from game.sentence.routes import Route
from game.shell.csrf import may_be_resent
from game.shell.errors import bad_link
from game.shell.refusal import Refused

MAX_PASTED = 100_000
LANGUAGES = sorted(
    [(code, info["name"]) for code, info in LANG_INFO.items() if "-" not in code and "name" in info]
    + [("zh", "Chinese")],
    key=lambda language: str(language[1]),
)


class RouteForm(OptionsForm):
    sentences = forms.CharField(
        strip=False,
        required=False,
        max_length=MAX_PASTED,
        error_messages={"max_length": f"That is over {MAX_PASTED:,} characters; paste less."},
    )
    language = forms.ChoiceField(choices=[("", "Not named"), *LANGUAGES], required=False)
    ignore_punctuation = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            lines = read_list(data["sentences"])
            texts = tuple(line.text for line in lines)
            route = Route("own", texts, "", data["language"], data["ignore_punctuation"])
            data["plan"] = Plan(route, *timing(data))
            for fault in _faults(data["plan"], lines):
                self.add_error("sentences", fault)
        return data


def _faults(plan: Plan, lines: list[Line]) -> list[str]:
    if not lines:
        return ["Paste at least one sentence."]
    faults = [
        f"Line {line.number} {cause}."
        for index, line in enumerate(islice(lines, own.MAX_SENTENCES))
        if (cause := own.fault(plan.route, index))
    ]
    if len(lines) > own.MAX_SENTENCES:
        faults.append(
            f"Line {lines[own.MAX_SENTENCES].number} is one sentence too many: "
            f"there are {len(lines):,}, and the most is {own.MAX_SENTENCES}."
        )
    if plan.wait_s and not faults:
        faults += [
            f"Line {lines[index].number} needs three words or more for now and later."
            for index in later.too_short(plan.route)
        ]
    return faults


@may_be_resent("sentences")
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("sentences")
@sensitive_variables()
def new_route(request: HttpRequest) -> HttpResponse:
    try:
        form = RouteForm(request.POST if request.method == "POST" else _copied(request))
    except Refused as refusal:
        return bad_link(request, str(refusal))
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        plan: Plan = form.cleaned_data["plan"]
        query = f"?route={own.write_link(plan)}"
        link = request.build_absolute_uri(reverse("sentence:own_route") + query)
        if len(link) > own.MAX_LINK:
            message = (
                f"The link would have {len(link):,} characters, and common servers reject more "
                f"than {own.MAX_LINK:,}. Split the list in two."
            )
            form.add_error("sentences", message)
        else:
            context |= {"link": link, "route": plan.route, "preview": _preview(plan.route)}
            context["way_back"] = request.path + query
    context |= shown_options(*timing(form.cleaned_data if form.is_bound else {}))
    status = 400 if form.errors else 200
    response = render(request, "sentence/new_route.html", context, status=status)
    if request.method == "POST":
        # Without the script, Back can show a reply to a post only from the browser's own cache.
        patch_cache_control(response, private=True, no_cache=True)
    return response


def _copied(request: HttpRequest) -> dict[str, Any] | None:
    """The fields that would make the link in the address."""
    if "route" not in request.GET:
        return None
    plan = own.read_link(request.GET["route"])
    return shown_options(plan.study_ms, plan.wait_s) | {
        "sentences": "\n".join(plan.route.sentences),
        "language": plan.route.language,
        "ignore_punctuation": plan.route.ignore_punctuation,
        "way": "later" if plan.wait_s else "repeat",
    }


def _preview(route: Route) -> list[dict[str, Any]]:
    return [
        {"text": text, "words": len(route.target(index)), "lacks_spaces": own.lacks_spaces(text)}
        for index, text in enumerate(route.sentences)
    ]
