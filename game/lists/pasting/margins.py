"""An edition's line numbers, in either margin."""

import regex

from game.lists.pasting.lines import Reading
from game.sentence.list_links import MAX_LENGTH
from game.shell.words import gettext as _

IN_THE_MARGIN = regex.compile(
    r"(?<=\S)(?:[ \xa0]{2,}+|\t)\s*+(?P<number>\d{1,4})\s*$|^\s*+(?P<number>\d{1,4})(?:\s{2,}+|\t)"
)
LINES_TO_A_NUMBER = 3  # An edition numbers every fifth line or so, and a list every line.


def without_numbers(text: str, reading: Reading) -> str:
    rows = text.split("\n")
    short = ((at, row) for at, row in enumerate(rows) if len(row) < 2 * MAX_LENGTH)
    found = {at: number for at, row in short if (number := IN_THE_MARGIN.search(row))}
    values = [int(number["number"]) for number in found.values()]
    filled = sum(bool(row.strip()) for row in rows)
    is_sparse = LINES_TO_A_NUMBER * len(found) <= filled + 1 and filled > LINES_TO_A_NUMBER
    is_table = any("\t" in row.strip() for at, row in enumerate(rows) if at not in found)
    if not is_sparse or is_table or values != sorted(set(values)):
        return text
    for at, number in found.items():
        rows[at] = rows[at][: number.start()] + rows[at][number.end() :]
    reading.warn(_("A line number in the margin was left out."), (at + 1 for at in found))
    return "\n".join(rows)
