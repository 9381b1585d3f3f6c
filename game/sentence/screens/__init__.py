"""Chooses the template for a turn, and what goes into it."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.sentence.events import Action, Event, Plan
from game.sentence.machines import State, is_judged_alike
from game.sentence.round import Round
from game.sentence.screens import feedback, playing, ready, summary
from game.shell.stage import Screen
from game.shell.turns import Turn


def choose(
    request: HttpRequest, turn: Turn[State, Event], linked: Plan | None, offers_start: bool = False
) -> Screen:
    state, judged = turn.state, _judged_attempt(turn)
    is_list = linked and linked.route.kind == "own"
    here = request.path + (f"?{urlencode({'route': request.GET['route']})}" if is_list else "")
    if state is None or offers_start:
        screen = ready.screen(request, state, linked)
    elif state.is_complete:
        screen = summary.screen(request, state)
    else:
        screen = playing.screen(request, turn, state, judged, here)
    context: dict[str, Any] = {"here": here} | ({} if judged else _uncounted_attempt(request, turn))
    if judged and isinstance(state, Round) and not state.feedback:
        line = state.plan.lines[state.index - 1]
        context["slips"] = feedback.accent_slips(state.plan.route, line, judged.attempt)
    return screen._replace(context=context | screen.context)


def _judged_attempt(turn: Turn[State, Event]) -> Event | None:
    """The attempt that led to this state, if this request holds it. A retry may hold other text."""
    event = turn.event
    if not (turn.state and event and event.action is Action.SUBMIT):
        return None
    if turn.is_repeat:
        return event if is_judged_alike(turn.state, event) else None
    return turn.accepted


def _uncounted_attempt(request: HttpRequest, turn: Turn[State, Event]) -> dict[str, Any]:
    attempt = request.POST.get("attempt", "")
    kept = {"attempt": attempt.replace("\0", ""), "attempt_mended": "\0" in attempt}
    if turn.is_repeat and turn.event and turn.event.action is Action.SUBMIT:
        cause = _(
            "Your earlier answer had already been judged, though its reply did not reach you. "
            "What you have just sent was not counted."
        )
        return kept | {"refusal": cause}
    return kept if turn.refusal else {}
