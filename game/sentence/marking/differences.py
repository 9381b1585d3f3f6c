"""What differs between two words: their letters, and what the eye cannot see."""

import unicodedata
from collections.abc import Callable
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple

import regex
from rapidfuzz.distance import Levenshtein

from game.shell.words import gettext, gettext_noop

# Greek and Cyrillic letters whose small or capital form passes for a Latin one, and two digits.
LOOK_ALIKES = str.maketrans(
    "авсԁеһніјкморԛѕтѵԝхуαβεζηικμνορτυχıɡ01",
    "abcdehhijkmopqstvwxyabezhikmvoptuxigol",
)
# Letters and marks by their Unicode category, but drawn as nothing.
BLANKS = frozenset("\u034f\u115f\u1160\u2800" + "".join(map(chr, range(0xFE00, 0xFE10))))
HOLDS_INVISIBLE = gettext_noop("It holds an invisible character, %s.")
LACKS_INVISIBLE = gettext_noop("It lacks an invisible character, %s.")
HAS_LOOK_ALIKE = gettext_noop("It has a look-alike letter, %(typed)s, in place of “%(wanted)s”.")

# A letter as a reader sees it: a grapheme cluster, and any that an Indic virama joins to it.
LETTER = regex.compile(r"\X(?:(?<=\p{ccc=Virama}\u200d?)(?=\p{L})\X)*")
JOINED = regex.compile(r"\p{Joining_Type=Dual_Joining}")


class Run(NamedTuple):
    text: str
    is_marked: bool = False


def mark_letters(
    wanted: str, given: str, compared: Callable[[str], str]
) -> tuple[list[Run], list[Run], list[str]]:
    """Return both words as runs. If they are close, the letters that differ are marked.

    In a script with joined letters, such as Arabic, a mark would break the word apart in some
    browsers. There the words stay whole, and the third value lists the letters that differ.
    """
    whole = [Run(wanted)], [Run(given)]
    if len(given) > 2 * len(wanted) + 4:
        return *whole, []
    sides = [LETTER.findall(word) for word in (wanted, given)]
    # One written letter may be compared as two, or as none.
    units = [
        [
            (place, unit)
            for place, letter in enumerate(side)
            for unit in LETTER.findall(compared(letter))
        ]
        for side in sides
    ]
    keys = [[unit for _place, unit in side] for side in units]
    marks = [[False] * len(side) for side in sides]
    for edit in Levenshtein.editops(*keys):
        if edit.tag != "insert":
            marks[0][units[0][edit.src_pos][0]] = True
        if edit.tag != "delete":
            marks[1][units[1][edit.dest_pos][0]] = True
    spellings = [letters_of("".join(side)) for side in keys]
    if spellings[0] != spellings[1]:
        # The letters differ, so do not also mark the punctuation at the word's ends.
        for side, marked in zip(sides, marks, strict=True):
            inner = [place for place, letter in enumerate(side) if letters_of(letter)] or [0]
            marked[:] = [each and inner[0] <= at <= inner[-1] for at, each in enumerate(marked)]
        is_accent = _without(spellings[0], "M") == _without(spellings[1], "M")
        is_another_word = 3 * max(map(sum, marks)) > 2 * max(map(len, sides))  # Over 2/3 differs.
        if is_another_word and not is_accent:
            return *whole, []
    runs = [_as_runs(side, marked) for side, marked in zip(sides, marks, strict=True)]
    if JOINED.search(wanted + given):
        return *whole, [" ".join(run.text for run in side if run.is_marked) for side in runs]
    return runs[0], runs[1], []


def letters_of(word: str) -> str:
    return word if word.isalnum() else _without(word, "PZ", form="NFC")


def is_invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Zl", "Zp", "Zs") or character in BLANKS


def explain(target: str | None, typed: str) -> str:
    """Say in English why `typed` did not match, in words that follow "Your word".

    Only programs written against a release call it. The site uses `unseen`.
    """
    if note := unseen(target, typed, translate=str):
        return note.removeprefix("It ").removesuffix(".")
    if target is None or target == typed:
        return ""
    if _without(target, "P") == _without(typed, "P"):
        return "differs in punctuation only"
    is_accent = _without(target, "M") == _without(typed, "M")
    return "differs in accents or marks only" if is_accent else ""


def unseen(target: str | None, typed: str, translate: Callable[[str], str] = gettext) -> str:
    """Describe a difference that cannot be seen, such as an invisible character, if any."""
    if hidden := [c for c in typed if is_invisible(c) and c not in (target or "")]:
        return translate(HOLDS_INVISIBLE) % _name(hidden[0], translate)
    if target is None or target == typed:
        return ""
    if _without(target, "C") == _without(typed, "C") and (lacking := set(target) - set(typed)):
        return translate(LACKS_INVISIBLE) % _name(min(lacking), translate)
    if target.translate(LOOK_ALIKES) == typed.translate(LOOK_ALIKES):
        wanted, got = next((a, b) for a, b in zip(target, typed, strict=True) if a != b)
        return translate(HAS_LOOK_ALIKE) % {"typed": _name(got, translate), "wanted": wanted}
    return ""


def _as_runs(letters: list[str], marks: list[bool]) -> list[Run]:
    runs = groupby(zip(letters, marks, strict=True), itemgetter(1))
    return [Run("".join(letter for letter, _mark in run), is_marked) for is_marked, run in runs]


def _without(word: str, categories: str, form: Literal["NFC", "NFD"] = "NFD") -> str:
    letters = unicodedata.normalize(form, word)
    return "".join(c for c in letters if unicodedata.category(c)[0] not in categories)


def _name(character: str, translate: Callable[[str], str]) -> str:
    """Unicode names its characters only in English, so other languages get the code alone."""
    code = f"U+{ord(character):04X}"
    is_english = translate(HOLDS_INVISIBLE) == HOLDS_INVISIBLE
    if is_english:
        return f"{unicodedata.name(character, 'control character')} ({code})"
    shown = code if is_invisible(character) else f"{character} ({code})"
    return f"\u2066{shown}\u2069"  # Isolated, so that it keeps its order in Arabic.
