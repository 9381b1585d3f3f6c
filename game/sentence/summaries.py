"""What goes into the page at the end of each way of playing."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, TypeVar

from game.sentence.events import Plan
from game.sentence.later import Later, fate
from game.sentence.marking.after_cue import CUE_WORDS
from game.sentence.marking.masks import among_first, count_words, has_word
from game.sentence.normalize import Word
from game.sentence.round import Round, Tally
from game.sentence.routes import Route
from game.sentence.rules import State
from game.sentence.steps import Step
from game.shell.words import day, gettext_noop, ngettext
from game.shell.words import gettext as _

T = TypeVar("T")
# The CSS class for each fate of a word in now and later.
STYLES = {
    gettext_noop("cue"): "given",
    gettext_noop("kept"): "match",
    gettext_noop("lost"): "substitute",
    gettext_noop("recovered"): "insert",
    gettext_noop("never recalled"): "missing",
}


def route_name(route: Route) -> str:
    if route.kind == "daily":
        return _("Daily, %s") % day(date.fromisoformat(route.name))
    return _("Classic sentences") if route.kind == "classic" else _("Sentence list")


def of_round(state: Round) -> dict[str, Any]:
    route = state.plan.route
    return _shared(state) | {
        "rows": [_row(route, *each) for each in zip(state.plan.lines, state.done, strict=False)],
        "completed": len(state.done) - state.skipped,
        "skipped": state.skipped,
        "wrong_tries": state.wrong_tries,
        "word_slips": sum(tally.word_slips for tally in state.done),
        "points": state.points,
        "most_points": state.most_points,
        "first_time": state.first_time,
        "words": state.words,
    }


def of_later(state: Later) -> dict[str, Any]:
    route, rows = state.plan.route, []
    fates: Counter[str] = Counter()
    for index, (first, second) in enumerate(zip(state.first, state.second, strict=True)):
        if first.is_set_aside:
            continue
        words = route.words(index)
        found = [fate(state, index, place) for place in range(len(words))]
        fates.update(found)
        runs = word_runs(words, found.__getitem__)
        rows.append(
            {
                "number": index + 1,
                "text": route.shown(index),
                "direction": route.direction(index),
                "words": [(text.strip(), each, STYLES[each]) for text, each in runs],
                "accents": _words_in(words, first.accents | second.accents),
                "scored": len(words) - CUE_WORDS,
                "now": count_words(among_first(first.matched, len(words))),
                "later": count_words(among_first(second.matched, len(words))),
                "delay_s": round((second.at - first.at) / 1000),
            }
        )
    return _shared(state) | {
        "rows": rows,
        "scored": fates.total() - fates["cue"],
        "now": fates["kept"] + fates["lost"],
        "later": fates["kept"] + fates["recovered"],
        "set_aside": state.total - len(rows),
        "fates": ", ".join(f"{fates[each]} {each}" for each in STYLES if each != "cue"),
        "kept": fates["kept"],
        "never": fates["never recalled"],
        "lost": fates["lost"],
        "recovered": fates["recovered"],
        "wait_s": state.plan.wait_s,
        "sums_done": state.sums_done,
        "sums_right": state.sums_right,
    }


def _row(route: Route, line: int, tally: Tally) -> dict[str, Any]:
    runs = word_runs(route.words(line), lambda place: has_word(tally.missed, place))
    return {
        "number": line + 1,
        "text": route.shown(line),
        "direction": route.direction(line),
        "words": [(written.strip(), is_missed) for written, is_missed in runs],
        "runs": runs,
        "accents": _words_in(route.words(line), tally.accents),
        "tries": tally.tries,
        "tally": tally,
    }


def _words_in(words: Sequence[Word], mask: int) -> list[str]:
    return [word.written.strip() for place, word in enumerate(words) if has_word(mask, place)]


def _counts_characters(plan: Plan) -> bool:
    """Chinese, Japanese and Thai are compared a character at a time."""
    words = [word for line in plan.lines for word in plan.route.words(line)]
    return 2 * sum(word.is_unspaced for word in words) > len(words)


def word_runs(words: Sequence[Word], value: Callable[[int], T]) -> list[tuple[str, T]]:
    """Pair each word's text with `value(place)`.

    In a script without spaces, neighbours that have the same value are joined into one run.
    """
    runs: list[tuple[str, T]] = []
    for place, word in enumerate(words):
        may_join = place > 0 and word.is_unspaced and words[place - 1].is_unspaced
        if may_join and runs[-1][1] == value(place):
            runs[-1] = (runs[-1][0] + word.written, value(place))
        else:
            runs.append((word.written, value(place)))
    return runs


def _shared(state: State) -> dict[str, Any]:
    plan, route = state.plan, state.plan.route
    is_plain_classic = plan == Plan(route, day=plan.day) and route.kind == "classic"
    return {
        "title": route.title,
        "played_with": played_with(plan),
        "language": route.language,
        "kind": route.kind,
        "only_accents": route.ignore_accents and not route.rivals,
        "counts_characters": _counts_characters(plan),
        "extra_looks": state.extra_looks,
        "missed": len(state.missed),
        "is_practice": bool(plan.only),
        "next_step": None if is_plain_classic else plan.step.harder,
    }


def study_time(study_ms: int | None) -> str:
    if not study_ms:
        return _("Untimed")
    count = study_ms // 1000
    message = ngettext("%(count)d second a look", "%(count)d seconds a look", count)
    return message % {"count": count}


def played_with(plan: Plan) -> list[str]:
    """Name the route, the study time, and each other option that is not at its default."""
    route = plan.route
    has_look = any(map(plan.begins_with_look, plan.lines))
    is_translation = plan.step is Step.MEMORY and route.hints
    others = {
        study_time(plan.study_ms): has_look,
        _("Practice of missed sentences"): plan.only,
        _("Translation practice") if is_translation else plan.step.label: plan.step != Step.WHOLE,
        _("%d s hold") % plan.hold_s: has_look and plan.hold_s,
        _("Restarted"): plan.is_restarted,
        _("Punctuation ignored"): route.ignore_punctuation,
        _("Accents not counted"): route.ignore_accents,
    }
    return [route_name(route), *(name for name, applies in others.items() if applies)]
