"""What goes into the page at the end of each way of playing."""

from collections import Counter
from typing import Any

from game.sentence.later import CUE_WORDS, Later, fate
from game.sentence.machines import State
from game.sentence.round import Round
from game.sentence.routes import Route
from game.shell.words import gettext as _

# Each fate borrows the look of a kind of feedback.
STYLES = {
    "cue": "given",
    "kept": "match",
    "lost": "substitute",
    "recovered": "insert",
    "never recalled": "missing",
}


def route_name(route: Route) -> str:
    if route.kind == "daily":
        return _("Daily route, %(date)s") % {"date": route.name}
    return _("Classic route") if route.kind == "classic" else _("Own route")


def of_round(state: Round) -> dict[str, Any]:
    route = state.plan.route
    rows = [
        {
            "text": route.sentences[index],
            "words": [(w, tally.slips >> i & 1) for i, w in enumerate(route.written_words(index))],
            "tries": tally.mismatches + (not tally.skipped),
            "tally": tally,
        }
        for index, tally in enumerate(state.done)
    ]
    return _shared(state) | {
        "rows": rows,
        "completed": len(rows) - state.skipped,
        "skipped": state.skipped,
        "mismatches": state.mismatches,
        "edits": sum(tally.edits for tally in state.done),
        "points": state.points,
    }


def of_later(state: Later) -> dict[str, Any]:
    route, rows = state.plan.route, []
    fates: Counter[str] = Counter()
    for index, (first, second) in enumerate(zip(state.first, state.second, strict=True)):
        words = [(word, fate(state, index, i)) for i, word in enumerate(route.written_words(index))]
        fates.update(each for _, each in words)
        rows.append(
            {
                "text": route.sentences[index],
                "direction": route.direction(index),
                "words": [(word, each, STYLES[each]) for word, each in words],
                "scored": len(words) - CUE_WORDS,
                "now": first.matched.bit_count(),
                "later": second.matched.bit_count(),
                "delay_s": round((second.at - first.at) / 1000),
            }
        )
    return _shared(state) | {
        "rows": rows,
        "scored": fates.total() - fates["cue"],
        "now": fates["kept"] + fates["lost"],
        "later": fates["kept"] + fates["recovered"],
        "fates": ", ".join(f"{fates[each]} {each}" for each in STYLES if each != "cue"),
        "kept": fates["kept"],
        "never": fates["never recalled"],
        "lost": fates["lost"],
        "recovered": fates["recovered"],
        "wait_s": state.plan.wait_s,
        "sums_done": state.sums_done,
        "sums_right": state.sums_right,
    }


def _shared(state: State) -> dict[str, Any]:
    route, study_ms = state.plan.route, state.plan.study_ms
    study = _("%d seconds a look") % (study_ms // 1000) if study_ms else _("Untimed")
    return {
        "played_with": [route_name(route), study],
        "language": route.language,
        "kind": route.kind,
        "extra_looks": state.extra_looks,
    }
