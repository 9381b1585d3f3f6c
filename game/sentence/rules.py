"""The rules of the sentence game: `advance` gives the state after any event.

A state is None on the start page, a `Round` (round.py), or a `Later` (later.py) in now and later.
A phase is not stored: it follows from the state. An event that does not fit its phase is refused.

| Phase           | Event                     | Leads to                                | File     |
|-----------------|---------------------------|-----------------------------------------|----------|
| ready           | start                     | study, or recall at a harder step       | here     |
| any             | start, with `replaces`    | the same, in place of the saved round   | here     |
| study           | hide or timeout           | hold if there is one, or else recall    | here     |
| study           | pause                     | paused                                  | here     |
| study (timed)   | again, after a reload     | study, with all its time: an extra look | here     |
| paused, recall  | again, after `stale_at`   | the same                                | here     |
| paused          | resume                    | study, with the time that was left      | here     |
| hold            | none: its time runs out   | recall                                  |          |
| recall (tiles)  | tap                       | the same state, which is not saved      | round.py |
| recall          | submit (right)            | the next sentence, or complete          | round.py |
| recall          | submit (wrong) or give-up | feedback                                | round.py |
| feedback        | continue                  | study, of the same sentence             | round.py |
| feedback        | skip, if `can_skip`       | the next sentence, or complete          | round.py |
| feedback        | claim, if `can_claim`     | the next sentence, or complete          | round.py |
| recall (now)    | submit or give-up         | the next sentence, or wait              | later.py |
| wait            | yes or no                 | wait, with the next sum                 | later.py |
| wait            | none: its time runs out   | recall (later)                          |          |
| recall (later)  | submit or give-up         | the next cue, or complete               | later.py |
| complete        | practise                  | a round of the missed sentences         | here     |
| complete        | step-down                 | a round of all, at a harder step        | here     |
| if `leads_back` | back or restart           | the summary that this round came from   | here     |
| any other       | restart                   | ready                                   | here     |

Hide, timeout and pause each send a timing, once the page has already covered the sentence.
Submit and Resume repeat it, so those two also work while the server is still in study.
"""

import math
from dataclasses import replace

from game.sentence import later, round
from game.sentence.events import Action, Event, checked_answer
from game.sentence.later import Later
from game.sentence.look import WRONG_PHASE, Phase
from game.sentence.round import Round
from game.shell.refusal import Refused
from game.shell.words import gettext as _

State = Round | Later
IDLE_MS = 10 * 60_000


def advance(state: State | None, event: Event, now: float) -> State | None:
    """Return the state after `event`, or raise Refused. `now` is in ms since the epoch."""
    if event.action is Action.START and event.plan and (state is None or event.replaces):
        return later.begin(event.plan, now) if event.plan.wait_s else round.begin(event.plan, now)
    if state is None:
        raise Refused(_(WRONG_PHASE))
    match event.action:
        case Action.RESTART | Action.BACK if leads_back(state) and not event.replaces:
            return practised_from(state)
        case Action.RESTART:
            return None
        case Action.TIMING if state.look and event.timing:
            return replace(state, look=state.look.cover(event.timing, now))
        case Action.RESUME if state.look:
            return replace(state, look=state.look.resume(event.timing, now))
        case Action.AGAIN if state.look and (state.look.is_unreported or now >= stale_at(state)):
            return replace(state, look=state.plan.new_look(now), extra_looks=state.extra_looks + 1)
        case Action.PRACTISE if state.is_complete and state.missed:
            plan = replace(state.plan, wait_s=None, only=state.missed, day=event.day)
            return replace(round.begin(plan, now), practised=_full_summary(state))
        case Action.NEXT_STEP if state.is_complete and (step := state.plan.step.harder):
            plan = replace(state.plan, wait_s=None, step=step, only=(), asked=(), day=event.day)
            return replace(round.begin(plan, now), practised=_full_summary(state))
    if isinstance(state, Later):
        return later.advance(state, event, now)
    return round.advance(state, event, now)


def stale_at(state: State) -> float:
    """When an untried sentence may be shown afresh, since its timed look may have gone unseen."""
    look = state.look
    is_tried = isinstance(state, Round) and state.current.wrong_tries > 0
    if look is None or look.limit_ms is None or is_tried:
        return math.inf
    if not state.plan.begins_with_look(state.line):
        return math.inf
    if look.phase is Phase.PAUSED and not look.seen_ms:
        return math.inf  # Resume gives all the time anyway.
    return look.sent_at + IDLE_MS


def is_judged_alike(state: State, event: Event) -> bool:
    """Whether this answer gets the same marks as the last one.

    Answers are never stored, so this is the only way to tell that a retry holds the same text.
    """
    try:
        if isinstance(state, Later):
            return later.is_judged_alike(state, checked_answer(event))
        return round.is_judged_alike(state, event)
    except Refused:
        return False


def practised_from(state: State) -> State | None:
    """Return the finished round that this practice, or this step, was begun from."""
    return state.practised if isinstance(state, Round) else None


def leads_back(state: State) -> bool:
    """Whether leaving this round returns to an earlier summary. A finished step is not left so."""
    return practised_from(state) is not None and bool(state.plan.only or not state.is_complete)


def earlier_summaries(state: State) -> list[State]:
    """Return the finished rounds that led to this one, from the first."""
    earlier = practised_from(state)
    return [*earlier_summaries(earlier), earlier] if earlier else []


def _full_summary(finished: State) -> State:
    earlier = practised_from(finished)
    return earlier if earlier and finished.plan.only else finished
