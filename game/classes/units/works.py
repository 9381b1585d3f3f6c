"""Each kind of task as a unit's file has it. Whatever is read is checked as a pasted list is."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from game.classes.activities import ByHeart, Experiment, Sentences, Squares, Work
from game.classes.forms.activity import read_squares
from game.detection import setup
from game.detection.forms import fresh_seed
from game.experiments import designs
from game.experiments.designs import SquaresDesign, WordsDesign
from game.experiments.forms import STUDY_S
from game.limits import MAX_TEXT_LINES
from game.sentence import later, list_links, routes
from game.sentence.events import Plan
from game.sentence.marking.wordings import MAX_WORDINGS
from game.sentence.routes import BY_LINE, Route
from game.sentence.steps import Step
from game.shell.refusal import Refused
from game.texts.content import Content

Saved = dict[str, Any]
LINE = {"text": "", "hint": "", "also_right": [], "gaps": 0}  # In the order of BY_LINE.


def write(work: Work) -> Saved:
    match work:
        case Sentences(plan) if not plan.route.is_list:
            return {"kind": "classic sentences", "options": {"study_ms": plan.study_ms}}
        case Sentences(plan):
            return {"kind": "list"} | _write_plan(plan)
        case ByHeart(content):
            shape = {"in_order": content.is_ordered, "stanzas_at": content.stanzas}
            plan = Plan(content.route, step=content.first_step)
            return {"kind": "text" if work.is_shared else "own texts"} | shape | _write_plan(plan)
        case Squares():
            return {"kind": "squares", "setup": work.setup.code, "fresh_trials": work.is_fresh}
        case Experiment(design) if design.name in designs.READY:
            return {"kind": "experiment", "design": design.name}
        case Experiment(WordsDesign() as design):
            wholes = tuple(whole for whole, _mixed in design.items)
            plan = Plan(Route("own", wholes, language=design.language))
            return {"kind": "words experiment", "seconds": design.study_ms // 1000} | _write_plan(
                plan
            )
        case Experiment(SquaresDesign() as design):
            return {"kind": "squares experiment", "setups": [each.code for each in design.setups]}
    raise TypeError(work)


def read(saved: Saved) -> Work:
    """Raises Refused, or ValueError if it is of no known shape."""
    match saved:
        case {"kind": "classic sentences"}:
            study_ms = _read_plan(saved | {"lines": []}, range(1)).study_ms
            return Sentences(Plan(routes.classic(), study_ms))
        case {"kind": "list"}:
            return Sentences(_read_plan(saved, range(1, list_links.MAX_SENTENCES + 1)))
        case {"kind": "text" | "own texts", "in_order": bool(is_ordered), "stanzas_at": list(at)}:
            sizes = range(1, MAX_TEXT_LINES + 1) if saved["kind"] == "text" else range(1)
            plan = _read_plan(saved, sizes)
            stanzas = tuple(line for line in range(1, len(plan.route.sentences)) if line in at)
            return ByHeart(Content(plan.route, is_ordered, stanzas, plan.step is Step.TILES))
        case {"kind": "squares", "setup": str(code), "fresh_trials": bool(is_fresh)}:
            return read_squares(code[:200], "", is_fresh)
        case {"kind": "experiment", "design": name} if name in designs.READY:
            return Experiment(designs.ready(name, fresh_seed()))
        case {"kind": "words experiment", "seconds": int(seconds)} if seconds in STUDY_S:
            route = _read_plan(saved, range(list_links.MAX_SENTENCES + 1)).route
            return Experiment(WordsDesign.of(route, 1000 * seconds))
        case {"kind": "squares experiment", "setups": [str(a), str(b)]}:
            return Experiment(SquaresDesign.of(setup.parse(a[:200]), setup.parse(b[:200])))
    raise ValueError


def _write_plan(plan: Plan) -> Saved:
    route, lines = plan.route, []
    for at, text in enumerate(route.sentences):
        values = text, route.hint(at), route.further_answers(at), route.chosen_gaps(at)
        lines.append({name: value for name, value in zip(LINE, values, strict=True) if value})
    apart = (*BY_LINE, "cue", "title")
    options = {name: e for name, e in list_links.as_content(plan).items() if name not in apart}
    return {"step": plan.step, "options": options, "lines": lines}


def _read_plan(saved: Saved, sizes: range) -> Plan:
    lines, options = saved.get("lines"), saved.get("options")
    if not (isinstance(lines, list) and len(lines) in sizes and isinstance(options, dict)):
        raise ValueError
    if not all(isinstance(line, dict) for line in lines):
        raise ValueError
    columns = ([line.get(name, usual) for line in lines] for name, usual in LINE.items())
    by_line = {name: e if any(e) else [] for name, e in zip(BY_LINE, columns, strict=True)}
    try:
        plan = list_links.from_content(options | by_line | {"cue": saved.get("step", "whole")})
    except Refused:
        raise ValueError from None
    if not plan or len(plan.route.sentences) != len(lines):
        raise ValueError
    for line in range(len(lines)):
        # A list from an earlier release may have one wording more than a new one can.
        if cause := list_links.fault(plan.route, line, MAX_WORDINGS + 1):
            raise Refused(_("Line %d cannot be played.") % (line + 1) + f" {cause}")
    if plan.wait_s and (plan.step is not Step.WHOLE or later.too_short(plan.route)):
        raise ValueError
    return replace(plan, route=replace(plan.route, title=saved["title"]))
