"""Chooses the template for a turn, and what goes into it."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.sentence import answers
from game.sentence.events import Action, Event, Plan
from game.sentence.marking import verdicts
from game.sentence.round import Round
from game.sentence.rules import State, earlier_summaries, is_judged_alike, leads_back
from game.sentence.screens import feedback, playing, ready, summary
from game.sentence.under_way import ROUND
from game.shell.stage import Screen, kept_answer
from game.shell.turns import Turn


def choose(
    request: HttpRequest, turn: Turn[State, Event], linked: Plan | None, offers_start: bool = False
) -> Screen:
    state = turn.state
    judged = _judged_answer(turn)
    here = _address(request, linked)
    earlier = earlier_summaries(state) if state else []
    if state is None or offers_start:
        screen = ready.screen(request, state, linked)
    elif asked_for := _summary_asked_for(request, earlier):
        screen = summary.screen(request, asked_for)
        screen.context["earlier_summary"] = asked_for
    elif state.is_complete:
        screen = summary.screen(request, state)
    else:
        screen = playing.screen(request, turn, state, judged, here)

    context: dict[str, Any] = {
        "here": here,
        "here_with": here + ("&" if "?" in here else "?"),  # For adding a parameter to.
        "earlier_steps": [each.plan.step for each in earlier],
        "leads_back": bool(state and leads_back(state)),
        "forgiven": [],
        "had_nul_removed": False,
    }
    if judged is None:
        context |= _uncounted_answer(request, turn)
    elif isinstance(state, Round) and not state.feedback and state.plan.route.forgives:
        route, line = state.plan.marked_by, state.judged_line
        answer = answers.as_sentence(state.plan, line, judged)
        context["forgiven"] = feedback.forgiven(route, verdicts.forgiven(route, line, answer))
        context["forgiven_direction"] = route.direction(line)
        context["only_accents"] = not route.rivals
    return screen._replace(context=context | screen.context)


def _summary_asked_for(request: HttpRequest, earlier: list[State]) -> State | None:
    """The summary of an earlier step can be read, at ?summary=1 and so on, without ending this."""
    numbered = {str(number): each for number, each in enumerate(earlier, 1)}
    return numbered.get(request.GET.get("summary", "")) if request.method != "POST" else None


def _address(request: HttpRequest, linked: Plan | None) -> str:
    """Return where the screen's form posts: this address, with no query but what names a list."""
    if linked and linked.route.is_list:
        query = {name: request.GET[name] for name in ("route", ROUND) if name in request.GET}
        return f"{request.path}?{urlencode(query)}"
    return request.path


def _judged_answer(turn: Turn[State, Event]) -> Event | None:
    """Return the answer that led to this state, if this request holds it."""
    event = turn.event
    if not (turn.state and event and event.action is Action.SUBMIT):
        return None
    if turn.is_repeat:  # The player may have edited the text before trying again.
        return event if is_judged_alike(turn.state, event) else None
    return turn.accepted


def _uncounted_answer(request: HttpRequest, turn: Turn[State, Event]) -> dict[str, Any]:
    context = kept_answer(request)
    if turn.is_repeat and turn.event and turn.event.action is Action.SUBMIT:
        cause = _(
            "Your earlier answer had already been judged, though its reply did not reach you. "
            "What you have just sent was not counted."
        )
        if isinstance(turn.state, Round) and not turn.state.feedback:
            cause = _("Your first answer was right, though its reply did not reach you.")
        return context | {"refusal": cause}
    return context if turn.refusal else {}
