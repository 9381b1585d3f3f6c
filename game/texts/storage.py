"""Turns a sitting's state into JSON, and back."""

from dataclasses import replace
from datetime import date
from typing import Any

from game.sentence import storage, upgrades
from game.sentence.round import Round
from game.sentence.steps import Step
from game.shell.versions import Format, only_adds
from game.texts.questions import Purpose, Question
from game.texts.sitting import Asker, State

PLAIN = ("is_shown", "zone", "has_daily", "moved_at", "seconds", "answers")


def _without_recitals(saved: dict[str, Any]) -> dict[str, Any]:
    """Up to version 2 a recital was questions. What is left of one is asked line by line."""
    questions: list[Any] = []
    for cards, purpose, *rest in saved["steps"]:
        is_recital = purpose == "recital"
        apart = [[[card], Purpose.CHOSEN, *rest] for card in cards]
        questions += apart if is_recital else [[cards, purpose, *rest]]
    is_begun = any(each[1] == "recital" for each in saved["steps"][:1])
    return saved | {"steps": questions, "round": None if is_begun else saved["round"]}


FORMAT = Format(only_adds, _without_recitals)  # Version 2 added tiles and gaps.


def dump(state: State) -> dict[str, Any]:
    return {name: getattr(state, name) for name in PLAIN} | {
        "steps": state.questions,  # Stored names never change.
        "round": state.round and [upgrades.FORMAT.version, storage.dump_play(state.round)],
        "day": state.day and state.day.isoformat(),
        "lines": state.lines,
        "missed": state.missed,
    }


def load(saved: dict[str, Any], ask: Asker) -> State:
    """If the current question's line has gone, the sitting waits for Start again."""
    state = State(
        questions=tuple(
            Question(tuple(cards), Purpose(purpose), Step(step), misses)
            for cards, purpose, step, misses in saved["steps"]
        ),
        day=saved["day"] and date.fromisoformat(saved["day"]),
        lines=tuple(saved["lines"]),
        missed=tuple(saved["missed"]),
        **{name: saved[name] for name in PLAIN},
    )
    if not (saved["round"] and (asked := ask(state.questions[0]))):
        return replace(state, is_shown=False)
    version, play = saved["round"]
    current = storage.load_play(asked.plan.route, upgrades.FORMAT.upgrade(play, version))
    assert isinstance(current, Round)
    return replace(state, round=replace(current, plan=asked.plan))
