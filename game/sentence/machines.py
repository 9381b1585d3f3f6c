"""The rules of the sentence game: `advance` gives the state after any event.

A state is None on the start page, a `Round` (round.py), or a `Later` (later.py) in now and later.
A phase is not stored: it follows from the state. An event that does not fit its phase is refused.

| Phase           | Event                     | Leads to                                | File     |
|-----------------|---------------------------|-----------------------------------------|----------|
| ready           | start                     | study, or recall if the cue is partial  | here     |
| any             | start, with `replaces`    | the same, in place of the saved round   | here     |
| study           | hide or timeout           | hold if there is one, or else recall    | here     |
| study           | pause                     | paused                                  | here     |
| study (timed)   | again, after a reload     | study, with all its time: an extra look | here     |
| paused          | resume                    | study, with the time that was left      | here     |
| hold            | none: its time runs out   | recall                                  |          |
| recall          | submit (right)            | the next sentence, or complete          | round.py |
| recall          | submit (wrong) or give-up | feedback                                | round.py |
| feedback        | continue                  | study, of the same sentence             | round.py |
| feedback        | skip, if `can_skip`       | the next sentence, or complete          | round.py |
| recall (now)    | submit or give-up         | the next sentence, or wait              | later.py |
| wait            | yes or no                 | wait, with the next sum                 | later.py |
| wait            | none: its time runs out   | recall (later)                          |          |
| recall (later)  | submit or give-up         | the next cue, or complete               | later.py |
| complete        | practise                  | a round of the missed sentences         | here     |
| complete        | step-down                 | a round of all, with a smaller cue      | here     |
| any in practice | back                      | the summary that the practice came from | here     |
| any but ready   | restart                   | ready                                   | here     |

Hide, timeout and pause are notices. The page has already covered the sentence when it sends one,
and Submit and Resume repeat it, so those two also work while the server is still in study.
"""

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
    """Return the state after `event`, or raise Refused. `now` is in ms since the epoch."""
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
    """Whether this attempt gets the same marks as the last one.

    Attempts are never stored, so this is the only way to tell that a retry holds the same text.
    """
    try:
        attempt = checked_attempt(event)
    except Refused:
        return False
    if isinstance(state, Later):
        return later.is_judged_alike(state, attempt)
    return round.is_judged_alike(state, attempt)


def practised_from(state: State) -> State | None:
    """Return the finished round whose missed sentences are being practised, if any."""
    return state.practised if isinstance(state, Round) else None
