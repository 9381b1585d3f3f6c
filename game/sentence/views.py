from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods, require_safe

from game.sentence import routes, storage
from game.sentence.events import Action, Event
from game.sentence.forms import read_event
from game.sentence.round import Round, advance
from game.sentence.screens import screen
from game.shell import cookies
from game.shell.errors import takes_turns, wants_fragment
from game.shell.middleware import style_nonce
from game.shell.turns import Game, reply, take_turn

GAME = Game[Round, Event](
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
def play(request: HttpRequest) -> HttpResponse:
    turn = take_turn(request, GAME, lambda: read_event(request))
    phase, context = screen(turn)
    context["phase"] = phase
    if turn.refusal:
        attempt = request.POST.get("attempt", "")
        context |= {"attempt": attempt.replace("\0", ""), "attempt_mended": "\0" in attempt}
    if phase == "study" and not wants_fragment(request):
        context["nonce"] = style_nonce(request)
    bests = {}
    if turn.state and turn.state.is_complete:
        bests = cookies.options(request).get("bests", {})
        key = f"classic {turn.state.plan.study_ms}"
        context["best"] = bests[key] = max(turn.state.points, bests.get(key, 0))
    response = reply(request, turn, "sentence/play.html", f"sentence/{phase}.html", context)
    if bests:
        cookies.remember(request, response, bests=bests)
    return response


@require_safe
def sources(request: HttpRequest) -> HttpResponse:
    context = {
        "anchors": routes.fixture("classic"),
        "notice": (routes.FIXTURES / "wordnet-notice.txt").read_text(encoding="utf-8"),
    }
    return render(request, "sentence/sources.html", context)
