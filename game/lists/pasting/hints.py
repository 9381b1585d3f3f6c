"""Asks about hints that may be the rest of their lines."""

from game.lists.pasting import brackets, layouts, which_language
from game.lists.pasting.cutting import runs_on
from game.lists.pasting.lines import Line, Reading
from game.lists.pasting.pairs import hints_or_not
from game.shell.words import gettext as _

PUNCTUATION = ("comma", "semicolon")
LONG_ENOUGH = 2.5  # Words. Shorter cells are a vocabulary, whose languages seldom show.


def ask_if_doubtful(reading: Reading) -> None:
    lines = [line for line in reading.lines if line.hint]
    if not reading.parted_by or not lines:
        return
    texts, hints = [line.text for line in lines], [line.hint for line in lines]
    one, other = which_language.of_most(texts), which_language.of_most(hints)
    if (one and other and one != other) or layouts.fills_gaps(list(zip(hints, texts, strict=True))):
        return
    # A meaning is about as long as its sentence, and an optional word is not.
    are_asides = reading.parted_by == brackets.SEPARATOR and 2 * _words(hints) < _words(texts)
    are_long = min(_words(texts), _words(hints)) >= LONG_ENOUGH * len(lines)
    if reading.parted_by in PUNCTUATION:
        message = _("These were parted at a comma or semicolon. Is what follows it a hint?")
    elif (one == other and (one or are_long)) or (one and are_asides) or _go_on(lines):
        message = _("Both parts seem to be in one language. Is the second a hint?")
    else:
        return
    reading.ask(message, (line.number for line in lines), *hints_or_not(reading.parted_by))


def _words(texts: list[str]) -> int:
    return len(" ".join(texts).split())


def _go_on(lines: list[Line]) -> bool:
    """Whether most second parts have no capital, but have the mark that ends the line."""
    going_on = (
        line.hint[0].islower()
        and not runs_on(line._replace(text=line.hint))
        and line.text[-1] not in ".?!…"
        for line in lines
    )
    return 2 * sum(going_on) > len(lines)
