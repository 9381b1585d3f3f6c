"""Turns a round into JSON for the session, and back."""

from collections.abc import Sequence
from dataclasses import fields, replace
from datetime import date
from typing import Any

from game.sentence import routes
from game.sentence.align import Kind
from game.sentence.events import Plan
from game.sentence.later import Later, Recall
from game.sentence.look import Look, Phase
from game.sentence.round import Round, Tally
from game.sentence.routes import Route
from game.sentence.rules import State
from game.sentence.steps import Step

Saved = dict[str, Any]
LETTERS = {Kind.MATCH: "=", Kind.SUBSTITUTE: "~", Kind.INSERT: "+", Kind.MISSING: "-"}
STORED_AS = {"step": "cue"}  # Stored names never change. A look is stored as "reveal", too.
KINDS = {letter: kind for kind, letter in LETTERS.items()}


def dump(state: State) -> Saved:
    return {"route": _dump_route(state.plan.route)} | dump_play(state)


def load(saved: Saved) -> State:
    return load_play(_load_route(saved["route"]), saved)


def dump_plan(plan: Plan) -> Saved:
    return {"route": _dump_route(plan.route), "options": _fields(plan, but="route")}


def load_plan(saved: Saved) -> Plan:
    return _load_options(_load_route(saved["route"]), saved["options"])


def _dump_route(route: Route) -> Saved:
    return routes.as_json(route) if route.is_list else {"kind": route.kind, "name": route.name}


def dump_play(state: State) -> Saved:
    """Leave the route out, for whoever keeps it elsewhere."""
    shared = {
        "options": _fields(state.plan, but="route"),
        "reveal": state.look and _fields(state.look, but="limit_ms"),
        "extra_looks": state.extra_looks,
    }
    if isinstance(state, Later):
        sums = {"sums_done": state.sums_done, "sums_right": state.sums_right}
        return shared | {"first": _brief(state.first), "second": _brief(state.second)} | sums
    return shared | {
        "feedback": "".join(LETTERS[kind] for kind in state.feedback),
        "mistakes": state.mistakes,
        "wording": state.wording,
        "tallies": _brief([*state.done, state.current]),
        "practised": state.practised and dump_play(state.practised),
        "ended_at": state.ended_at,
    }


def _brief(records: Sequence[Tally] | Sequence[Recall]) -> list[list[Any]]:
    """Leave off the last fields of each record, as far as they have their defaults."""
    found = []
    for record in records:
        values = list(record)
        for name in reversed(record._field_defaults):
            if values[-1] != record._field_defaults[name]:
                break
            values.pop()
        found.append(values)
    return found


def _fields(value: Plan | Look, but: str) -> Saved:
    """Return the fields that differ from their defaults."""
    return {
        STORED_AS.get(field.name, field.name): getattr(value, field.name)
        for field in fields(value)
        if field.name != but and getattr(value, field.name) != field.default
    }


def _load_options(route: Route, saved: Saved) -> Plan:
    options = dict(saved)
    step, only = Step(options.pop("cue", Step.WHOLE)), tuple(options.pop("only", ()))
    return Plan(route, step=step, only=only, asked=tuple(options.pop("asked", ())), **options)


def load_play(route: Route, saved: Saved) -> State:
    plan = _load_options(route, saved["options"])
    look = None
    if saved["reveal"]:
        look = Look(plan.study_ms, **saved["reveal"])
        look = replace(look, phase=Phase(look.phase))
    if plan.wait_s:
        return Later(
            plan,
            look,
            first=tuple(Recall(*each) for each in saved["first"]),
            second=tuple(Recall(*each) for each in saved["second"]),
            sums_done=saved["sums_done"],
            sums_right=saved["sums_right"],
            extra_looks=saved["extra_looks"],
        )
    *done, current = (Tally(*each) for each in saved["tallies"])
    return Round(
        plan,
        look,
        feedback=tuple(KINDS[letter] for letter in saved["feedback"]),
        done=tuple(done),
        current=current,
        extra_looks=saved["extra_looks"],
        practised=load_play(route, saved["practised"]) if saved["practised"] else None,
        ended_at=saved.get("ended_at", 0),
        mistakes=saved.get("mistakes", ""),
        wording=saved.get("wording", ""),
    )


def _load_route(saved: Saved) -> Route:
    match saved["kind"]:
        case "classic":
            return routes.classic()
        case "daily":
            return routes.daily(date.fromisoformat(saved["name"]))
    return routes.from_json(saved)
