"""A round as the session holds it. The version is the shell's SLOT_VERSION."""

from typing import Any

from game.sentence import routes
from game.sentence.align import Kind
from game.sentence.events import Plan
from game.sentence.reveal import Phase, Reveal
from game.sentence.round import Round, Tally

LETTERS = {Kind.MATCH: "=", Kind.SUBSTITUTE: "~", Kind.INSERT: "+", Kind.MISSING: "-"}
KINDS = {letter: kind for kind, letter in LETTERS.items()}


def dump(state: Round) -> dict[str, Any]:
    reveal = state.reveal
    return {
        "study": state.plan.study_ms,
        "reveal": reveal and [round(reveal.sent_at), reveal.phase, reveal.seen_ms],
        "feedback": "".join(LETTERS[kind] for kind in state.feedback),
        "tallies": [*state.done, state.current],
    }


def load(saved: dict[str, Any]) -> Round:
    plan = Plan(routes.classic(), saved["study"])
    reveal = None
    if saved["reveal"]:
        sent_at, phase, seen_ms = saved["reveal"]
        reveal = Reveal(plan.study_ms, sent_at, Phase(phase), seen_ms)
    *done, current = (Tally(*tally) for tally in saved["tallies"])
    feedback = tuple(KINDS[letter] for letter in saved["feedback"])
    return Round(plan, reveal, feedback, tuple(done), current)
