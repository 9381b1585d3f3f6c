"""The reply to a turn: a fragment for htmx to swap into #stage, or the whole page around it."""

import secrets
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import retarget

from game.shell import tokens
from game.shell.errors import wants_fragment
from game.shell.turns import Turn


class Screen(NamedTuple):
    phase: str
    template: str
    context: dict[str, Any]


def render_turn(
    request: HttpRequest, turn: Turn[Any, Any], page_template: str, screen: Screen
) -> HttpResponse:
    whole_page = not wants_fragment(request)
    context = {
        "here": request.get_full_path(),
        "phase": screen.phase,
        "token": tokens.issue(request, turn.game.name, turn.position),
        "moves": turn.position.moves,
        "refusal": turn.refusal,
        "whole_page": whole_page,
    } | screen.context
    if posted_token := request.POST.get("csrfmiddlewaretoken"):
        # It has just passed the check, and making a new one would add 5% to the turn's work.
        context["csrf_token"] = posted_token
    status = 409 if turn.refusal and request.method == "POST" else 200
    if whole_page:
        context |= {
            "fragment": screen.template,
            "page_load": secrets.token_hex(10),
            "is_front_page": _is_front_page(request),
        }
        return render(request, page_template, context, status=status)
    # requests.js swaps in only replies with this header, and so never a proxy's error page.
    return retarget(render(request, screen.template, context, status=status), "#stage")


def _is_front_page(request: HttpRequest) -> bool:
    """Whether this is a visit to a game's own address. A move without scripts is not one."""
    front_pages = reverse("sentence:play"), reverse("detection:play")
    return request.method != "POST" and request.get_full_path() in front_pages


def needs_no_page(request: HttpRequest, turn: Turn[Any, Any]) -> bool:
    """look.js wants no reply to a timing, for it has covered the sentence by itself."""
    is_timing = turn.accepted is not None and not turn.game.spends_token(turn.accepted)
    return is_timing and request.headers.get("Prefer") == "return=minimal"


def kept_answer(request: HttpRequest) -> dict[str, Any]:
    """Give a refused answer back to the page, so that nothing typed is lost."""
    boxes = (name for name in request.POST if name.startswith(("attempt", "sentences")))
    answer = " ".join(request.POST.get(name, "") for name in boxes)
    return {"answer": answer.replace("\0", ""), "had_nul_removed": "\0" in answer}
