"""What the options cookie keeps for this game: the study time, best totals, and Dailies."""

import math
from datetime import date
from typing import Any, NamedTuple

from django.http import HttpRequest

from game.sentence.events import CLASSIC_STUDY_MS, STUDY_MS, Plan
from game.sentence.round import Round, Tally
from game.sentence.routes import Route
from game.sentence.rules import State
from game.shell import cookies, sharing, streaks
from game.shell.today import today


class Daily(NamedTuple):
    """The result of a date's first finished Daily, as it is shared."""

    day: str
    ended_at: int
    first_time: int
    words: int
    squares: str
    study_ms: int | None
    is_restarted: bool = False


def remembered_study_ms(request: HttpRequest) -> int | None:
    chosen: int | None = cookies.read_options(request).get("study_ms", CLASSIC_STUDY_MS)
    return chosen if chosen in STUDY_MS else CLASSIC_STUDY_MS


def study_ms_on_link(request: HttpRequest, linked_ms: int | None) -> int | None:
    """Someone who has chosen more time than usual needs it on a link too."""
    chosen = remembered_study_ms(request)
    needs_more = (chosen or math.inf) > max(CLASSIC_STUDY_MS, linked_ms or math.inf)
    return chosen if needs_more else linked_ms


def is_restart(request: HttpRequest, route: Route) -> bool:
    """Whether this Daily has been begun before, and not yet finished."""
    options = cookies.read_options(request)
    if route.kind != "daily" or options.get("daily_begun") != route.name:
        return False
    return not streaks.includes(options.get("streak", []), date.fromisoformat(route.name))


def laps(request: HttpRequest, route: Route) -> int:
    """How many rounds of tiles or gaps have been begun, if this was the last list to have any."""
    count: int = cookies.read_options(request).get("laps", {}).get(route.name, 0)
    return count


def changes_at_start(request: HttpRequest, plan: Plan, linked: Plan | None) -> dict[str, Any]:
    """Return what the cookie should remember of a Start."""
    changes: dict[str, Any] = {"study_ms": plan.study_ms}
    if plan.route.kind == "daily":
        changes["daily_begun"] = plan.route.name
    if linked and linked.route.is_list:
        # A link's own study time is its maker's choice, and not the player's.
        is_as_offered = plan.study_ms == study_ms_on_link(request, linked.study_ms)
        changes = {} if is_as_offered else changes
    if not plan.step.is_typed_whole:
        changes["laps"] = {plan.route.name: plan.lap + 1}
    return changes


class Records:
    """The cookie's bests and Dailies, with `state` counted in if it has finished.

    Counting a round twice changes nothing, so a reload makes up for a lost last reply.
    """

    def __init__(self, request: HttpRequest, state: State | None) -> None:
        self.request = request
        self.in_cookie = cookies.read_options(request)
        self.changes: dict[str, Any] = {}  # For the view to write to the cookie.
        self.is_repeat = False  # The round is a Daily whose date had been played already.
        if isinstance(state, Round) and state.is_complete:
            self._count(state)

    def best(self, kind: str, study_ms: int | None) -> int | None:
        best: int | None = self._get("bests", {}).get(_key(kind, study_ms))
        return best

    def daily(self, day: str) -> Daily | None:
        saved = self._get("daily", None)
        latest = Daily(*saved) if saved else None
        return latest if latest and latest.day == day else None

    @property
    def streak(self) -> int:
        return streaks.length(self._get("streak", []), today(self.request))

    def _get(self, name: str, default: Any) -> Any:
        return (self.in_cookie | self.changes).get(name, default)

    def _count(self, state: Round) -> None:
        plan = state.plan
        if plan.route.kind == "daily" and state.is_usual:
            self._count_daily(state, plan.route.name)
        if state.may_set_best and not self.is_repeat:
            best = max(state.points, self.best(plan.route.kind, plan.study_ms) or 0)
            key = _key(plan.route.kind, plan.study_ms)
            self.changes["bests"] = self._get("bests", {}) | {key: best}

    def _count_daily(self, state: Round, day: str) -> None:
        spans, first = self._get("streak", []), self.daily(day)
        if streaks.includes(spans, date.fromisoformat(day)):
            self.is_repeat = not (first and first.ended_at == state.ended_at)
            return
        squares = "".join(_square(tally) for tally in state.done)
        plan, score = state.plan, (state.first_time, state.words)
        self.changes["daily"] = Daily(
            day, state.ended_at, *score, squares, plan.study_ms, plan.is_restarted
        )
        self.changes["streak"] = streaks.plus(spans, date.fromisoformat(day))


def _square(tally: Tally) -> str:
    if tally.skipped:
        return sharing.SKIPPED
    return sharing.NOT_AT_FIRST if tally.wrong_tries else sharing.RIGHT


def _key(kind: str, study_ms: int | None) -> str:
    return f"{kind} {study_ms or 'untimed'}"
