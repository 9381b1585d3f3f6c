"""The cue above the answer box, and the accent keys below it."""

import unicodedata
from itertools import chain
from typing import Any

import regex

from game.sentence.events import Plan
from game.sentence.marking.forgiving import arabic
from game.sentence.normalize import Word
from game.sentence.routes import Route
from game.sentence.steps import Step

FIRST_LETTERS = r"(?s)^([^\p{L}\p{N}]*(?:\X(?:ـ\p{M}*)*){%d}).*?([^\p{L}\p{M}\p{N}]*)$"
ACCENTED = regex.compile(r"[\p{Latin}&&[\p{Ll}\p{Lu}]--\p{ASCII}--[ªºİ\ufb00-\uff5a]]", regex.V1)
SHOW_EVERY = 3  # In a script without spaces, every third character is shown.
BLANK = "＿"


def context(plan: Plan, line: int) -> dict[str, Any]:
    route = plan.route
    shown: dict[str, Any] = {
        "hint": route.hint(line),
        "line_notes": route.notes(line),
        "accent_keys": accent_keys(route),
    }
    if plan.step in (Step.TILES, Step.GAPS, Step.WHOLE):
        return shown | {"cue_kind": "", "cue": ""}
    if plan.step is Step.MEMORY and shown["hint"]:
        return shown | {"cue_kind": "hint"}
    if plan.step is Step.MEMORY and line:
        return shown | {"cue_kind": "line before", "cue": route.shown(line - 1)}
    return shown | {"cue_kind": "letters", "cue": first_letters(route.words(line), route.language)}


def first_letters(words: tuple[Word, ...], language: str) -> str:
    """The punctuation is shown too, since it is not what is being learned."""
    shown, characters = [], 0
    for word in words:
        is_blank = word.is_unspaced and characters % SHOW_EVERY != 0
        if word.is_unspaced:
            characters += 1
        pattern = FIRST_LETTERS % (len(arabic.article(word.written, language)) + 1)
        shown.append(regex.sub(pattern, rf"{BLANK}\2" if is_blank else r"\1\2", word.written))
    return "".join(shown)


def accent_keys(route: Route) -> list[str]:
    """They come from the whole list, so that they give nothing away about one sentence."""
    if (text := "".join(chain(route.sentences, *route.answers))).isascii():
        return []
    letters = {letter.lower() for letter in ACCENTED.findall("".join(set(text)))}
    return sorted(letters, key=lambda letter: (unicodedata.normalize("NFD", letter), letter))
