"""A sitting: a queue of questions, each of which is a round of the sentence game with one line.

| Phase            | Event             | Leads to                                              |
|------------------|-------------------|-------------------------------------------------------|
| ready, complete  | start             | the first question                                    |
| recall           | submit (right)    | the next question, or complete                        |
| recall           | submit, give-up   | feedback. The question is queued again                |
| recall           | show              | feedback that shows the line, and asks if it was had  |
| feedback         | continue, yes, no | the next question, or complete                        |

The events of a look go to the round as they are.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from game.sentence import answers, round, rules
from game.sentence.events import Action, Event
from game.sentence.look import WRONG_PHASE
from game.sentence.marking import verdicts
from game.sentence.normalize import Word
from game.sentence.round import Round
from game.sentence.routes import Route
from game.sentence.steps import Step
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.texts import short_cuts
from game.texts.questions import DAY_S, LEAST_S, Ask, Purpose, Question

Asker = Callable[[Question], Ask | None]  # It gives None for a question whose lines have gone.
LAST_NEW_SECTION_S = 200  # None is begun later than this.
LONGEST_GAP_S = 90  # A longer wait for a move was not all practice.
BACK_AFTER = 3  # Questions.
MOST_RETURNS = 2
_LOOKING = (Action.TIMING, Action.RESUME)


@dataclass(frozen=True)
class Move:
    event: Event
    day: date
    zone: str
    questions: tuple[Question, ...] = ()  # For Start: all that is to be asked.
    is_daily: bool = False  # Those include the day's own practice.


@dataclass(frozen=True)
class State:
    questions: tuple[Question, ...] = ()  # Those still to come, from the current one.
    round: Round | None = None  # The current question's. Before Start there is none.
    is_shown: bool = False  # "Show me" has been pressed.
    day: date | None = None
    zone: str = ""
    has_daily: bool = False  # That day's own practice has been begun.
    moved_at: float = 0
    seconds: float = 0
    answers: int = 0
    lines: tuple[int, ...] = ()  # The cards that have been asked since Start.
    missed: tuple[int, ...] = ()  # And those of them that were failed when unaided.

    # These are about the move that has just been made, and are not stored.
    answered: Question | None = None
    answer: str = ""  # As it was judged.
    was_right: bool = False
    forgiven: tuple[tuple[Word, Word], ...] = ()
    forgiven_in: Route | None = None


def advance(state: State | None, move: Move, now: float, ask: Asker) -> State:
    state, event = state or State(), move.event
    if event.action is Action.START:
        has_daily = move.is_daily or (state.has_daily and state.day == move.day)
        fresh = State(
            move.questions, day=move.day, zone=move.zone, has_daily=has_daily, moved_at=now
        )
        return _at_first_question(fresh, now, ask)
    current = state.round
    if not (current and (asked := ask(state.questions[0]))):
        raise Refused(_(WRONG_PHASE))
    if move.day != state.day:  # The page was left open overnight.
        state = replace(state, day=move.day, zone=move.zone, has_daily=False)
    return _in_question(state, current, asked, event, now, ask)


def put_first(state: State | None, questions: list[Question], keeps_rest: bool) -> State:
    """Queue questions that wait for Start. One that was under way is asked afresh after them."""
    state = state or State()
    rest = state.questions if keeps_rest else ()
    if state.round and state.round.feedback:  # It is in the queue again already.
        rest = rest[1:]
    asked = {card for question in questions for card in question.cards}
    rest = tuple(question for question in rest if not asked.issuperset(question.cards))
    return replace(state, questions=(*questions, *rest), round=None, is_shown=False)


def _in_question(
    state: State, current: Round, asked: Ask, event: Event, now: float, ask: Asker
) -> State:
    match event.action:
        case Action.YES | Action.NO if state.is_shown:
            state = _answered(state, event.action is Action.YES, now)
            return _at_next_question(state, now, ask)
        case Action.SHOW if current.look and asked.has_short_cuts and not state.is_shown:
            current.look.ensure_over(event.timing, now)
            return replace(state, is_shown=True)
        case Action.SUBMIT | Action.GIVE_UP if current.look and not state.is_shown:
            answer, forgiven = as_judged(asked, event)
            after = round.advance(current, replace(event, answer=answer), now)
            state = _answered(state, after.is_complete, now)
            if not after.is_complete:
                return replace(state, round=after, answer=answer)
            state = replace(state, forgiven=forgiven, forgiven_in=asked.whole)
            return _at_next_question(state, now, ask)
        case Action.TAP if not state.is_shown:
            round.advance(current, event, now)
            return state
        case Action.CONTINUE if current.feedback:
            return _at_next_question(state, now, ask)
        case action if action in _LOOKING and not state.is_shown:
            looking = rules.advance(current, event, now)
            assert isinstance(looking, Round)
            return replace(state, round=looking)
    raise Refused(_(WRONG_PHASE))


def as_judged(asked: Ask, event: Event) -> tuple[str, tuple[tuple[Word, Word], ...]]:
    """Return what the answer stands for, and the mistakes in it that are shown but forgiven."""
    route, line = asked.plan.marked_by, asked.line
    answer = answers.as_sentence(asked.plan, line, event)
    if not answer:
        return "", ()
    spelt_out = short_cuts.from_initials(route, line, answer) if asked.has_short_cuts else None
    if spelt_out is not None:
        if asked.plan.step is Step.LETTERS:
            raise Refused(_("The initials are on show, so type the words, or press “Show me”."))
        return spelt_out, ()
    forgives_slips = asked.has_short_cuts and asked.forgives_slips
    if forgives_slips and (forgiven := short_cuts.near_misses(route, line, answer)):
        return route.shown(line), tuple(forgiven)
    return answer, tuple(verdicts.forgiven(route, line, answer))


def _answered(state: State, is_right: bool, now: float) -> State:
    question, *rest = state.questions
    if question.purpose is Purpose.NEW:  # A section that has been begun is finished.
        rest = [_chosen(each) if each.purpose is Purpose.NEW else each for each in rest]
    if not is_right and question.misses < MOST_RETURNS:
        again = question if question.purpose is Purpose.JOIN else _chosen(question)
        # It stays at its own step, and before any other question with its line.
        later = (at for at, each in enumerate(rest) if _must_follow(each, question))
        place = min(BACK_AFTER, next(later, len(rest)))
        rest.insert(place, again._replace(misses=question.misses + 1))
    failed = question.cards if question.is_unaided and not is_right else ()
    gap_s = min(max((now - state.moved_at) / 1000, LEAST_S), LONGEST_GAP_S)
    return replace(
        state,
        questions=(question, *rest),
        moved_at=now,
        seconds=state.seconds + gap_s,
        answers=state.answers + 1,
        lines=tuple(dict.fromkeys([*state.lines, *question.cards])),
        missed=(*state.missed, *failed),
        answered=question,
        was_right=is_right,
    )


def _must_follow(later: Question, failed: Question) -> bool:
    is_next_step = failed.step is not Step.MEMORY and later.step is not failed.step
    is_next_step = is_next_step and later.purpose is not Purpose.DUE
    return is_next_step or not set(later.cards).isdisjoint(failed.cards)


def _chosen(question: Question) -> Question:
    return question._replace(purpose=Purpose.CHOSEN)


def _at_next_question(state: State, now: float, ask: Asker) -> State:
    questions = state.questions[1:]
    if state.seconds >= DAY_S:
        questions = tuple(question for question in questions if question.purpose is not Purpose.DUE)
    unbegun = {
        card for question in questions if question.purpose is Purpose.NEW for card in question.cards
    }
    if state.seconds >= LAST_NEW_SECTION_S:
        questions = tuple(
            question for question in questions if not unbegun.intersection(question.cards)
        )
    return _at_first_question(replace(state, questions=questions), now, ask)


def _at_first_question(state: State, now: float, ask: Asker) -> State:
    for place, question in enumerate(state.questions):
        if asked := ask(question):
            first = round.begin(asked.plan, now)
            return replace(state, questions=state.questions[place:], round=first, is_shown=False)
    return replace(state, questions=(), round=None, is_shown=False)
