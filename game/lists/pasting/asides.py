"""What stands in a text but is not to be learned: line numbers, parts of a song, and speakers."""

import regex

from game.lists.pasting.lines import Line, Reading
from game.sentence.list_links import MAX_LENGTH
from game.shell.words import gettext as _

IN_THE_MARGIN = regex.compile(
    r"(?<=\S)(?:[ \xa0]{2,}+|\t)\s*+(?P<number>\d{1,4})\s*$|^\s*+(?P<number>\d{1,4})(?:\s{2,}+|\t)"
)
LINES_TO_A_NUMBER = 3  # An edition numbers every fifth line or so, and a list every line.
IN_SQUARE_BRACKETS = regex.compile(r"[\[【][^\[\]【】/／]{1,60}(?<!\p{STerm})[\]】]:?")
CAPITALS = r"\p{Lu}[\p{Lu}'’ .-]{0,28}\p{Lu}(?: \d)?"
SPEAKER = regex.compile(rf"{CAPITALS}[.:]?|\p{{Lu}}[\p{{L}}'’.-]*(?: [\p{{L}}\d]+){{0,2}} ?:")
SPEAKS = regex.compile(
    rf"({CAPITALS}(?=[.:] |\.[-–—])|[\p{{Lu}}\p{{Lo}}]\p{{L}}{{0,15}}(?= ?[:：]))"
    r"(?:[.:] |\.[-–—] ?| ?[:：] ?)\S"
)
# A whole line in brackets, a line such as "Chorus:", or a mark that a line is sung twice.
DIRECTION = regex.compile(
    r"^[(（][^()（）]+[)）]$|^\[[^\[\]/]+\]$|^\p{Lu}\p{L}+(?: \d)? ?:$"
    r"|[(\[](?i:[x×] ?\d|\d ?[x×]|bis)[)\]]$"
)


def without_margin_numbers(text: str, reading: Reading) -> str:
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


def without_headings(lines: list[Line], reading: Reading) -> list[Line]:
    """Leave out a song's [Chorus], and the names over a play's speeches."""
    alone = [line for line in lines if not line.hint]
    parts = {line for line in alone if IN_SQUARE_BRACKETS.fullmatch(line.text)}
    message = _("A heading in square brackets, such as a song’s [Chorus], was left out.")
    reading.warn(message, (line.number for line in parts))
    lines = [line for line in lines if line not in parts]

    names = [line in alone and bool(SPEAKER.fullmatch(line.text)) for line in lines]
    # Each name must be followed by a speech.
    is_play = sum(names) > 1 and not any(map(all, zip(names, [*names[1:], True], strict=True)))
    speakers = {line for line, is_name in zip(lines, names, strict=True) if is_name and is_play}
    message = _("A speaker’s name, or a heading like one, was left out.")
    reading.warn(message, (line.number for line in speakers))
    return [line for line in lines if line not in speakers]


def look_over(lines: list[Line], reading: Reading) -> None:
    speaking = {line.number: found[1] for line in lines if (found := SPEAKS.match(line.text))}
    names = list(speaking.values())
    if len(set(names)) < len(names) or sum(map(str.isupper, names)) > 1:
        reading.warn(
            _("This starts with a speaker’s name, which would have to be typed."), speaking
        )
    reading.warn(
        _("This may be a direction or a heading, which would have to be typed."),
        (line.number for line in lines if not line.hint and DIRECTION.search(line.text)),
    )
