"""The three addresses at which a round is played: the game, the Daily, and a list's link."""

from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods, require_safe

from game.sentence import list_links, records, routes, screens, storage, under_way, upgrades
from game.sentence.events import Event, Plan
from game.sentence.forms import GAP_FIELDS, read_event
from game.sentence.places import RoundPlace
from game.sentence.rules import State, advance
from game.shell import cookies
from game.shell.csrf import View, may_be_resent
from game.shell.errors import bad_link
from game.shell.refusal import Refused
from game.shell.slots import begins_again
from game.shell.stage import needs_no_page, render_turn
from game.shell.today import today, was_before_today, zone_name
from game.shell.turns import Game, Turn, take_turn

# A start page links to its round with "summary" or "resume". Without JavaScript, the refresh that
# ends a look has "shown".
ASKS_FOR_ROUND = {"summary", "resume", "shown"}
DAILY_GRACE = timedelta(hours=1)

GAME = Game[State, Event](
    name="sentence",
    format=upgrades.FORMAT,
    dump=storage.dump,
    load=storage.load,
    advance=advance,
    spends_token=lambda event: event.spends_token,
)


def takes_answers(view: View) -> View:
    """Keep what was typed out of error reports, and on the page if the CSRF check fails."""
    view = sensitive_variables()(view)
    view = sensitive_post_parameters("attempt", "claimed", "tile", *GAP_FIELDS)(view)
    view = require_http_methods(["GET", "HEAD", "POST"])(view)
    return may_be_resent("attempt")(view)


@takes_answers
def play(request: HttpRequest) -> HttpResponse:
    return play_turn(request)


@takes_answers
def play_link(request: HttpRequest) -> HttpResponse:
    try:
        linked = list_links.read_link(request.GET.get("route", ""))
    except Refused as refusal:
        return bad_link(request, str(refusal))
    return play_turn(request, under_way.with_its_round(request, linked))


@takes_answers
def daily(request: HttpRequest) -> HttpResponse:
    return play_turn(request, Plan(routes.daily(today(request))))


@begins_again
def play_turn(request: HttpRequest, linked: Plan | None = None) -> HttpResponse:
    """Apply any posted move, and show the round. `linked` is the plan that the address offers."""
    place = RoundPlace(request, linked.route if linked else None)
    turn = take_turn(request, GAME, lambda: _read_event(request, linked, place), place)
    if needs_no_page(request, turn):
        return HttpResponse(status=204)
    screen = screens.choose(request, turn, linked, _offers_start(request, turn.state))
    screen.context["round_key"] = place.key
    if screen.phase == "ready":
        screen.context["crowded_out_title"] = place.crowded_out_title
    response = render_turn(request, turn, "sentence/play.html", screen)
    _update_cookie(request, response, turn, linked)
    return response


def _read_event(request: HttpRequest, linked: Plan | None, place: RoundPlace) -> Event:
    event = read_event(request, linked)
    # A start page that was opened a while ago may lack the warning that a list will be deleted.
    if event.plan and place.crowded_out_title is not None and "makes_room" not in request.POST:
        raise Refused(_("Nothing has changed yet. Read the note below before you start."))
    return event


def _update_cookie(
    request: HttpRequest, response: HttpResponse, turn: Turn[State, Event], linked: Plan | None
) -> None:
    """Remember the choices made at Start, and any best or Daily at the end."""
    changes = {}
    if new_plan := turn.accepted and turn.accepted.plan:
        changes = records.changes_at_start(request, new_plan, linked)
    elif turn.state and turn.state.is_complete:
        changes = records.Records(request, turn.state).changes
    if changes:
        cookies.update_options(request, response, **changes, zone=zone_name(request))


def _offers_start(request: HttpRequest, state: State | None) -> bool:
    """Whether to show a start page, even though the address may have a round."""
    if state is None:
        return True
    if request.method == "POST" or ASKS_FOR_ROUND & request.GET.keys():
        return False
    if "new" in request.GET:
        return True
    route = state.plan.route
    if route.kind == "daily" and request.path == reverse("sentence:daily"):
        # An unfinished Daily goes on for a while after midnight.
        ago = timedelta(0) if state.is_complete else DAILY_GRACE
        return date.fromisoformat(route.name) < today(request, ago)
    # A list's summary may be homework, so it stays. The others give way to a new day's Start.
    return not route.is_list and was_before_today(request, state.ended_at)


@require_safe
def sources(request: HttpRequest) -> HttpResponse:
    context = {
        "classic": routes.fixture("classic"),
        "daily": sorted(routes.fixture("daily"), key=lambda sentence: sentence.verb),
        "notice": (routes.FIXTURES / "wordnet-notice.txt").read_text(encoding="utf-8"),
    }
    return render(request, "sentence/sources.html", context)
