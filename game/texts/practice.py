"""One turn of a day's practice, and its screen. A learner and a pupil's review both use it."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.sentence import rules, views
from game.sentence.events import Action, Event
from game.sentence.forms import read_event
from game.sentence.round import Round
from game.sentence.screens import cues, feedback, playing
from game.sentence.steps import Step
from game.shell.refusal import Refused
from game.shell.stage import Screen, kept_answer
from game.shell.turns import Turn, take_turn
from game.texts import sitting
from game.texts.decks import Deck
from game.texts.places import SittingPlace, day_of, is_daily_left, waiting_on, zone_of
from game.texts.questions import Ask, Purpose, Question
from game.texts.sitting import Move, State


def take(request: HttpRequest, place: SittingPlace) -> Turn[State, Move]:
    return take_turn(request, place.game, lambda: _read_move(request, place), place)


def screen(request: HttpRequest, turn: Turn[State, Move], deck: Deck) -> Screen:
    state = turn.state or State()
    # A sitting that ends just after midnight ends on its own day.
    day = turn.accepted.day if turn.accepted else day_of(request, state, deck)
    asked = deck.ask(state.questions[0]) if state.round else None
    # A refused answer stays in its box, even on a page from yesterday.
    if state.round and asked and (state.day == day or request.method == "POST"):
        shown = _question(request, turn, state, state.round, asked)
    else:
        shown = _between(request, state, deck, day)
    context = kept_answer(request) if turn.refusal else {}
    context |= {"here": request.path, "round_key": "texts", "game_screen": shown.template}
    if state.forgiven and (route := state.forgiven_in):
        context["forgiven"] = feedback.forgiven(route, state.forgiven)
        context |= {"forgiven_direction": route.direction(0), "language": route.language}
    return Screen(shown.phase, "texts/screen.html", context | shown.context)


def _read_move(request: HttpRequest, place: SittingPlace) -> Move:
    state, deck = place.state, place.deck
    day = day_of(request, state, deck)
    zone = state.zone if day == state.day else zone_of(request, state, deck)
    event = read_event(request, None)
    if event.action is not Action.START:
        if state.questions and not state.round:
            raise Refused(_("That line has been changed or removed, so nothing was counted."))
        return Move(event, day, zone)
    waiting = waiting_on(state, day)
    has_daily = state.has_daily and state.day == day
    if not any(map(deck.ask, waiting)):
        return Move(event, day, zone, tuple(deck.days_practice(day)), is_daily=True)
    if waiting[0].purpose is Purpose.NEW and not has_daily:  # It is the day's new section.
        queued = {card for question in waiting for card in question.cards}
        rest = deck.days_practice(day, adds_section=False)
        rest = [question for question in rest if not queued.issuperset(question.cards)]
        return Move(event, day, zone, (*waiting, *rest), is_daily=True)
    return Move(event, day, zone, waiting)


def _between(request: HttpRequest, state: State, deck: Deck, day: date) -> Screen:
    """The page before Start, or the one that says what was done."""
    waiting = None if state.round else next(filter(None, map(deck.ask, state.questions)), None)
    is_todays = state.day == day
    is_left = is_daily_left(state, deck, day)
    has_just_ended = request.method == "POST" and is_todays and not state.questions
    context: dict[str, Any] = {"today": day}
    if waiting or (is_left and not has_just_ended):
        context |= {
            "waiting": waiting,
            "due": deck.due(day).count(),
            "has_new": deck.has_new_lines(),
            "minutes": deck.minutes_today(day),
        }
        return Screen("ready", "texts/ready.html", context)
    next_day = deck.next_day(day)
    context |= {
        "lines": len(state.lines) if is_todays else 0,
        "missed": len(set(state.missed)),
        "was_practised": deck.was_practised(day),
        "has_more": deck.has_more(day),
        "is_daily_left": is_left,
        "next_day": next_day,
        "is_tomorrow": next_day == day + timedelta(days=1),
    }
    return Screen("complete", "texts/complete.html", context)


def _question(
    request: HttpRequest, turn: Turn[State, Move], state: State, current: Round, asked: Ask
) -> Screen:
    question, route = state.questions[0], asked.whole
    context: dict[str, Any] = {
        "name": asked.name,
        "asks": " ".join(str(line + 1) for line in asked.lines),
        "progress": _progress(asked, question),
        "done": state.answers,
        "total": state.answers + len(state.questions) - bool(current.feedback),
        "points": None,
        "was_match": state.was_right,
        "may_show": asked.has_short_cuts,
        "is_whole_word_only": asked.plan.step is Step.LETTERS or _is_unspaced(asked),
        "comes_back": question.misses < sitting.MOST_RETURNS,
        "can_skip": False,
    }
    if state.is_shown:
        shown = {"language": route.language, "direction": route.direction(asked.lines[0])}
        shown["sentence"] = "\n".join(map(route.shown, asked.lines))
        return Screen("feedback", "texts/shown.html", context | shown)
    judged = _judged(turn, state, current, asked)
    event = turn.event.event if turn.event else None
    inner = Turn[rules.State, Event](
        views.GAME, turn.position, current, turn.now, event, turn.refusal, turn.is_repeat
    )
    game = playing.screen(request, inner, current, judged, request.path)
    if current.feedback:
        if asked.has_short_cuts:
            context["typed"] = judged and request.POST.get("attempt", "").strip()
    elif asked.plan.step.is_typed_whole:
        context |= _cue(asked) | {"accent_keys": cues.accent_keys(route)}
    return game._replace(context=game.context | context)


def _judged(turn: Turn[State, Move], state: State, current: Round, asked: Ask) -> Event | None:
    """Return the answer that led to this screen, as it was judged, if this request holds it."""
    move = turn.accepted
    if not (move and move.event.action is Action.SUBMIT):
        return None
    if not (turn.is_repeat and current.feedback):
        return replace(move.event, answer=state.answer)
    try:  # The learner may have edited the text before trying again.
        again = replace(move.event, answer=sitting.as_judged(asked, move.event)[0])
    except Refused:
        return None
    return again if rules.is_judged_alike(current, again) else None


def _is_unspaced(asked: Ask) -> bool:
    return any(word.is_unspaced for word in asked.plan.route.words(asked.line))


def _progress(asked: Ask, question: Question) -> str:
    numbers = {"first": asked.lines[0] + 1, "last": asked.lines[-1] + 1}
    if len(asked.lines) > 1:
        return _("Lines %(first)d to %(last)d") % numbers
    return (_("Line %(first)d, again") if question.misses else _("Line %(first)d")) % numbers


def _cue(asked: Ask) -> dict[str, Any]:
    if not asked.is_ordered:
        return {}
    if asked.plan.step is not Step.MEMORY:
        is_look = asked.plan.step is Step.WHOLE
        prompt = _("Type the line.") if is_look else _("Type the line, from its first letters.")
        return {"prompt": prompt}
    if len(asked.lines) > 1:
        prompt = _("Join the sections: give the next two lines.")
    else:
        prompt = _("What comes next?") if asked.cue else _("How does it begin?")
    cue = "\n".join(asked.cue) or asked.name
    return {"cue_kind": "lines before", "prompt": prompt, "cue": cue}
