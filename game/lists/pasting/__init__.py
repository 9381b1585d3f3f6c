"""Reads a list of sentences as people paste it. Every change and every doubt is reported."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

import regex

from game.limits import MAX_PASTED_LINES
from game.lists.pasting import (
    asides,
    brackets,
    columns,
    cutting,
    fences,
    hints,
    margins,
    numbering,
    pairs,
    shorthand,
    stanzas,
    ticks,
)
from game.lists.pasting.lines import Box, Choices, Line, Reading
from game.sentence.list_links import MAX_LENGTH
from game.sentence.marking.forgiving.characters import visible
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import number

__all__ = ["Box", "Choices", "Line", "Reading", "as_pasted", "read"]

# A terminal's colour codes, and every control character but the tab and the line break.
CONTROLS = regex.compile(r"\x1b\[[\d;]*m|[^\P{Cc}\t\n]")
BOLD = regex.compile(r"\*\*([^*\s][^*\n]{0,300}+)\*\*")  # As a chat copies it.


def read(
    pasted: str,
    choices: Choices = Choices(),  # noqa: B008 (it is frozen)
    ticked: Mapping[str, bool] | None = None,
    is_by_heart: bool = False,
) -> Reading:
    reading = _read(pasted, choices, is_by_heart)
    if reading.is_recut:
        # Splitting and joining can go wrong, so the result goes in the box to be corrected.
        first, box = reading, _as_recut(reading, pasted)
        reading = _read(*box)
        said = {remark.message for remark in reading.remarks}
        reading.remarks += [e._replace(lines="") for e in first.remarks if e.message not in said]
        reading.box = box
    ticks.apply(reading, ticked or {})
    return reading


def as_pasted(lines: list[Line], answers: Mapping[int, tuple[str, ...]] | None = None) -> Box:
    """Text for the box, and the choices under which it reads as these same lines.

    `answers` has other right answers, by the lines' numbers.
    """
    rows = [(line.text, line.hint, *(answers or {}).get(line.number, ())) for line in lines]
    text = "\n".join("\t".join(row).rstrip("\t") for row in rows)
    if further := tuple(range(3, max(map(len, rows), default=0) + 1)):
        return Box(text, Choices(True, sentence_column=1, hint_column=2, answer_columns=further))
    has_hints, again = any(line.hint for line in lines), read(text)
    if [(line.text, line.hint) for line in again.lines] == rows:
        hints.ask_if_doubtful(again)
        return Box(text, Choices(separator="tab" if again.questions and has_hints else ""))
    if has_hints:
        return Box(text, Choices(exact=True, sentence_column=1, hint_column=2))
    return Box(text, Choices(exact=True))


def plain_text(pasted: str) -> str:
    return CONTROLS.sub("", "\n".join(pasted.splitlines())).removeprefix("\ufeff")


def _read(pasted: str, choices: Choices, is_by_heart: bool = False) -> Reading:
    text = plain_text(pasted)
    _ensure_room(sum(map(bool, map(str.strip, text.split("\n")))))
    reading, separator = Reading(breaks=stanzas.breaks(text)), choices.separator
    if separator in (pairs.SEPARATOR, brackets.SEPARATOR):
        choices = replace(choices, separator="none")
    if choices.exact:
        lines = columns.read(text, choices, reading)
        lines = pairs.paired(lines, text, separator or "none", reading)
        lines = brackets.with_meanings(lines, separator or "none", reading)
    else:
        lines = _tidied(text, choices, separator, reading)
        lines = cutting.split_to_learn(lines, reading) if is_by_heart else lines
        lines = cutting.split(lines, 0 if choices.split else MAX_LENGTH, reading)
        _ensure_room(len(lines))
    lines = [Line(number, _composed(text), _composed(hint)) for number, text, hint in lines]
    reading.lines = [line for line in lines if line.text or line.hint]
    _keep_answers_of_whole_lines(reading)
    return reading


def _tidied(pasted: str, choices: Choices, separator: str, reading: Reading) -> list[Line]:
    text, blanked, fenced = fences.remove(pasted)
    rows = pasted.split("\n")
    dividers = (Line(number, visible(rows[number - 1])) for number in blanked)
    reading.leave_out(dividers, _("A line with no words to type was left out."))
    reading.breaks |= set(blanked)
    text = margins.without_numbers(_without_bold(text, reading), reading)
    lines = [
        line for line in columns.read(text, choices, reading, fenced) if line.text or line.hint
    ]
    if separator != pairs.SEPARATOR:
        lines = asides.without_numbers(lines, reading)
    lines = asides.without_labels(lines, reading)
    lines = pairs.paired(lines, text, separator, reading)
    lines = numbering.without_labels(lines, reading)
    lines = brackets.with_meanings(lines, separator, reading)
    lines = brackets.without_footnotes(lines, reading)
    lines = shorthand.written_out(lines, reading)
    return cutting.joined(lines, reading) if choices.join else lines


def _without_bold(text: str, reading: Reading) -> str:
    plain, count = BOLD.subn(r"\1", text)
    if count:
        reading.note(_("The asterisks that mark bold type were removed."))
    return plain


def _as_recut(reading: Reading, pasted: str) -> Box:
    """Blank lines stay in their places, and so does what was left out, so that it can be ticked."""
    doubtful = [line for line, why in reading.left_out.items() if not why.is_sure]
    lines = sorted([*reading.lines, *doubtful], key=lambda line: line.number)

    source, rows, number = plain_text(pasted).split("\n"), [], lines[0].number
    for line in lines:
        rows += [row for row in source[number : line.number - 1] if not row.strip()]
        rows.append("\t".join([*line[1:], *reading.answers.get(line.number, ())]).rstrip("\t"))
        number = line.number
    text = "\n".join(rows)
    further = tuple(range(3, 3 + max(map(len, reading.answers.values()), default=0)))
    choices = Choices(answer_columns=further)
    is_alike = [e[1:] for e in _read(text, choices).lines] == [e[1:] for e in reading.lines]
    return Box(text, choices if is_alike else replace(choices, separator="tab"))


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


def _ensure_room(count: int) -> None:
    if count > MAX_PASTED_LINES:
        message = _("That is %(count)s lines, and the box takes %(most)d. Paste a part of it.")
        raise Refused(message % {"count": number(count), "most": MAX_PASTED_LINES})


def _composed(text: str) -> str:
    # A long run of marks takes seconds to normalize, and is refused for its length anyway.
    text = visible(text)
    return unicodedata.normalize("NFC", text) if len(text) <= 4 * MAX_LENGTH else text
