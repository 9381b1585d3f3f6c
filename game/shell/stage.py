"""The reply to a turn: the phase's fragment for htmx, or the whole page around it."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django_htmx.http import retarget

from game.shell import tokens
from game.shell.errors import wants_fragment
from game.shell.turns import Turn


class Screen(NamedTuple):
    phase: str
    template: str
    context: dict[str, Any]


def render_turn(
    request: HttpRequest, turn: Turn[Any, Any], page: str, screen: Screen
) -> HttpResponse:
    whole_page = not wants_fragment(request)
    context = {
        "here": request.get_full_path(),
        "phase": screen.phase,
        "token": tokens.issue(request, turn.game.key, turn.position),
        "step": turn.position.step,
        "refusal": turn.refusal,
        "fragment": screen.template,
        "whole_page": whole_page,
    } | screen.context
    if passed := request.POST.get("csrfmiddlewaretoken"):
        context["csrf_token"] = passed  # It is still good, and a new one takes 32 system calls.
    status = 409 if turn.refusal and request.method == "POST" else 200
    if whole_page:
        return TemplateResponse(request, page, context, status=status)
    # The script swaps in no reply that lacks this header.
    return retarget(TemplateResponse(request, screen.template, context, status=status), "#stage")
