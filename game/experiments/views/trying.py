"""Try it: an experiment for one person, in their session."""

import secrets
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from game.experiments import designs, parts, playing, wording
from game.experiments.forms import FIELDS, read_design
from game.experiments.parts import Event, Start, State
from game.experiments.views.choosing import class_query, from_class
from game.sentence.views import takes_answers
from game.shell.errors import bad_link
from game.shell.refusal import Refused
from game.shell.slots import InSession, begins_again
from game.shell.stage import needs_no_page, render_turn
from game.shell.turns import take_turn


def _dump(state: State) -> dict[str, Any]:
    return {"design": designs.dump(state.design)} | parts.dump(state)


GAME = playing.game(_dump, lambda saved: parts.load(designs.load(saved["design"]), saved))


@takes_answers
@begins_again
def play(request: HttpRequest) -> HttpResponse:
    try:
        design = read_design(request.GET)
    except Refused as refusal:
        return bad_link(request, str(refusal))
    key, is_own = f"{GAME.name}:{design.name}", design.name not in designs.READY
    turn = take_turn(request, GAME, lambda: _read_event(request, design), InSession(request, key))
    if needs_no_page(request, turn):
        return HttpResponse(status=204)
    # An instructor's own designs of one kind share a slot.
    has_other = is_own and turn.state is not None and turn.state.design != design
    fields = [(name, request.GET[name]) for name in FIELDS if name in request.GET]
    here = reverse("experiments:try", query=dict(fields) | from_class(request))
    screen = playing.screen(request, replace(turn, state=None) if has_other else turn, design, here)
    screen.context.update(
        round_key=key,
        game_page=f"{design.game}/play.html",
        experiment_title=wording.neutral_title(),
        fields=fields,
        is_own=is_own,
        has_other=has_other,
        class_query=class_query(request),
    )
    # Without scripts, a look ends in a refresh with `shown`, and that is no return.
    is_return = request.method != "POST" and "shown" not in request.GET
    if is_return and screen.phase not in ("ready", "complete"):
        screen.context["game_screen"] = screen.template
        screen = screen._replace(template="experiments/come_back.html")
    return render_turn(request, turn, "experiments/play.html", screen)


def _read_event(request: HttpRequest, design: designs.Design[Any]) -> Event:
    event = playing.read_event(request, design, place=secrets.randbelow(4))
    return replace(event, replaces="replace" in request.POST) if isinstance(event, Start) else event
