from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods, require_safe

from game.sentence import own, routes, storage
from game.sentence.events import CLASSIC_STUDY_MS, Action, Event, Plan
from game.sentence.forms import read_event, shown_options
from game.sentence.machines import State, advance
from game.sentence.round import Round
from game.sentence.screens import screen
from game.shell import cookies
from game.shell.errors import bad_link, takes_turns, wants_fragment
from game.shell.middleware import style_nonce
from game.shell.refusal import Refused
from game.shell.turns import Game, reply, take_turn

GAME = Game[State, Event](
    "sentence",
    storage.dump,
    storage.load,
    advance,
    spends_token=lambda event: event.action is not Action.NOTICE,
)


@takes_turns
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("attempt")
@sensitive_variables()
def play(request: HttpRequest, from_link: bool = False) -> HttpResponse:
    try:
        linked = own.read_link(request.GET.get("route", "")) if from_link else None
    except Refused as refusal:
        return bad_link(request, str(refusal))
    turn = take_turn(request, GAME, lambda: read_event(request, linked.route if linked else None))
    state, event = turn.state, turn.accepted
    if state is None or (linked and linked.route != state.plan.route):
        template, context = "ready", _ready(request, state, linked)
    else:
        template, context = screen(turn, state)
    context.setdefault("phase", template)
    if turn.refusal:
        attempt = request.POST.get("attempt", "")
        context |= {"attempt": attempt.replace("\0", ""), "attempt_mended": "\0" in attempt}
    if template in ("study", "wait") and not wants_fragment(request):
        context["nonce"] = style_nonce(request)

    to_remember: dict[str, Any] = {}
    if event and event.plan and not linked:
        to_remember["study_ms"] = event.plan.study_ms
    if template == "complete" and isinstance(state, Round) and state.plan.route.kind != "own":
        bests = cookies.options(request).get("bests", {})
        key = f"{state.plan.route.kind} {state.plan.study_ms or 'untimed'}"
        if not state.skipped:
            to_remember["bests"] = bests = bests | {key: max(state.points, bests.get(key, 0))}
        context |= {"keeps_best": True, "best": bests.get(key)}
    response = reply(request, turn, "sentence/play.html", f"sentence/{template}.html", context)
    if to_remember:
        cookies.remember(request, response, **to_remember)
    return response


def _ready(request: HttpRequest, state: State | None, linked: Plan | None) -> dict[str, Any]:
    if linked is None:
        return shown_options(cookies.options(request).get("study_ms", CLASSIC_STUDY_MS), None)
    return shown_options(linked.study_ms, linked.wait_s) | {
        "linked": linked.route,
        "replaces": state is not None,
        "in_progress": state is not None and not state.is_complete,
    }


@require_safe
def sources(request: HttpRequest) -> HttpResponse:
    context = {
        "classic": routes.fixture("classic"),
        "daily": sorted(routes.fixture("daily"), key=lambda sentence: sentence.verb),
        "notice": (routes.FIXTURES / "wordnet-notice.txt").read_text(encoding="utf-8"),
    }
    return render(request, "sentence/sources.html", context)
