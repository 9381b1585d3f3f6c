"""Chooses the template for a turn in play, and what goes into it."""

import math
from typing import Any

from game.sentence import feedback, summaries
from game.sentence.events import Action, Event
from game.sentence.later import CUE_WORDS, Later
from game.sentence.machines import State
from game.sentence.reveal import Phase, Reveal
from game.shell.turns import Turn

Screen = tuple[str, dict[str, Any]]


def screen(turn: Turn[State, Event], state: State) -> Screen:
    if state.is_complete:
        if isinstance(state, Later):
            return "later_result", summaries.of_later(state) | {"phase": "complete"}
        return "complete", summaries.of_round(state)
    route = state.plan.route
    context: dict[str, Any] = {
        "progress": f"Sentence {state.index + 1} of {state.total}",
        "done": str(state.index),
        "total": str(state.total),
        "language": route.language,
        "direction": route.direction(state.index),
    }
    if isinstance(state, Later):
        if state.reveal is None:
            return _after_first_pass(state, turn.now, context)
        context["progress"] = f"Now: sentence {state.index + 1} of {state.total}"
    else:
        context["points"] = str(state.points)
        if state.reveal is None:
            return "feedback", context | feedback.context(state, turn.accepted)
        context["was_match"] = turn.accepted and turn.accepted.action is Action.SUBMIT
    phase, shown = _reveal(turn, state.reveal, route.sentences[state.index])
    return phase, context | shown


def _reveal(turn: Turn[State, Event], reveal: Reveal, sentence: str) -> Screen:
    context: dict[str, Any] = {}
    if turn.accepted and reveal.phase is Phase.STUDY:
        context = {"sentence": sentence, "seen_ms": str(reveal.seen_ms)}
    else:
        # A refused attempt stays in its box, even if it overtook the notice that ended the reveal.
        event = turn.event
        notice = event.notice if event and event.action is Action.SUBMIT else None
        reveal, context["notice"] = reveal.as_found(notice, turn.now)
    if reveal.limit_ms:
        context |= _timer(reveal.left_ms, reveal.limit_ms)
    return reveal.phase.value, context


def _after_first_pass(state: Later, now: float, context: dict[str, Any]) -> Screen:
    if state.plan.wait_s and (left_ms := state.wait_left_ms(now)):
        timer = _timer(math.ceil(left_ms), 1000 * state.plan.wait_s)
        return "wait", context | timer | {"progress": "The wait", "sum": state.sum.text}
    cue = state.plan.route.written_words(state.index)[:CUE_WORDS]
    progress = f"Later: sentence {state.index + 1} of {state.total}"
    return "recall", context | {"progress": progress, "cue": " ".join(cue)}


def _timer(left_ms: float, limit_ms: int) -> dict[str, str]:
    return {
        "limit_ms": str(limit_ms),
        "left_ms": str(math.floor(left_ms)),
        "left_s": str(math.ceil(left_ms / 1000)),
        "left_share": f"{left_ms / limit_ms:.1%}",
    }
