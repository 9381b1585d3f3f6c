"""Reads a list of sentences as people paste it. Every change and every doubt is reported."""

import unicodedata

import regex

from game.sentence.forgiving import visible
from game.sentence.own import MAX_LENGTH, MAX_SENTENCES
from game.sentence.pasting import columns, cutting, doubts, fences, numbering
from game.sentence.pasting.lines import Choices, Line, Reading
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import number

__all__ = ["Choices", "Line", "Reading", "as_pasted", "read", "read_list"]

MAX_ROWS = 6 * MAX_SENTENCES  # Subtitles and wrapped text take several for each sentence.
# A terminal's colour codes, and every control character but the tab and the line break.
CONTROLS = regex.compile(r"\x1b\[[\d;]*m|[^\P{Cc}\t\n]")
HAS_WORDS = regex.compile(r"[\p{L}\p{N}]")


def read(pasted: str, choices: Choices = Choices()) -> Reading:  # noqa: B008 (it is frozen)
    return _read(pasted, choices, MAX_ROWS, MAX_LENGTH)


def read_list(pasted: str) -> list[Line]:
    """Return just the lines, with no limit on their number or length."""
    return _read(pasted, Choices(), len(pasted), len(pasted)).lines


def as_pasted(lines: list[Line]) -> tuple[str, Choices]:
    """Text for the box, and the choices under which it reads as these same lines."""
    rows = [(line.text, line.hint) for line in lines]
    text = "\n".join("\t".join(filter(None, row)) for row in rows)
    if [(line.text, line.hint) for line in read(text).lines] == rows:
        return text, Choices()
    if any(line.hint for line in lines):
        return text, Choices(exact=True, sentence_column=1, hint_column=2)
    return text, Choices(exact=True)


def _read(pasted: str, choices: Choices, most_rows: int, longest: int) -> Reading:
    reading, rows = Reading(), pasted.splitlines()
    _ensure_at_most(most_rows, sum(map(bool, map(str.strip, rows))))
    text = CONTROLS.sub("", "\n".join(rows)).removeprefix("\ufeff")
    if choices.exact:
        lines = columns.read(text, choices, reading)
    else:
        text, blanked, fenced = fences.remove(text)
        lines = columns.read(text, choices, reading, fenced)
        lines = cutting.without_timestamps(lines, reading)
        lines = numbering.without_labels(lines, reading)
        wordless = [line for line in lines if not HAS_WORDS.search(line.text)]
        dropped = [line.number for line in wordless if line.text or line.hint]
        message = _("A line with no words to type was left out.")
        reading.warn(message, blanked + dropped)
        lines = [line for line in lines if line not in wordless]
        lines = cutting.joined(lines, reading) if choices.join else lines
        lines = cutting.split(lines, 0 if choices.split else longest, reading)
        _ensure_at_most(most_rows, len(lines))
    lines = [Line(number, _composed(text), _composed(hint)) for number, text, hint in lines]
    reading.lines = [line for line in lines if line.text or line.hint]
    if len(reading.lines) <= MAX_SENTENCES and not choices.exact:
        doubts.look_over(reading)
    return reading


def _ensure_at_most(most: int, count: int) -> None:
    if count > most:
        message = _("That is %(count)s lines, and a list holds %(most)s. Paste a part of it.")
        raise Refused(message % {"count": number(count), "most": number(MAX_SENTENCES)})


def _composed(text: str) -> str:
    # A long run of marks takes seconds to normalize, and is refused for its length anyway.
    text = visible(text)
    return unicodedata.normalize("NFC", text) if len(text) <= 4 * MAX_LENGTH else text
