"""The ready experiments, and the forms for an instructor's own."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from game.experiments import designs, wording
from game.experiments.designs import SquaresDesign
from game.experiments.forms import ConditionForm, OwnListForm
from game.lists import preview
from game.shell.refusal import Refused


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _to_start_page(request, experiment=request.POST.get("experiment", "")[:20])
    context = {"experiments": ready_experiments(), "class_query": class_query(request)}
    return render(request, "experiments/home.html", context)


@require_safe
def own_setups(request: HttpRequest) -> HttpResponse:
    given = request.GET if "a-sizes" in request.GET else None
    conditions = [
        ConditionForm(given, "A", sizes="6", per_size=40, study_ms=100),
        ConditionForm(given, "B", sizes="6", per_size=40, study_ms=1000),
    ]
    refusal = ""
    if all(form.is_valid() for form in conditions):
        try:
            a, b = SquaresDesign.of(*(form.chosen() for form in conditions)).setups
            return _to_start_page(request, experiment="setups", a=a.code, b=b.code)
        except Refused as cause:
            refusal = str(cause)
    context = {"conditions": conditions, "refusal": refusal}
    return render(request, "experiments/own_setups.html", context, status=400 if given else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("sentences")
def own_list(request: HttpRequest) -> HttpResponse:
    form = OwnListForm(request.POST or None, initial={"seconds": 4})
    form.is_for_preview = True
    if form.is_valid() and (form.was_previewed or not form.reading.needs_a_look):
        chosen = form.cleaned_data
        return _to_start_page(
            request, experiment="list", seconds=chosen["seconds"], route=chosen["code"]
        )
    context = {"form": form, "warnings": form.reading.warnings}
    if plan := getattr(form, "cleaned_data", {}).get("plan"):
        context |= preview.lines(form, plan.route)
    return render(request, "experiments/own_list.html", context, status=400 if form.errors else 200)


def ready_experiments() -> list[dict[str, Any]]:
    return [
        {
            "design": design,
            "title": wording.title(design),
            "question": wording.question(design),
            "effect": wording.effect(design),
        }
        for design in (designs.ready(name, seed=0) for name in designs.READY)
    ]


def from_class(request: HttpRequest) -> dict[str, str]:
    """The class that a teacher came from. Each address passes it on, for Set task to tick."""
    return {"class": code[:20]} if (code := request.GET.get("class")) else {}


def class_query(request: HttpRequest) -> str:
    return f"?{urlencode(fields)}" if (fields := from_class(request)) else ""


def _to_start_page(request: HttpRequest, **fields: Any) -> HttpResponse:
    return redirect(reverse("experiments:try", query=fields | from_class(request)))
