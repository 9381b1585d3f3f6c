from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods, require_safe

from game.sentence import own, remembering, routes, screens, storage
from game.sentence.events import Action, Event, Plan
from game.sentence.forms import read_event
from game.sentence.machines import State, advance
from game.shell.csrf import may_be_resent
from game.shell.errors import bad_link
from game.shell.refusal import Refused
from game.shell.stage import reply
from game.shell.turns import Game, Turn, take_turn

GAME = Game[State, Event](
    "sentence",
    storage.FORMAT,
    storage.dump,
    storage.load,
    advance,
    spends_token=lambda event: event.action is not Action.NOTICE,
)


@may_be_resent("attempt")
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("attempt")
@sensitive_variables()
def play(request: HttpRequest) -> HttpResponse:
    return take(request)


@may_be_resent("attempt")
@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("attempt")
@sensitive_variables()
def play_link(request: HttpRequest) -> HttpResponse:
    try:
        linked = own.read_link(request.GET.get("route", ""))
    except Refused as refusal:
        return bad_link(request, str(refusal))
    return take(request, linked)


def take(request: HttpRequest, linked: Plan | None = None) -> HttpResponse:
    turn = take_turn(request, GAME, lambda: read_event(request, linked))
    if needs_no_page(request, turn):
        return HttpResponse(status=204)
    response = reply(request, turn, "sentence/play.html", screens.choose(request, turn, linked))
    if turn.accepted and turn.accepted.plan and not linked:
        remembering.keep_study_ms(request, response, turn.accepted.plan.study_ms)
    else:
        remembering.keep_best(request, response, turn.state)
    return response


def needs_no_page(request: HttpRequest, turn: Turn[State, Event]) -> bool:
    """The script has already shown the panel that follows its notice."""
    is_notice = turn.accepted is not None and turn.accepted.action is Action.NOTICE
    return is_notice and request.headers.get("Prefer") == "return=minimal"


@require_safe
def sources(request: HttpRequest) -> HttpResponse:
    context = {
        "classic": routes.fixture("classic"),
        "daily": sorted(routes.fixture("daily"), key=lambda sentence: sentence.verb),
        "notice": (routes.FIXTURES / "wordnet-notice.txt").read_text(encoding="utf-8"),
    }
    return render(request, "sentence/sources.html", context)
