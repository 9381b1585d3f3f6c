"""The moves that both ways of playing share: Start, the reveal's, a summary's, and Restart."""

from dataclasses import replace

from game.sentence import later, round
from game.sentence.events import Action, Event, checked_attempt
from game.sentence.later import Later
from game.sentence.reveal import WRONG_PHASE
from game.sentence.round import Round
from game.shell.refusal import Refused
from game.shell.words import gettext as _

State = Round | Later


def advance(state: State | None, event: Event, now: float) -> State | None:
    """The state after `event`, where None is the ready phase."""
    if event.action is Action.START and event.plan and (state is None or event.replaces):
        return later.begin(event.plan, now) if event.plan.wait_s else round.begin(event.plan, now)
    if state is None:
        raise Refused(_(WRONG_PHASE))
    match event.action:
        case Action.RESTART:
            return None
        case Action.NOTICE if state.reveal and event.notice:
            return replace(state, reveal=state.reveal.cover(event.notice, now))
        case Action.RESUME if state.reveal:
            return replace(state, reveal=state.reveal.resume(event.notice, now))
        case Action.AGAIN if state.reveal and state.reveal.is_unreported:
            return replace(state, reveal=state.plan.look(now), extra_looks=state.extra_looks + 1)
        case Action.PRACTISE if state.is_complete and state.missed:
            plan = replace(state.plan, wait_s=None, only=state.missed, day=event.day)
            return replace(round.begin(plan, now), practised=practised_from(state) or state)
        case Action.STEP_DOWN if state.is_complete and (cue := state.plan.next_cue):
            plan = replace(state.plan, wait_s=None, cue=cue, only=(), day=event.day)
            return round.begin(plan, now)
        case Action.BACK if earlier := practised_from(state):
            return earlier
    if isinstance(state, Later):
        return later.advance(state, event, now)
    return round.advance(state, event, now)


def is_judged_alike(state: State, event: Event) -> bool:
    """Whether an attempt would fare as the last one did, whose words are never kept."""
    try:
        attempt = checked_attempt(event)
    except Refused:
        return False
    if isinstance(state, Later):
        return later.is_judged_alike(state, attempt)
    return round.is_judged_alike(state, attempt)


def practised_from(state: State) -> State | None:
    return state.practised if isinstance(state, Round) else None
