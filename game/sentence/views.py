"""The three addresses at which a round is played: the game, the Daily, and a list's link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods, require_safe

from game.sentence import own, routes, screens, storage
from game.sentence.events import Action, Event, Plan
from game.sentence.forms import read_event
from game.sentence.machines import State, advance
from game.sentence.records import Records
from game.shell import cookies
from game.shell.csrf import View, may_be_resent
from game.shell.errors import bad_link
from game.shell.refusal import Refused
from game.shell.stage import render_turn
from game.shell.today import today, was_before_today, zone_name
from game.shell.turns import Game, Turn, take_turn

GAME = Game[State, Event](
    key="sentence",
    format=storage.FORMAT,
    dump=storage.dump,
    load=storage.load,
    advance=advance,
    spends_token=lambda event: event.action is not Action.NOTICE,
)


def takes_attempts(view: View) -> View:
    """Keep what was typed out of error reports, and on the page if the CSRF check fails."""
    view = sensitive_variables()(view)
    view = sensitive_post_parameters("attempt")(view)
    view = require_http_methods(["GET", "HEAD", "POST"])(view)
    return may_be_resent("attempt")(view)


@takes_attempts
def play(request: HttpRequest) -> HttpResponse:
    return play_turn(request)


@takes_attempts
def play_link(request: HttpRequest) -> HttpResponse:
    try:
        linked = own.read_link(request.GET.get("route", ""))
    except Refused as refusal:
        return bad_link(request, str(refusal))
    return play_turn(request, linked)


@takes_attempts
def daily(request: HttpRequest) -> HttpResponse:
    return play_turn(request, Plan(routes.daily(today(request))))


def play_turn(request: HttpRequest, linked: Plan | None = None) -> HttpResponse:
    """Apply any posted move, and show the round. `linked` is the plan that the address offers."""
    turn = take_turn(request, GAME, lambda: read_event(request, linked))
    if needs_no_page(request, turn):
        return HttpResponse(status=204)
    screen = screens.choose(request, turn, linked, _offers_start(request, turn, linked))
    response = render_turn(request, turn, "sentence/play.html", screen)
    _update_cookie(request, response, turn)
    return response


def _update_cookie(request: HttpRequest, response: HttpResponse, turn: Turn[State, Event]) -> None:
    """Remember the study time at Start, and any best or Daily at the end."""
    new_plan = turn.accepted and turn.accepted.plan
    if new_plan and new_plan.route.kind != "own":
        cookies.update_options(
            request, response, study_ms=new_plan.study_ms, zone=zone_name(request)
        )
    elif turn.state and turn.state.is_complete:
        changes = Records(request, turn.state).changes
        cookies.update_options(request, response, **changes, zone=zone_name(request))


def _offers_start(request: HttpRequest, turn: Turn[State, Event], linked: Plan | None) -> bool:
    """Whether to show a start page, because the saved round is not this address's, or is old."""
    if turn.state is None:
        return True
    route, is_arrival = turn.state.plan.route, request.method != "POST"
    if linked and linked.route.name != route.name:
        # Midnight ends no Daily that is being played. Without JavaScript, the refresh that ends
        # a look has "shown" in its address.
        is_playing = turn.event or "shown" in request.GET
        return not (linked.route.kind == route.kind == "daily" and is_playing)
    is_old = was_before_today(request, turn.state.ended_at)
    asks_for_summary = "summary" in request.GET  # The start page links to an old one.
    return is_arrival and is_old and not asks_for_summary


def needs_no_page(request: HttpRequest, turn: Turn[State, Event]) -> bool:
    """reveal.js shows the next panel by itself, so its notices ask for an empty reply."""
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
