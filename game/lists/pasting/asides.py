"""General signs that a line is not to be learned. Such a line is unticked, never lost."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean, median

import regex

from game.lists.pasting import stanzas
from game.lists.pasting.lines import Line, Reading
from game.lists.pasting.numbering import HAS_WORDS
from game.sentence.untyped import FOOTNOTE
from game.shell.words import gettext as _

# Without letters, or else a page's number or a subtitle's times.
NUMBER = regex.compile(
    r"\P{L}+|\W*(?i:p|pp|page|s|seite|pág)\.? ?\d+(?: \w{1,3} \d+)?\W*|\P{L}+-->.*"
)
NUMERAL = regex.compile(
    r"\W*(?:(?=[IVXLC])C?(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})"
    r"|[其第]?[一二三四五六七八九十]{1,3})\W*"
)
_ADDRESS = r"(?:https?://|www\.)\S+|\S+@\S+\.\p{L}+|[\w.-]+\.(?:com|org|net|edu|gov|uk)(?:/\S*)?"
ADDRESS = regex.compile(rf"(?:[^:]{{0,40}}: ?)?\W*+(?:{_ADDRESS})\W*")
SOURCE = regex.compile(r"(?:https?://|www\.)\S|©|(?i:copyright)|(?:\(|, )(?:1[5-9]|20)\d\d\b")

_NAME = r"\p{L}[\p{L}\p{M}'’.-]{0,20}"
# In square brackets, or a chat's heading.
MARKED_LABEL = regex.compile(r"#{2,6} .*|[\[【][^\[\]【】/／]{1,60}(?<!\p{STerm})[\]】]:?")
# A word or two with no small first letter, and perhaps a number: "Verse 2", "LADY ASH", "(Chorus)".
LABEL = regex.compile(
    rf"[(*_#\s]*+(?P<name>(?!\p{{Ll}}){_NAME}(?: (?!\p{{Ll}}|[IVX]+\b){_NAME}){{0,2}})"
    r"(?: ?[(x×]{0,2}(?:\d{1,4}|[IVX]{1,5})[x×)]{0,2})?[)*_]* ?[:：]?"
)
# "LE COMTE, à part."
WITH_A_DIRECTION = regex.compile(r"(?P<name>\p{Lu}[\p{Lu}'’ -]{2,30})(?:, | \()\p{Ll}[^,!?]{2,40}")
FINAL_MARK = regex.compile(r"(?r)[\p{Term}…—–--[:：]][\p{Pe}\p{Pf}\"' ]*$", regex.V1)
BY_WHOM = regex.compile(r"[-–—~] ?\p{Lu}[^.?!]*$|(?i:by|from|par|por|von) \p{Lu}|\([^()]*\)$")
LONGER_THAN_A_LABEL = 20  # Characters.
SHORT_BLOCK = 5  # Lines.
SHORT_LINE = 0.6  # Of the usual length.
MOST_BLOCKS = 3  # A title, its author and a date may each stand alone.


def without_numbers(lines: list[Line], reading: Reading) -> list[Line]:
    """It comes before numbering is read, for "I." would be taken for an empty item."""
    reading.leave_out(
        (line for line in lines if not HAS_WORDS.search(line.text)),
        _("A line with no words to type was left out."),
    )
    alone = [line for line in reading.kept(lines) if not line.hint]
    numerals = [line for line in alone if NUMERAL.fullmatch(line.text)]
    if len(numerals) == 1 and numerals[0].text.isalpha() and len(numerals[0].text) < 3:
        # One "I" or "vi" is a word, unless it stands apart.
        numerals = [each for each in numerals if [each] in stanzas.blocks(lines, reading.breaks)]
    numbers = numerals + [line for line in alone if NUMBER.fullmatch(line.text)]
    if len(numbers) < len(reading.kept(lines)):  # A list may be of numbers alone.
        reading.leave_out(numbers, _("A number on its own was left out."))
    reading.breaks |= {line.number for line in lines if line in reading.left_out}
    reading.leave_out(
        (line for line in alone if ADDRESS.fullmatch(line.text[:500])),
        _("An address was left out."),
    )
    return reading.kept(lines)


def without_labels(lines: list[Line], reading: Reading) -> list[Line]:
    labels = _labels(lines, reading)
    reading.leave_out(labels, _("A label, such as Chorus or a speaker’s name, was left out."))
    reading.leave_out(_footnotes(lines), _("A footnote was left out."))
    _leave_out_ends(lines, reading)
    reading.breaks |= {line.number for line in labels}
    return reading.kept(lines)


def doubtful_labels(lines: list[Line]) -> list[Line]:
    """Among longer lines, even one that has the shape of a label is worth a look."""
    names = _names(lines)
    are_longer = bool(names) and median(len(line.text) for line in lines) > LONGER_THAN_A_LABEL
    return list(names) if are_longer and 3 * len(names) <= len(lines) else []


def _names(lines: list[Line]) -> dict[Line, str]:
    """Return the lines that have the shape of a label, with their words."""
    found = {}
    for line in (each for each in lines if not each.hint and len(each.text) < 80):
        is_bare = line.text.isupper() or not FINAL_MARK.search(line.text)
        if label := WITH_A_DIRECTION.fullmatch(line.text) or (
            is_bare and LABEL.fullmatch(line.text)
        ):
            found[line] = label["name"]
    return found


def _labels(lines: list[Line], reading: Reading) -> list[Line]:
    """A label stands over something. One alone could be a line, so it takes two."""
    marked = [e for e in lines if not e.hint and MARKED_LABEL.fullmatch(e.text)]
    names = _names(lines)
    firsts = {block[0] for block in stanzas.blocks(lines, reading.breaks)}
    over_words = {line for line, after in pairwise(lines) if after not in names}
    found = [line for line in names if line in over_words or line in firsts]
    is_table = 2 * sum(bool(line.hint) for line in lines) > len(lines)
    is_marked = is_table or any(names[e].isupper() or e.text[-1] in ":：" for e in found)
    is_repeated = len({names[line] for line in found}) < len(found)
    are_few = len(found) > 1 and 2 * len(names) <= len(lines) + 1
    return marked + (found if are_few and (is_marked or is_repeated) else [])


def _footnotes(lines: list[Line]) -> Iterator[Line]:
    """A footnote begins with a mark that an earlier line has inside it."""
    marks = set[str]()
    for line in lines:
        if (mark := FOOTNOTE.match(line.text)) and mark[0] in marks:
            yield line
        marks.update(FOOTNOTE.findall(line.text, 1))


def _leave_out_ends(lines: list[Line], reading: Reading) -> None:
    """A short block at the start or end is a title or a source, if it looks unlike the rest."""
    blocks = _blocks(reading.kept(lines), reading)
    for end, why in [
        (-1, _("What looks like a source was left out.")),
        (0, _("What looks like a title was left out.")),
    ]:
        for _block in range(MOST_BLOCKS):
            here, elsewhere = _shares_like_titles(blocks, end)
            if here <= 1 / 2 or elsewhere >= 1 / 3:
                break
            reading.leave_out(blocks.pop(end), why)


def doubtful_ends(lines: list[Line], reading: Reading) -> list[Line]:
    """Return the blocks at the start and end that may be a title or a source, or may be meant."""
    blocks, found = _blocks(lines, reading), []
    labelled = {line.number for line in reading.left_out}
    has_stanzas = len(blocks) > 1 and 3 * len(blocks) <= 2 * len(lines)
    for end in (0, -1) if has_stanzas else ():
        here, elsewhere = _shares_like_titles(blocks, end)
        first, *more = blocks[end]
        is_alone = not (more or first.hint or first.number - 1 in labelled)
        if is_alone or (here >= 1 / 3 and elsewhere < 1 / 10):
            found += blocks[end]
    return found


def _blocks(lines: list[Line], reading: Reading) -> list[list[Line]]:
    """What stands above a table is a block too."""
    hinted = [line.number for line in lines if line.hint]
    table = {hinted[0]} if 2 * len(hinted) > len(lines) else set()
    return stanzas.blocks(lines, reading.breaks | table)


def _shares_like_titles(blocks: list[list[Line]], end: int) -> tuple[float, float]:
    """How much of a short block at one end looks like a title, and how much of the rest does."""
    others = blocks[1:] if end == 0 else blocks[-2::-1]
    rest = [line for each in others for line in each]
    if len(rest) < 2 or len(block := blocks[end]) > SHORT_BLOCK or any(e.hint for e in block):
        return 0, 0
    short = SHORT_LINE * median(len(line.text) for line in rest)
    all_end_in_marks = all(FINAL_MARK.search(line.text) for line in rest)

    def is_like_a_title(line: Line) -> bool:
        long_words = [word for word in line.text.split() if len(word) > 3]
        has_capitals = len(long_words) > 1 and all(word[0].isupper() for word in long_words)
        is_odd = has_capitals or len(line.text) <= short or (all_end_in_marks and len(block) == 1)
        is_bare = is_odd and not FINAL_MARK.search(line.text)
        return bool(is_bare or BY_WHOM.match(line.text) or SOURCE.search(line.text))

    here, elsewhere = (fmean(map(is_like_a_title, each)) for each in (block, rest))
    is_one_more_stanza = 1 < len(block) == len(others[0]) and here < 3 / 4
    return (0, 0) if is_one_more_stanza else (here, elsewhere)
