"""Recite: one box for a whole text or a section, and then the result of each line."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_http_methods

from game.people import repeats
from game.sentence.align import Kind
from game.sentence.marking import verdicts
from game.sentence.marking.masks import has_word
from game.sentence.screens import cues, feedback
from game.sentence.summaries import word_runs
from game.shell.refusal import Refused
from game.shell.stage import kept_answer
from game.shell.switches import View
from game.texts.content import Content
from game.texts.recital import marking, saving
from game.texts.recital.marking import Outcome, Recited
from game.texts.views.opened import Opened

MOST_LABELS = 8  # In a line with more mistakes than this, they are only marked.


def takes_recitals(view: View) -> View:
    """Keep what was typed out of error reports."""
    view = sensitive_post_parameters("attempt")(sensitive_variables()(view))
    return require_http_methods(["GET", "HEAD", "POST"])(view)


def recite(request: HttpRequest, opened: Opened) -> HttpResponse:
    content, event = opened.content, request.POST.get("event")
    sections = {str(number): each for number, each in enumerate(content.sections, 1)}
    section = request.GET.get("section", "")
    lines = sections.get(section, content.lines)
    context: dict[str, Any] = {
        "stamp": Content.load(opened.text.content).digest,
        "part": lines if lines != content.lines else None,
        "sections": list(sections.items()) if len(sections) > 1 else [],
        "way_back": request.get_full_path(),
    }
    if event == "show":
        context["lines"] = [_line(content, line) for line in lines]
        return opened.page(request, "texts/recite_aloud.html", context | kept_answer(request))
    if event in ("submit", "said"):
        try:
            day = opened.place.day(request)
            recited = _marked_and_saved(request, opened, lines, day)
            following = str(int(section) + 1) if section in sections else ""
            context["next_section"] = following if following in sections else ""
            return opened.page(
                request, "texts/recited.html", context | _result(opened, recited, day)
            )
        except Refused as refusal:
            context |= {"refusal": str(refusal)} | kept_answer(request)
    status = 409 if "refusal" in context else 200
    return opened.page(request, "texts/recite.html", context | _cue(content, lines), status)


def _marked_and_saved(
    request: HttpRequest, opened: Opened, lines: range, day: date
) -> list[Recited]:
    posted = request.POST
    if posted["event"] == "said":
        ticked = set(posted.getlist("missed"))
        recited = marking.aloud(opened.content, lines, [e for e in lines if str(e + 1) in ticked])
    else:
        recited = marking.typed(opened.content, lines, posted.get("attempt", ""))
    stamp, post = posted.get("stamp", ""), repeats.name_of(request)
    saving.save(opened.place, opened.text, stamp, recited, day, post)
    return recited


def _cue(content: Content, lines: range) -> dict[str, Any]:
    """A section needs the line before it, and a list in any order needs its hints."""
    route = content.route
    shown = {"accent_keys": cues.accent_keys(route), "direction": route.direction(lines[0])}
    if content.is_ordered:
        return shown | {"cue": content.lines_before(lines[0])}
    return shown | {"hints": list(map(route.hint, lines)) if route.hints else []}


def _result(opened: Opened, recited: Sequence[Recited], day: date) -> dict[str, Any]:
    content = opened.content
    missed = [each.line for each in recited if each.outcome is Outcome.MISSED]
    due_on = list(opened.text.cards.filter(line__in=missed).values_list("due_on", flat=True))
    return {
        "lines": [_line(content, each.line) | _marks(content, each) for each in recited],
        "right": sum(each.outcome is Outcome.RIGHT for each in recited),
        "not_reached": sum(each.outcome is Outcome.NOT_REACHED for each in recited),
        "missed": [line + 1 for line in missed],
        "has_score": saving.has_score(content, recited),
        "back_tomorrow": 0 if opened.text.is_paused else due_on.count(day + timedelta(days=1)),
        "unlearned": due_on.count(None),
    }


def _line(content: Content, line: int) -> dict[str, Any]:
    route = content.route
    return {"number": line + 1, "text": route.shown(line), "direction": route.direction(line)}


def _marks(content: Content, recited: Recited) -> dict[str, Any]:
    route, verdict = content.spoken, recited.verdict
    is_missed = recited.outcome is Outcome.MISSED
    marks = {
        "outcome": recited.outcome,
        "forgiven": feedback.forgiven(route, recited.forgiven),
        "is_misplaced": recited.is_misplaced,
        "is_left_out": is_missed and not (recited.answer or recited.is_short_cut),
    }
    if not verdict:
        return marks
    if len(verdict.kinds) - verdict.kinds.count(Kind.MATCH) <= MOST_LABELS:
        return marks | {"pieces": feedback.marked(route, verdict, recited.answer)}
    lost = verdicts.misses(route, recited.line, verdict).lost
    runs = word_runs(route.words(recited.line), partial(has_word, lost))
    return marks | {"runs": runs, "typed": recited.answer}
