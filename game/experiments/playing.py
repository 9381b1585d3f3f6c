"""An experiment's moves and screens, for someone who tries it alone or a student in a class."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.detection import drawing
from game.detection import forms as square_forms
from game.detection import screens as square_screens
from game.detection.run import Start as StartOfRun
from game.detection.setup import Palette
from game.experiments import parts, wording
from game.experiments.designs import Design, SquaresDesign, Student, WordsDesign
from game.experiments.parts import Event, Start, State
from game.sentence import events
from game.sentence import forms as sentence_forms
from game.sentence.events import Action, Plan
from game.sentence.look import WRONG_PHASE
from game.sentence.round import Round, Tally
from game.sentence.screens import playing as sentence_screens
from game.shell.forms import clean_or_refuse
from game.shell.refusal import Refused
from game.shell.stage import Screen, kept_answer
from game.shell.turns import Game, Turn
from game.shell.versions import Format

FORMAT = Format()


def game(dump: Callable[[State], Any], load: Callable[[Any], State]) -> Game[State, Event]:
    return Game("experiment", FORMAT, dump, load, parts.advance, lambda move: not is_timing(move))


def is_timing(event: Event | None) -> bool:
    return isinstance(event, events.Event) and event.action is Action.TIMING


def read_event(request: HttpRequest, design: Design[Any], place: int = 0) -> Event:
    match request.POST.get("event"):
        case "start":
            palette = clean_or_refuse(square_forms.OptionsForm(request.POST))["palette"]
            student = Student(square_forms.fresh_seed(), place, palette or Palette.CLASSIC)
            return Start(design, student)
        case "continue":
            return "continue"
        case "restart":
            return "restart"
        case "palette":
            return "palette"
    if isinstance(design, WordsDesign):
        return sentence_forms.read_event(request, None)
    event = square_forms.read_event(request, None)
    if isinstance(event, StartOfRun):
        raise Refused(_(WRONG_PHASE))
    return event


def screen(
    request: HttpRequest, turn: Turn[State, Event], design: Design[Any], here: str
) -> Screen:
    """Until the end, no screen has a score or a condition's name."""
    state = turn.state
    if state is None or not state.blocks:
        shown = Screen("ready", "experiments/ready.html", _ready(request, design))
    elif state.is_complete:
        shown = Screen("complete", "experiments/complete.html", _own_results(state))
    elif state.is_between:
        shown = Screen("break", "experiments/break.html", _stop(turn, state))
    elif isinstance(state.design, WordsDesign):
        shown = _item(request, turn, state, state.design, here)
    else:
        shown = _trial(turn, state)
    about = {"here": here, "design": state.design if state else design}
    typed = kept_answer(request) if turn.refusal else {}
    return shown._replace(context=shown.context | about | typed)


def _ready(request: HttpRequest, design: Design[Any]) -> dict[str, Any]:
    if isinstance(design, WordsDesign):
        return {"seconds": design.study_ms // 1000}
    assert isinstance(design, SquaresDesign)
    context = square_screens.options(request)
    probes = {each.whole_array for each in design.setups}
    example = drawing.example(context["chosen_palette"], probes == {True})
    return context | {"example": example, "probes": probes}


def _stop(turn: Turn[State, Event], state: State) -> dict[str, Any]:
    context: dict[str, Any] = {"part": state.stage + 1}
    if isinstance(state.design, SquaresDesign):
        context["next_setup"] = state.design.setups[state.student.condition(state.stage + 1)]
        context["chosen_palette"] = state.student.palette
        context |= square_screens.verdict(state.blocks[-1]) if turn.accepted else {}
    return context


def _own_results(state: State) -> dict[str, Any]:
    design, scores = state.design, state.scores
    conditions = [
        (name, state.student.order.index(letter) + 1, wording.scores(design, own))
        for letter, name, own in zip("AB", design.conditions, scores, strict=True)
    ]
    return {
        "conditions": conditions,
        "question": wording.question(design),
        "explanation": wording.explanation(design),
    }


def _stage_name(state: State) -> str:
    return _("Part %d") % state.stage if state.stage else _("Warm-up")


def _trial(turn: Turn[State, Event], state: State) -> Screen:
    shown = square_screens.in_play(state.blocks[-1], follows_move=bool(turn.accepted))
    neutral = dict.fromkeys(["name", "title"], _stage_name(state))
    return shown._replace(
        context=shown.context | neutral | {"start_page": "", "is_last_warm_up": False}
    )


def _item(
    request: HttpRequest, turn: Turn[State, Event], state: State, design: WordsDesign, here: str
) -> Screen:
    block = state.blocks[-1]
    plan = Plan(design.route, design.study_ms, only=block.lines)
    current = Round(plan, block.look, done=(Tally(),) * len(block.recalls))
    event = turn.event
    if event and not isinstance(event, events.Event):
        event = events.Event(Action.CONTINUE)
    inner: Turn[Any, Any] = replace(turn, event=event)
    shown = sentence_screens.screen(request, inner, current, inner.accepted, here)
    place = _("%(number)d of %(total)d") % {"number": current.index + 1, "total": current.total}
    context = {
        "progress": f"{_stage_name(state)} · {place}",
        "is_unscored": not state.stage,
        "has_one_look": True,
        "prompt": _("Type the words in order, as many as you can."),
        # An item has no points, verdict or second look.
        **dict.fromkeys(["points", "was_match", "is_stale", "stale_in_ms", "is_practice"]),
    }
    return shown._replace(context=shown.context | context)
