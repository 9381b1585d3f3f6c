"""Reads a list of sentences as people paste it. Every change and every doubt is reported."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

import regex

from game.limits import MAX_TEXT_LINES
from game.lists.pasting import asides, columns, cutting, doubts, fences, numbering, pairs
from game.lists.pasting.lines import Choices, Line, Reading
from game.sentence.list_links import MAX_LENGTH, MAX_SENTENCES
from game.sentence.marking.forgiving.characters import visible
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


def as_pasted(
    lines: list[Line], answers: Mapping[int, tuple[str, ...]] | None = None
) -> tuple[str, Choices]:
    """Text for the box, and the choices under which it reads as these same lines.

    `answers` has other right answers, by the lines' numbers.
    """
    rows = [(line.text, line.hint, *(answers or {}).get(line.number, ())) for line in lines]
    text = "\n".join("\t".join(row).rstrip("\t") for row in rows)
    if further := tuple(range(3, max(map(len, rows), default=0) + 1)):
        return text, Choices(exact=True, sentence_column=1, hint_column=2, answer_columns=further)
    if [(line.text, line.hint) for line in read(text).lines] == rows:
        return text, Choices()
    if any(line.hint for line in lines):
        return text, Choices(exact=True, sentence_column=1, hint_column=2)
    return text, Choices(exact=True)


def _read(pasted: str, choices: Choices, most_rows: int, longest: int) -> Reading:
    reading, rows = Reading(), pasted.splitlines()
    _ensure_at_most(most_rows, sum(map(bool, map(str.strip, rows))))
    text = CONTROLS.sub("", "\n".join(rows)).removeprefix("\ufeff")
    separator = choices.separator
    if separator == pairs.SEPARATOR:
        choices = replace(choices, separator="none")
    if choices.exact:
        lines = columns.read(text, choices, reading)
        lines = pairs.paired(lines, text, separator or "none", reading)
    else:
        text, blanked, fenced = fences.remove(text)
        text = asides.without_margin_numbers(text, reading)
        lines = columns.read(text, choices, reading, fenced)
        lines = cutting.without_timestamps(lines, reading)
        lines = asides.without_headings(lines, reading)
        lines = pairs.paired(
            [line for line in lines if line.text or line.hint], text, separator, reading
        )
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
    _keep_answers_of_whole_lines(reading)
    if len(reading.lines) <= MAX_TEXT_LINES and not choices.exact:
        doubts.look_over(reading)
    return reading


def _keep_answers_of_whole_lines(reading: Reading) -> None:
    """An answer for a whole row fits none of the sentences that it was split into."""
    parts = Counter(line.number for line in reading.lines)
    given = {number: answers for number, answers in reading.answers.items() if answers}
    split = [number for number in given if parts[number] > 1]
    reading.warn(_("This was split, so its other answers were left out."), split)
    reading.answers = {
        number: tuple(map(_composed, answers))
        for number, answers in given.items()
        if parts[number] == 1
    }


def _ensure_at_most(most: int, count: int) -> None:
    if count > most:
        message = _("That is %(count)s lines, and a list holds %(most)s. Paste a part of it.")
        advice = _("A text to learn by heart holds %d.") % MAX_TEXT_LINES
        raise Refused(message % {"count": number(count), "most": MAX_SENTENCES} + f" {advice}")


def _composed(text: str) -> str:
    # A long run of marks takes seconds to normalize, and is refused for its length anyway.
    text = visible(text)
    return unicodedata.normalize("NFC", text) if len(text) <= 4 * MAX_LENGTH else text
