"""The moves that both ways of playing share: Start, the reveal's, and Restart."""

from dataclasses import replace

from game.sentence import later, round
from game.sentence.events import Action, Event, typed_words
from game.sentence.later import Later
from game.sentence.reveal import WRONG_PHASE, Reveal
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
            reveal = Reveal(state.plan.study_ms, now)
            return replace(state, reveal=reveal, extra_looks=state.extra_looks + 1)
    if isinstance(state, Later):
        return later.advance(state, event, now)
    return round.advance(state, event, now)


def is_judged_alike(state: State, event: Event) -> bool:
    """Whether an attempt would fare as the last one did, whose words are never kept."""
    try:
        typed = typed_words(event, state.plan.route)
    except Refused:
        return False
    if isinstance(state, Later):
        return later.is_judged_alike(state, typed)
    return round.is_judged_alike(state, typed)
