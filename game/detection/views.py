"""Playing: the game's own page, and links that offer a particular run."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from game.detection import addresses, history, restarts, screens, sharing, storage
from game.detection.forms import chosen_setup, new_run, read_event
from game.detection.run import Event, Run, Start, advance
from game.detection.setup import Mode
from game.people import browsers
from game.shell import browser_token, cookies
from game.shell.csrf import may_be_resent
from game.shell.errors import bad_link
from game.shell.refusal import Refused
from game.shell.slots import InSession, Slot, begins_again
from game.shell.stage import Screen, render_turn
from game.shell.today import today, was_before_today, zone_name
from game.shell.turns import Game, Turn, take_turn


class RunPlace(InSession):
    """A run goes into the history together with its last move."""

    def save(self, slot: Slot, state: Run | None, removed: Collection[str] = ()) -> None:
        if state is None or not state.is_complete:
            super().save(slot, state)
            return
        row = history.as_row(browsers.stored(self.request), state, timezone.now())
        with transaction.atomic():
            super().save(slot, state)
            history.store(row.player_id, [row])


GAME = Game[Run, Event](
    name="detection",
    format=storage.FORMAT,
    dump=storage.dump,
    load=storage.load,
    advance=advance,
)


@may_be_resent()
@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest) -> HttpResponse:
    return play_turn(request)


@may_be_resent()
@require_http_methods(["GET", "HEAD", "POST"])
def replay(request: HttpRequest) -> HttpResponse:
    try:
        setup = sharing.read(request.GET.get("run", ""))
    except Refused as refusal:
        return bad_link(request, str(refusal))
    # On its own date, a link to a friend's Daily counts as the player's Daily.
    return play_turn(request, lambda: new_run(setup, is_replay=setup.day != today(request)))


@may_be_resent()
@require_http_methods(["GET", "HEAD", "POST"])
def daily(request: HttpRequest) -> HttpResponse:
    palette = screens.options(request)["chosen_palette"]
    return play_turn(
        request, lambda: new_run(chosen_setup(request, Mode.DAILY, {"palette": palette}))
    )


@begins_again
def play_turn(request: HttpRequest, offered: Callable[[], Run] | None = None) -> HttpResponse:
    """Apply any posted move, and show the run. `offered` makes the run that the address offers."""
    place = RunPlace(request, GAME.name)
    turn = take_turn(request, GAME, lambda: _read_event(request, offered), place)
    start_page = request.POST.get("start_page", "")
    if turn.accepted == "restart" and addresses.is_start_page(start_page):
        return redirect(start_page)
    offer = offered() if offered and not turn.accepted else None
    if offer and not _is_same_daily(offer, turn.state):
        screen = Screen("ready", "detection/offer.html", screens.offer(request, offer, turn.state))
    else:
        screen = _screen(request, turn)
        # From here on, a reload must find the run, and not an offer or the start page.
        screen.context["here"] = reverse("detection:play")
    response = render_turn(request, turn, "detection/play.html", screen)
    if turn.accepted and turn.state:
        is_link = bool(offered) and request.path != reverse("detection:daily")
        _set_cookies(request, response, turn.state, turn.accepted, is_link)
    return response


def _read_event(request: HttpRequest, offered: Callable[[], Run] | None) -> Event:
    event = read_event(request, offered)
    if isinstance(event, Start):
        return replace(event, run=restarts.marked(request, event.run))
    return event


def _is_same_daily(offered: Run, current: Run | None) -> bool:
    """Whether the player has already begun the Daily that is offered."""
    if current is None or offered.is_replay or current.is_replay:
        return False
    return offered.setup.day is not None and offered.setup.day == current.setup.day


def _offers_start(request: HttpRequest, run: Run) -> bool:
    is_asked_for = "new" in request.GET
    return request.method != "POST" and (is_asked_for or was_before_today(request, run.ended_at))


def _screen(request: HttpRequest, turn: Turn[Run, Event]) -> Screen:
    run = turn.state
    if run is None or _offers_start(request, run):
        phase, context = "ready", screens.arrival(request)
        context["in_progress"] = run is not None and not run.is_complete
    elif run.is_complete:
        row = history.runs_of(browsers.of(request)).filter(uid=run.uid).first()
        phase, context = "complete", screens.options(request) | screens.finished(request, run, row)
        context |= screens.verdict(run) if turn.accepted else {}
    else:
        return screens.in_play(run, follows_move=bool(turn.accepted))
    return Screen(phase, f"detection/{phase}.html", context)


def _set_cookies(
    request: HttpRequest, response: HttpResponse, run: Run, event: Event, is_link: bool
) -> None:
    browser_token.read_or_make(request)  # From the start, so a lost last reply cannot lose the run.
    if not (isinstance(event, Start) or run.is_complete):
        return
    changes: dict[str, Any] = restarts.cookie_changes(request, run)
    if isinstance(event, Start) and not is_link:
        changes["palette"] = run.setup.palette
        # The front page posts a mode's name as its event. Only it offers Benchmark's letters.
        if request.POST["event"] != "start":
            changes["letter"] = request.POST.get("letter", "")
    cookies.update_options(request, response, zone=zone_name(request), **changes)
