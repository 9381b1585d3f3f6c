"""Playing: the game's own page, and links that offer a particular run."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from game.detection import history, screens, sharing, storage
from game.detection.forms import new_run, read_event
from game.detection.run import Event, Run, Start, advance
from game.shell import cookies, player
from game.shell.errors import bad_link, takes_turns
from game.shell.refusal import Refused
from game.shell.today import today, zone_name
from game.shell.turns import Game, Turn, Write, reply, take_turn

GAME = Game[Run, Event]("detection", storage.dump, storage.load, advance)


@takes_turns
@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest) -> HttpResponse:
    return take(request)


@takes_turns
@require_http_methods(["GET", "HEAD", "POST"])
def replay(request: HttpRequest) -> HttpResponse:
    try:
        setup = sharing.read(request.GET.get("run", ""))
    except Refused as refusal:
        return bad_link(request, str(refusal))
    return take(request, lambda: new_run(setup, is_replay=True))


def take(request: HttpRequest, offered: Callable[[], Run] | None = None) -> HttpResponse:
    owner = player.known_or_new(request)

    def store_if_finished(run: Run | None) -> Write | None:
        if run is None or not run.is_complete:
            return None
        row = history.as_row(owner, run, timezone.now())
        return lambda: history.store(owner, [row])

    turn = take_turn(request, GAME, lambda: read_event(request, offered), store_if_finished)
    if offered and not turn.accepted:
        template, context = "offer", _offer(request, turn.state, offered())
    else:
        template, context = _screen(request, owner, turn)
        if offered:
            # From here on, a reload must find the run and not the offer.
            context["here"] = reverse("detection:play")
    context.setdefault("phase", template)
    response = reply(request, turn, "detection/play.html", f"detection/{template}.html", context)

    started = turn.accepted if isinstance(turn.accepted, Start) else None
    # Given at the start, so that a lost last reply cannot lose the run; renewed at the end.
    if (started and not player.known(request)) or (turn.accepted and template == "complete"):
        player.renew(response, owner)
    if started:
        choices = {"zone": zone_name(request)}
        if not started.run.is_replay:
            choices["palette"] = started.run.setup.palette
        if not offered:
            choices["letter"] = request.POST.get("letter", "")
        cookies.remember(request, response, **choices)
    return response


def _offer(request: HttpRequest, current: Run | None, run: Run) -> dict[str, Any]:
    in_progress = current is not None and not current.is_complete
    context = {"phase": "ready", "is_replay": run.is_replay, "in_progress": in_progress}
    return screens.options(request) | screens.described(run.setup) | context


def _screen(request: HttpRequest, owner: str, turn: Turn[Run, Event]) -> tuple[str, dict[str, Any]]:
    run = turn.state
    if run is None:
        streak = history.streak(owner, today(request)) if player.known(request) else 0
        return "ready", screens.options(request) | {"streak": streak}
    if run.is_complete:
        row = history.runs_of(owner).filter(uid=run.uid).first()
        return "complete", screens.options(request) | screens.finished(request, run, row)
    shows_trial = turn.accepted is not None
    return "trial" if shows_trial else "paused", screens.playing(run, shows_trial)
