"""Translations that stand under their sentences, on alternate lines."""

from collections import Counter
from itertools import pairwise

import regex

from game.lists.pasting import which_language
from game.lists.pasting.lines import Line, Reading, Reply
from game.lists.pasting.numbering import LABEL
from game.lists.pasting.which_language import UNKNOWN
from game.shell.words import gettext as _

SEPARATOR = "line"
WHOLE = regex.compile(r"\p{STerm}\W*$|^\S+(?: \S+){0,2}(?<!\p{P})$")  # Or a few bare words.


def paired(lines: list[Line], text: str, separator: str, reading: Reading) -> list[Line]:
    """Make every second line a hint, if that was chosen or if the two are in other languages."""
    is_open = not separator and len(lines) > 3 and len(lines) % 2 == 0
    if any(line.hint for line in lines) or not (is_open or separator == SEPARATOR):
        return lines
    firsts, seconds = lines[::2], lines[1::2]
    if separator == SEPARATOR:
        reading.note(_("Every second line was taken for a translation, and became a hint."))
    elif _are_other_languages(firsts, seconds):
        message = _("Every second line was taken for a translation, and became a hint.")
        reading.ask(message + " " + _("Is that right?"), None, *hints_or_not(SEPARATOR))
    else:
        if _are_set_as_pairs(firsts, seconds, text.split("\n")):
            reading.ask(_("Is every second line a hint?"), None, *hints_or_not(SEPARATOR))
        return lines
    hints = [*(line.text for line in seconds), ""]
    return [line._replace(hint=hint) for line, hint in zip(firsts, hints, strict=False)]


def hints_or_not(separator: str) -> tuple[Reply, Reply]:
    return (
        Reply(_("They are hints"), "separator", separator),
        Reply(_("It is all to be typed"), "separator", "none"),
    )


def _are_other_languages(firsts: list[Line], seconds: list[Line]) -> bool:
    """One side is mostly in a language that the other hardly has."""
    one, other = (
        Counter(which_language.of(line.text) for line in side) for side in (firsts, seconds)
    )
    for side, facing in ((one, other), (other, one)):
        for language, count in side.items():
            is_one_sided = 3 * count >= 2 * len(firsts) and 5 * facing[language] < len(firsts)
            # Short lines often have no common word, so it takes more of them to tell by that alone.
            is_known = language in which_language.SCRIPTS or count > 3 or _is_mostly_one(facing)
            if language != UNKNOWN and is_one_sided and is_known:
                return True
    return False


def _is_mostly_one(languages: Counter[str]) -> bool:
    [(language, count)] = languages.most_common(1)
    return language != UNKNOWN and 2 * count > languages.total()


def _are_set_as_pairs(firsts: list[Line], seconds: list[Line], rows: list[str]) -> bool:
    """Verse is set in pairs too, but there a first line often runs on."""
    pairs = list(zip(firsts, seconds, strict=True))
    if all(_is_labelled(first) and not _is_labelled(second) for first, second in pairs):
        return True
    indents = [[rows[line.number - 1][:1].isspace() for line in pair] for pair in pairs]
    are_indented = all(each == [False, True] for each in indents)
    are_spaced = all(second.number == first.number + 1 for first, second in pairs) and all(
        after.number > first.number + 2 for first, after in pairwise(firsts)
    )
    are_whole = all(WHOLE.search(line.text) for line in firsts + seconds)
    in_english = sorted(map(_count_english, (firsts, seconds)))
    is_one_side_english = len(pairs) > 2 and in_english == [0, len(pairs)]
    return (are_indented or are_spaced or is_one_side_english) and are_whole


def seem_swapped(lines: list[Line]) -> bool:
    """Whether most sentences are in English, and no hint is."""
    hints = [line._replace(text=line.hint) for line in lines if line.hint]
    return bool(hints) and 2 * _count_english(lines) > len(lines) and not _count_english(hints)


def _count_english(lines: list[Line]) -> int:
    return sum(which_language.of(line.text) == "en" for line in lines)


def _is_labelled(line: Line) -> bool:
    label = LABEL.match(line.text)
    return line.text[:1].isdecimal() or bool(label and label["mark"] is not None)
