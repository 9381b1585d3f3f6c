"""A round as the session holds it. The version is the shell's SLOT_VERSION."""

from datetime import date
from typing import Any

from game.sentence import routes
from game.sentence.align import Kind
from game.sentence.events import Plan
from game.sentence.later import Later, Recall
from game.sentence.machines import State
from game.sentence.reveal import Phase, Reveal
from game.sentence.round import Round, Tally
from game.sentence.routes import Route

LETTERS = {Kind.MATCH: "=", Kind.SUBSTITUTE: "~", Kind.INSERT: "+", Kind.MISSING: "-"}
KINDS = {letter: kind for kind, letter in LETTERS.items()}


def dump(state: State) -> list[Any]:
    plan, route, reveal = state.plan, state.plan.route, state.reveal
    own = [route.sentences, route.language, route.ignore_punctuation] if route.kind == "own" else []
    shared = [
        [route.kind, route.name, *own],
        plan.study_ms,
        plan.wait_s,
        reveal and [int(reveal.sent_at), reveal.phase, reveal.seen_ms],
    ]
    if isinstance(state, Later):
        return [*shared, state.first, state.second, state.sums_done, state.sums_right]
    return [*shared, "".join(LETTERS[kind] for kind in state.feedback), *state.done, state.current]


def load(saved: list[Any]) -> State:
    route, study_ms, wait_s, shown, *rest = saved
    plan = Plan(_route(*route), study_ms, wait_s)
    reveal = shown and Reveal(study_ms, shown[0], Phase(shown[1]), shown[2])
    if wait_s:
        first, second = (tuple(map(Recall._make, each)) for each in rest[:2])
        return Later(plan, reveal, first, second, *rest[2:])
    *done, current = map(Tally._make, rest[1:])
    return Round(plan, reveal, tuple(KINDS[letter] for letter in rest[0]), tuple(done), current)


def _route(kind: str, name: str, *own: Any) -> Route:
    if kind == "own":
        return Route("own", tuple(own[0]), name, *own[1:])
    return routes.daily(date.fromisoformat(name)) if kind == "daily" else routes.classic()
