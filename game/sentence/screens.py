"""Chooses the template for a turn, and what goes into it."""

import math
from typing import Any

from game.sentence import feedback
from game.sentence.events import Action, Event
from game.sentence.reveal import Phase, Reveal
from game.sentence.round import Round
from game.shell.turns import Turn

Screen = tuple[str, dict[str, Any]]


def screen(turn: Turn[Round, Event]) -> Screen:
    state = turn.state
    if state is None:
        return "ready", {}
    if state.is_complete:
        return "complete", _summary(state)
    context = _progress(state) | {"points": state.points}
    if state.reveal is None:
        return "feedback", context | feedback.context(state, turn.accepted)
    phase, shown = _reveal(turn, state.reveal, state.plan.route.sentences[state.index])
    was_match = turn.accepted is not None and turn.accepted.action is Action.SUBMIT
    return phase, context | shown | {"was_match": was_match}


def _progress(state: Round) -> dict[str, Any]:
    total = len(state.plan.route.sentences)
    return {
        "progress": f"Sentence {state.index + 1} of {total}",
        "done": state.index,
        "total": total,
    }


def _reveal(turn: Turn[Round, Event], reveal: Reveal, sentence: str) -> Screen:
    context: dict[str, Any] = {}
    if turn.accepted and reveal.phase is Phase.STUDY:
        context = {"sentence": sentence, "seen_ms": reveal.seen_ms}
    else:
        # A refused attempt stays in its box, even if it overtook the notice that ended the reveal.
        event = turn.event
        notice = event.notice if event and event.action is Action.SUBMIT else None
        reveal, context["notice"] = reveal.as_found(notice, turn.now)
    if reveal.limit_ms:
        context |= {
            "limit_ms": reveal.limit_ms,
            "left_ms": math.floor(reveal.left_ms),
            "left_s": math.ceil(reveal.left_ms / 1000),
            "left_share": f"{reveal.left_ms / reveal.limit_ms:.1%}",
        }
    return reveal.phase.value, context


def _summary(state: Round) -> dict[str, Any]:
    rows = [
        {
            "text": text,
            "words": [(word, tally.slips >> i & 1) for i, word in enumerate(text.split(" "))],
            "tries": tally.mismatches + 1,
            "tally": tally,
        }
        for text, tally in zip(state.plan.route.sentences, state.done, strict=True)
    ]
    return {
        "rows": rows,
        "completed": len(rows),
        "mismatches": state.mismatches,
        "edits": sum(tally.edits for tally in state.done),
        "points": state.points,
    }
