"""The screen at the end of a round."""

from django.http import HttpRequest

from game.sentence import remembering, summaries
from game.sentence.later import Later
from game.sentence.machines import State
from game.shell.stage import Screen


def screen(request: HttpRequest, state: State) -> Screen:
    if isinstance(state, Later):
        return Screen("complete", "sentence/later_result.html", summaries.of_later(state))
    best = None if state.plan.route.kind == "own" else remembering.best(request, state)
    return Screen("complete", "sentence/complete.html", summaries.of_round(state) | {"best": best})
