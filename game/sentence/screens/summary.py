"""The screen at the end of a round."""

from datetime import date

from django.http import HttpRequest

from game.sentence import remembering, summaries
from game.sentence.later import Later
from game.sentence.machines import State
from game.shell.stage import Screen
from game.shell.today import today


def screen(request: HttpRequest, state: State) -> Screen:
    day = {"day": date.fromisoformat(state.plan.day) if state.plan.day else today(request)}
    if isinstance(state, Later):
        return Screen("complete", "sentence/later_result.html", summaries.of_later(state) | day)
    best = remembering.best(request, state) if state.is_usual else None
    context = summaries.of_round(state) | day | {"best": best, "is_usual": state.is_usual}
    return Screen("complete", "sentence/complete.html", context)
