"""The aligned words of a mismatch, ready to be shown."""

from collections.abc import Sequence
from html import escape
from itertools import islice
from typing import Any

from django.utils.safestring import SafeString

from game.sentence.align import Edit, Kind
from game.sentence.differences import explain
from game.sentence.events import Event, typed_words
from game.sentence.round import Round

MAX_NOTES = 8
LABELS = {
    Kind.MATCH: "matched",
    Kind.SUBSTITUTE: "substituted",
    Kind.INSERT: "inserted",
    Kind.MISSING: "missing",
}


def context(state: Round, event: Event | None) -> dict[str, Any]:
    """`event` is the attempt when this reply answers it. A reload knows positions only."""
    kinds, target = state.feedback, state.plan.route.target(state.index)
    edits = _pair_up(kinds, target, typed_words(event, state.plan.route) if event else [])
    notes = ((e.typed, note) for e in edits if e.typed and (note := explain(e.target, e.typed)))
    return {
        "pairs": SafeString("\n".join(_markup(edit, state.plan.route.language) for edit in edits)),
        "notes": list(islice(notes, MAX_NOTES)),
        "counts": ", ".join(f"{kinds.count(kind)}\xa0{label}" for kind, label in LABELS.items()),
        "can_skip": state.can_skip,
        "words_gone": not event and any(kind is not Kind.MISSING for kind in kinds),
    }


def _pair_up(kinds: Sequence[Kind], target: list[str], typed: list[str]) -> list[Edit]:
    wanted, given = iter(target), iter(typed)
    return [
        Edit(
            kind,
            None if kind is Kind.INSERT else next(wanted),
            None if kind is Kind.MISSING else next(given, None),
        )
        for kind in kinds
    ]


def _markup(edit: Edit, language: str) -> str:
    """Written here because a template loop over 500 words takes longer than aligning them."""
    lang = f'lang="{escape(language)}"'
    words = f"<b {lang}>{escape(edit.target)}</b> " if edit.target else ""
    if edit.typed and edit.kind is not Kind.MATCH:
        words += f"<s {lang}>{escape(edit.typed)}</s> "
    label = f"<small>{LABELS[edit.kind]}</small>"
    return f'<li class="{edit.kind}" data-edit="{edit.kind}">{words or "<b>…</b> "}{label}</li>'
