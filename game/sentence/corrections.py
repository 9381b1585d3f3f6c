"""Carries a round over to a list that its teacher has changed, or whose claim they have decided."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from game.sentence import gaps
from game.sentence.events import Plan
from game.sentence.later import SENTENCES, Later, Recall
from game.sentence.look import Look, Phase
from game.sentence.marking import verdicts
from game.sentence.marking.misses import Misses, shared_words
from game.sentence.round import Claimed, Round, Tally, opening, without_feedback
from game.sentence.routes import BY_LINE, Route
from game.sentence.rules import State

T = TypeVar("T")


def with_line(route: Route, line: int, text: str, hint: str, answers: tuple[str, ...]) -> Route:
    places = range(len(route.sentences))
    hints = _put(tuple(map(route.hint, places)), line, hint)
    further = _put(tuple(map(route.further_answers, places)), line, answers)
    return replace(
        route,
        sentences=_put(route.sentences, line, text),
        hints=hints if any(hints) else (),
        answers=further if any(further) else (),
        gaps=route.gaps and _put(route.gaps, line, 0),
    )


def changed(plan: Plan, new: Route, line: int) -> Plan:
    """Return the plan under a list in which one line differs. Its gaps go with their words."""
    old, asked = plan.route, plan.asked
    if old.gaps:
        new = replace(new, gaps=_put(old.gaps, line, gaps.kept(old.gaps[line], old, new, line)))
    if asked:
        asked = _put(asked, line, gaps.kept(asked[line], old, new, line) or gaps.choose(new, line))
    return replace(plan, route=new, asked=asked)


def without_repeats(route: Route, line: int) -> Route:
    """Drop each further answer that the line, or an answer before it, has made right already."""
    text, hint, kept = route.sentences[line], route.hint(line), tuple[str, ...]()
    for answer in route.further_answers(line):
        if not _takes(with_line(route, line, text, hint, kept), line, answer):
            kept += (answer,)
    return with_line(route, line, text, hint, kept)


def without_line(plan: Plan, line: int) -> Plan:
    """In now and later, no unplayed sentence moves up to take its place."""
    route, end = plan.route, SENTENCES if plan.wait_s else None
    rest: dict[str, Any] = {name: _cut(getattr(route, name)[:end], line) for name in BY_LINE}
    only = tuple(each - (each > line) for each in plan.only if each != line)
    return replace(plan, route=replace(route, **rest), only=only, asked=_cut(plan.asked, line))


def sets_aside(plan: Plan, new: Route, line: int) -> bool:
    """Results stand only if every answer that was right still is, and so does any cue."""
    old = plan.route
    if plan.wait_s and old.target(line) != new.target(line):
        return True
    own = _alone(old, old.sentences[line]).wordings(0)
    now_right = set(map(new.normalize, new.wordings(line)))
    is_still_right = now_right.issuperset(map(old.normalize, own))
    return not (is_still_right and _keeps_further_answers(old, new, line))


def after_change(state: State, new: Route, line: int, now: float) -> State:
    """Return the state under a list in which one line differs."""
    before, old, is_void = state.plan, state.plan.route, sets_aside(state.plan, new, line)
    state = replace(state, plan=changed(before, new, line))
    if isinstance(state, Later):
        return _later_set_aside(state, line, now) if is_void else state
    if state.practised:
        state = replace(state, practised=after_change(state.practised, new, line, now))
    if line not in state.plan.lines or (place := state.plan.lines.index(line)) > state.index:
        return state
    if place < state.index:
        tally = state.done[place]
        # An accepted answer is among the further ones, so its credit stands as long as they do.
        is_accepted = tally.claim == Claimed.ACCEPTED and bool(old.further_answers(line))
        if not is_void:
            tally = _reworded(tally, before, state.plan, line)
        elif not (is_accepted and _keeps_further_answers(old, new, line)):
            tally = Tally(is_set_aside=True)
        return replace(state, done=_put(state.done, place, tally))
    if is_void:
        return _afresh(state, now)
    wording = state.wording or (old.shown(line) if state.feedback else "")
    current = _reworded(state.current, before, state.plan, line)
    return replace(state, current=current, wording=wording)


def after_leaving_out(state: State, line: int, now: float) -> State:
    plan = without_line(state.plan, line)
    if isinstance(state, Later):
        was_on_it = state.look and state.index == line
        state = replace(
            state, plan=plan, first=_cut(state.first, line), second=_cut(state.second, line)
        )
        if was_on_it:
            return replace(state, look=_paused(state, now) if state.index < state.total else None)
        return state
    practised = state.practised and after_leaving_out(state.practised, line, now)
    if practised and state.plan.only and not plan.only:
        return practised
    place = state.plan.lines.index(line) if line in state.plan.lines else state.total
    was_on_it = place == state.index and not state.is_complete
    state = replace(state, plan=plan, done=_cut(state.done, place), practised=practised)
    return _afresh(state, now) if was_on_it else state


def after_claim(state: State, line: int, is_accepted: bool) -> State:
    """Private practice holds the summary that counted, so that is changed too."""
    if isinstance(state, Later):
        return state
    if state.practised:
        return replace(state, practised=after_claim(state.practised, line, is_accepted))
    if state.plan.only or line >= state.index:
        return state
    # The correction that has made the answer right has also set its result aside.
    if state.done[line].claim != Claimed.SENT and not state.done[line].is_set_aside:
        return state
    declined = state.done[line]._replace(claim=Claimed.DECLINED)
    tally = Tally(claim=Claimed.ACCEPTED) if is_accepted else declined
    return replace(state, done=_put(state.done, line, tally))


def is_at(state: State, line: int) -> bool:
    return not state.is_complete and state.line == line


@lru_cache(maxsize=4)  # It is asked again for each pupil.
def _keeps_further_answers(old: Route, new: Route, line: int) -> bool:
    return all(_takes(new, line, answer) for answer in old.further_answers(line))


def _takes(route: Route, line: int, answer: str) -> bool:
    """Whether each wording of an answer is right for the line."""
    every = _alone(route, answer).wordings(0)
    return all(verdicts.right_wording(route, line, each) for each in every)


def _alone(route: Route, answer: str) -> Route:
    return replace(route, sentences=(answer,), hints=(), answers=())


def _afresh(state: Round, now: float) -> Round:
    state = replace(without_feedback(state), current=Tally(), look=None)
    if state.is_complete:
        return replace(state, ended_at=int(now))
    return replace(state, look=_paused(state, now))


def _paused(state: State, now: float) -> Look:
    """A look that waits, with all its time, until the pupil comes back to it."""
    look = opening(state.plan, state.line, now)
    return replace(look, phase=Phase.PAUSED) if look.phase is Phase.STUDY else look


def _later_set_aside(state: Later, line: int, now: float) -> Later:
    if state.look and state.index == line:
        return replace(state, look=_paused(state, now))

    def cleared(recalls: tuple[Recall, ...]) -> tuple[Recall, ...]:
        if line >= len(recalls):
            return recalls
        return _put(recalls, line, Recall(0, recalls[line].at, is_set_aside=True))

    return replace(state, first=cleared(state.first), second=cleared(state.second))


def _reworded(tally: Tally, before: Plan, after: Plan, line: int) -> Tally:
    """A wording that is added in front moves the words that a tally points at."""
    old, new = before.route, after.route
    if old.target(line) == new.target(line):
        return tally
    words = old.words(line), new.words(line)
    first = Misses(tally.missed_at_first, tally.mistakes).reworded(*words)
    if after.asked and first.lost:
        # A missed gap stays missed, even if its word has gone.
        lost = gaps.moved(tally.missed_at_first, old, new, line) & after.asked[line]
        lost = lost or after.asked[line]
        first = first._replace(lost=lost) if first.is_forgotten else first.within(lost)
    return tally._replace(
        missed=shared_words(tally.missed, *words),
        accents=shared_words(tally.accents, *words),
        missed_first=first.lost,
        mistakes=first.mistakes,
    )


def _put(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


def _cut(items: tuple[T, ...], place: int) -> tuple[T, ...]:
    return items[:place] + items[place + 1 :]
