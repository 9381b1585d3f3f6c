"""A round as the session holds it."""

from dataclasses import replace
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
from game.shell.versions import Format

Saved = dict[str, Any]
LETTERS = {Kind.MATCH: "=", Kind.SUBSTITUTE: "~", Kind.INSERT: "+", Kind.MISSING: "-"}
KINDS = {letter: kind for kind, letter in LETTERS.items()}


def _name_the_parts(saved: list[Any]) -> Saved:
    route, study_ms, wait_s, reveal, *rest = saved
    route_parts = ("kind", "name", "sentences", "language", "ignore_punctuation")
    named = {
        "route": dict(zip(route_parts, route, strict=False)),
        "options": {"study_ms": study_ms, "wait_s": wait_s},
        "reveal": reveal and dict(zip(("sent_at", "phase", "seen_ms"), reveal, strict=True)),
        "extra_looks": 0,
    }
    if wait_s:
        return named | dict(zip(("first", "second", "sums_done", "sums_right"), rest, strict=True))
    return named | {"feedback": rest[0], "tallies": rest[1:]}


FORMAT = Format(_name_the_parts)


def dump(state: State) -> Saved:
    plan, route, reveal = state.plan, state.plan.route, state.reveal
    shared = {
        "route": vars(route) if route.kind == "own" else {"kind": route.kind, "name": route.name},
        "options": {"study_ms": plan.study_ms, "wait_s": plan.wait_s},
        "reveal": reveal
        and {"sent_at": int(reveal.sent_at), "phase": reveal.phase, "seen_ms": reveal.seen_ms},
        "extra_looks": state.extra_looks,
    }
    if isinstance(state, Later):
        sums = {"sums_done": state.sums_done, "sums_right": state.sums_right}
        return shared | {"first": state.first, "second": state.second} | sums
    feedback = "".join(LETTERS[kind] for kind in state.feedback)
    return shared | {"feedback": feedback, "tallies": [*state.done, state.current]}


def load(saved: Saved | list[Any]) -> State:
    """A list is what `dump` gave in version 1."""
    parts: Saved = FORMAT.upgrade(saved, 1) if isinstance(saved, list) else saved
    plan, shown = Plan(_route(parts["route"]), **parts["options"]), parts["reveal"]
    reveal = shown and Reveal(plan.study_ms, **shown | {"phase": Phase(shown["phase"])})
    if plan.wait_s:
        first, second = (tuple(map(Recall._make, parts[each])) for each in ("first", "second"))
        sums = parts["sums_done"], parts["sums_right"]
        return Later(plan, reveal, first, second, *sums, extra_looks=parts["extra_looks"])
    *done, current = (Tally(*each) for each in parts["tallies"])
    feedback = tuple(KINDS[letter] for letter in parts["feedback"])
    return Round(plan, reveal, feedback, tuple(done), current, extra_looks=parts["extra_looks"])


def _route(saved: Saved) -> Route:
    match saved["kind"]:
        case "classic":
            return routes.classic()
        case "daily":
            return routes.daily(date.fromisoformat(saved["name"]))
    return replace(Route(**saved), sentences=tuple(saved["sentences"]))
