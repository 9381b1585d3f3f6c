"""The screens between Start and the summary."""

import math
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.sentence import summaries
from game.sentence.events import Action, Event
from game.sentence.later import Later
from game.sentence.look import Cover, Look, Phase, Timing
from game.sentence.marking import after_cue
from game.sentence.round import Round
from game.sentence.routes import Route
from game.sentence.rules import State, stale_at
from game.sentence.screens import cues, feedback, pieces
from game.shell.errors import wants_fragment
from game.shell.headers import style_nonce
from game.shell.stage import Screen
from game.shell.turns import Turn

Shown = tuple[str, dict[str, Any]]  # A phase, and its part of the context.


def screen(
    request: HttpRequest, turn: Turn[State, Event], state: State, judged: Event | None, here: str
) -> Screen:
    route, step = state.plan.route, state.plan.step
    place = {"number": state.index + 1, "total": state.total}
    context: dict[str, Any] = {
        "progress": _("Sentence %(number)d of %(total)d") % place,
        "done": state.index,
        "total": state.total,
        "language": route.language,
        "direction": route.direction(state.line),
        "forgives_more": route.is_list,
        "recall_panel": f"sentence/{'recall' if step.is_typed_whole else step}_panel.html",
        "has_pieces": not step.is_typed_whole,
        "is_practice": bool(state.plan.only),
        "restart_is_marked": route.kind == "daily",
        "timing": None,
        "hold_ms": 0,
        "daily": _daily_name(request, route),
    }
    if isinstance(state, Later):
        context["progress"] = _("Now: sentence %(number)d of %(total)d") % place
    else:
        context |= {"points": state.points, "most_points": state.most_points}
        context |= {"was_match": bool(judged), "in_a_row": state.in_a_row}

    if state.look:
        is_edited_retry = turn.is_repeat and request.POST.get("event") == "submit" and not judged
        text = route.shown(state.line)
        phase, shown = _look(request, turn, state.look, text, must_wait=is_edited_retry)
        shown |= _idle(stale_at(state) - turn.now, phase)
    elif isinstance(state, Later):
        phase, shown = _after_first_pass(state, turn.now, place)
    else:
        phase, shown = "feedback", feedback.context(state, judged)

    if phase not in ("feedback", "wait"):
        context |= cues.context(state.plan, state.line)
        if isinstance(state, Round) and not step.is_typed_whole:
            context |= pieces.context(request, turn, state)
    if not wants_fragment(request):
        context |= _without_script(request, turn, here, phase, shown)
    template = "covered" if phase in ("paused", "hold", "recall") else phase
    return Screen(phase, f"sentence/{template}.html", context | shown)


def _daily_name(request: HttpRequest, route: Route) -> str:
    """Someone who comes back to a Daily is told which day's it is."""
    is_return = route.kind == "daily" and request.method != "POST"
    return summaries.route_name(route) if is_return else ""


def _without_script(
    request: HttpRequest, turn: Turn[State, Event], here: str, phase: str, shown: dict[str, Any]
) -> dict[str, Any]:
    """Without JavaScript, CSS hides the sentence on time, and a refresh brings the next phase."""
    ms = shown.get("hold_ms" if phase == "hold" else "left_ms")
    if phase in ("paused", "recall") or ms is None:
        return {}
    address = here
    if phase == "study" or (phase == "hold" and not shown["is_guess"]):
        # The refresh names the move. That is how the server learns that the sentence was seen.
        separator = "&" if "?" in here else "?"
        address = f"{here}{separator}shown={turn.position.moves}"
    return {
        "refresh": f"{math.ceil(ms / 1000)}; url={address}",
        "nonce": style_nonce(request) if phase == "study" else "",
    }


def _look(
    request: HttpRequest, turn: Turn[State, Event], look: Look, text: str, must_wait: bool
) -> Shown:
    """The sentence is sent only in reply to the move that reveals it. Otherwise it is covered.

    With `must_wait` it arrives paused with all its time, so that a message can be read first.
    """
    context: dict[str, Any] = {"seen_ms": look.seen_ms}
    move = turn.accepted
    is_arriving = move and move.action is not Action.TAP and look.phase is Phase.STUDY
    if is_arriving and must_wait:
        context["timing"] = Timing(Cover.PAUSE, look.seen_ms)
        found = look.cover(context["timing"], turn.now)
    elif is_arriving:
        found = look
        context["sentence"] = text
    else:
        reported = _reported(request, turn, look)
        found, context["timing"] = look.as_found(reported, turn.now)
        is_reported = context["timing"] is reported
        context["is_guess"] = look.is_unreported and not is_reported
    if found.limit_ms:
        context |= _timer(found.left_ms, found.limit_ms)
    if hold_ms := math.ceil(found.hold_left_ms(turn.now)):
        context |= {"hold_ms": hold_ms, "hold_s": math.ceil(hold_ms / 1000)}
    is_holding = hold_ms and found.phase is Phase.RECALL
    return ("hold" if is_holding else found.phase.value), context


def _idle(fresh_for_ms: float, phase: str) -> dict[str, Any]:
    """Offer a fresh look now, or tell the page when to ask for the offer."""
    if fresh_for_ms <= 0:
        return {"is_stale": phase != "study"}
    return {"stale_in_ms": math.ceil(fresh_for_ms)} if math.isfinite(fresh_for_ms) else {}


def _reported(request: HttpRequest, turn: Turn[State, Event], look: Look) -> Timing | None:
    """Return any timing that came with this request but has not been saved."""
    if turn.event and turn.event.action in (Action.SUBMIT, Action.TAP) and not turn.is_repeat:
        # A refused answer must stay in its box, even if its Hide has not arrived yet.
        return turn.event.timing
    if look.limit_ms and request.GET.get("shown") == str(turn.position.moves):
        return Timing(Cover.TIMEOUT, look.limit_ms)
    return None


def _after_first_pass(state: Later, now: float, place: dict[str, int]) -> Shown:
    if state.plan.wait_s and (left_ms := state.wait_left_ms(now)):
        timer = _timer(math.ceil(left_ms), 1000 * state.plan.wait_s)
        return "wait", timer | {"progress": _("The wait"), "sum": state.sum.text}
    cue = after_cue.cue(state.plan.route, state.line)
    progress = _("Later: sentence %(number)d of %(total)d") % place
    return "recall", {"progress": progress, "cue": f"{cue.strip()} …", "cue_kind": "opening"}


def _timer(left_ms: float, limit_ms: int) -> dict[str, Any]:
    return {
        "limit_ms": limit_ms,
        "left_ms": math.floor(left_ms),
        "left_s": math.ceil(left_ms / 1000),
        "left_share": f"{left_ms / limit_ms:.1%}",
    }
