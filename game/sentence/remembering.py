"""What the options cookie keeps for this game: the chosen study time, and best totals."""

import math

from django.http import HttpRequest, HttpResponse

from game.sentence.events import CLASSIC_STUDY_MS, STUDY_MS
from game.sentence.machines import State
from game.sentence.round import Round
from game.shell import cookies


def study_ms(request: HttpRequest) -> int | None:
    chosen: int | None = cookies.options(request).get("study_ms", CLASSIC_STUDY_MS)
    return chosen if chosen in STUDY_MS else CLASSIC_STUDY_MS


def study_ms_on_link(request: HttpRequest, linked_ms: int | None) -> int | None:
    """Someone who has chosen more time than usual needs it on a link too."""
    chosen = study_ms(request)
    needs_more = (chosen or math.inf) > max(CLASSIC_STUDY_MS, linked_ms or math.inf)
    return chosen if needs_more else linked_ms


def best(request: HttpRequest, state: Round) -> int | None:
    """The best total for rounds like this finished one, which counts if it may."""
    earlier: int | None = cookies.options(request).get("bests", {}).get(_key(state))
    return max(state.points, earlier or 0) if state.may_set_best else earlier


def keep_study_ms(request: HttpRequest, response: HttpResponse, chosen: int | None) -> None:
    cookies.remember(request, response, study_ms=chosen)


def keep_best(request: HttpRequest, response: HttpResponse, state: State | None) -> None:
    if isinstance(state, Round) and state.is_complete and state.may_set_best:
        bests = cookies.options(request).get("bests", {}) | {_key(state): best(request, state)}
        cookies.remember(request, response, bests=bests)


def _key(state: Round) -> str:
    return f"{state.plan.route.kind} {state.plan.study_ms or 'untimed'}"
