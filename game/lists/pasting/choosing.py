"""Which rows of a table are its list, and which columns hold the sentences and their hints."""

from itertools import pairwise

from game.lists.pasting import layouts
from game.lists.pasting.headings import heads_sentences, is_heading, is_hint_first
from game.lists.pasting.lines import MAX_COLUMNS, Choices, Line, Reading, Row
from game.lists.pasting.numbering import is_label
from game.sentence.untyped import NOTE
from game.shell.words import gettext as _


def with_notes_attached(rows: list[Row]) -> list[Row]:
    """A column of genders, between the words and their meanings, holds no hints."""
    notes = {row.number: f"({row.cell(2).strip('()')})" for row in rows if row.cell(2)}
    if not all(map(NOTE.fullmatch, notes.values())) or not any(row.cell(3) for row in rows):
        return rows
    return [
        Row(number, [f"{cells[0]} {notes[number]}", "", *cells[2:]] if number in notes else cells)
        for number, cells in rows
    ]


def without_headings(rows: list[Row], reading: Reading) -> list[Row]:
    width = max((sum(map(bool, row.cells)) for row in rows), default=0)
    table = [row for row in rows if sum(map(bool, row.cells)) > 1 or width == 1]
    if len(table) < (2 if width < 2 else 1):
        return rows
    first, *rest = table
    over_numbers = not is_label(first.cell(1)) and all(row.cell(1).isdecimal() for row in rest)
    names_languages = any(is_heading(row.cells) and row.cells != first.cells for row in rest[:1])
    if not (
        (is_heading(first.cells) and not names_languages)
        or heads_sentences(first.cells, [row.cells for row in rest])
        or (over_numbers and width > 1 and len(rest) > 1)
    ):
        return rows
    headings = [row for row in rows if row.cells == first.cells]
    reading.leave_out(
        map(Row.as_line, headings), _("A row of headings was left out."), is_sure=True
    )
    reading.parted_by = ""
    if is_hint_first(first.cells):
        reading.warn(_("The headings put the hints first. If so, choose the columns below."))
    return [row for row in rows if row not in headings]


def _are_counting(numbers: list[str]) -> bool:
    values = [int(each[:9]) for each in numbers]
    return 2 * sum(after - value == 1 for value, after in pairwise(values)) >= len(values) - 1


def lines(rows: list[Row], extras: set[int], choices: Choices, reading: Reading) -> list[Line]:
    width = max((len(row.cells) for row in rows), default=0)
    samples = [next(filter(None, (row.cell(n) for row in rows)), "") for n in range(1, width + 1)]
    filled = [column for column, sample in enumerate(samples, 1) if sample]
    if not any(sum(map(bool, row.cells)) > 1 for row in rows):  # Any tabs are only indentation.
        return [Line(number, "".join(cells)) for number, cells in rows]
    reading.columns = samples[:MAX_COLUMNS]

    usable = [column for column in filled if column not in extras] or filled
    numbers = [
        cell for row in rows if (cell := row.cell(usable[0])) and any(row.cells[usable[0] :])
    ]
    is_numbering = bool(numbers) and len(usable) > 1 and all(map(str.isdecimal, numbers))
    if is_numbering and len(usable) == 2 and not _are_counting(numbers):
        usable, is_numbering = usable[::-1], False  # They are the hints for number words.
    numbering = usable.pop(0) if is_numbering and not choices.exact else 0
    usable = [column for column in usable if column not in choices.answer_columns] or usable
    if len(usable) > 1 and layouts.fills_gaps(
        [(row.cell(usable[0]), row.cell(usable[1])) for row in rows]
    ):
        usable[:2] = usable[1], usable[0]
    sentence = choices.sentence_column or next(
        (column for column in usable if column != choices.hint_column), usable[0]
    )
    hint = choices.hint_column
    if hint == 0:
        hint = next((column for column in usable if column != sentence), None)

    if numbering and numbering not in (sentence, hint):
        reading.note(_("A column of numbers was taken for numbering, and left out."))
    if hint:
        message = _("Column %(sentence)d gives the sentences, and column %(hint)d their hints.")
        reading.note(message % {"sentence": sentence, "hint": hint})
    answers = [each for each in choices.answer_columns if each not in (sentence, hint)]
    reading.answers = {row.number: tuple(filter(None, map(row.cell, answers))) for row in rows}
    unused = [each for each in filled if each not in (sentence, hint, numbering, *answers)]
    for column in unused:
        message = _("Column %(column)d, which begins “%(sample)s”, was left out.")
        is_meant = column in extras or choices.sentence_column or choices.hint_column != 0
        say = reading.note if is_meant else reading.warn
        advice = "" if column in extras else " " + _("If it holds other answers, tick it below.")
        say(message % {"column": column, "sample": samples[column - 1][:40]} + advice)
    lacking = (row.as_line() for row in rows if any(row.cells) and not row.cell(sentence))
    for line in lacking:
        reading.leave_out(
            [line], _("A row with no sentence was left out."), is_sure=line.text.isdecimal()
        )
    reading.has_spare_cells = bool(unused) or any(
        e.cell(hint) and not e.cell(sentence) for e in rows
    )
    kept = (row for row in rows if row.cell(sentence))
    return [Line(row.number, row.cell(sentence), row.cell(hint)) for row in kept]
