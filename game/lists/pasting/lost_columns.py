"""A word processor's plain text has every cell of a table on a line of its own."""

from game.lists.pasting import brackets, headings
from game.lists.pasting.lines import Reading
from game.shell.words import gettext as _


def warning() -> str:
    return _(
        "If this was a table, it has lost its columns. "
        "Paste the table into a spreadsheet, and copy it from there."
    )


def look_over(reading: Reading) -> None:
    texts = [line.text for line in reading.lines]
    if reading.parted_by == brackets.SEPARATOR:
        # A sentence builder's chunks: a few begin sentences, and none ends with a full stop.
        capitals = sum(text[:1].isupper() for text in texts)
        is_lost = 1 < capitals <= len(texts) / 2 and texts[0][:1].isupper()
        is_lost = is_lost and not any(text.endswith(".") for text in texts)
    else:
        is_lost = len(texts) > 3 and headings.is_heading(texts[:2])
    if is_lost:
        reading.warn(warning())
