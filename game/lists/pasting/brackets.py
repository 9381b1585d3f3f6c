"""What a paste has in brackets: footnote marks, notes such as (m), and meanings."""

import regex

from game.lists.pasting import which_language
from game.lists.pasting.lines import Line, Reading
from game.sentence import untyped
from game.sentence.list_links import MAX_LENGTH
from game.sentence.marking import endings
from game.shell.words import gettext as _

SEPARATOR = "brackets"
_INSIDE = r"(?:[^()（）\[\]]++|\([^()]*+\))++"
# A note may follow the meaning, and so may the sentence's own final mark.
AT_THE_END = regex.compile(
    rf"(?P<text>.*?\S)(?:\s++|(?<!\p{{Latin}})(?!{untyped.FOOTNOTE.pattern}))"
    rf"(?!{untyped.NOTE.pattern}|\[\d+\]|\(-)[(（\[](?P<meaning>{_INSIDE})[)）\]]"
    rf"(?P<rest>(?: ?{untyped.NOTE.pattern})? ?[.?!…,。]*)"
)
ANYWHERE = regex.compile(r"(?<= )\(([^()]+)\)")
# These are meanings only among others. Alone, they are endings, footnotes or a song's repeats.
WEAK = regex.compile(r"\p{Latin}|as|es|in|\W+|(?i:[x×] ?\d|\d ?[x×]|bis)")


def parted(text: str) -> tuple[str, str]:
    """Return a text without the meaning at its end, and that meaning, if it has one."""
    found = AT_THE_END.fullmatch(text) if len(text) <= 2 * MAX_LENGTH else None
    return (found["text"] + found["rest"], found["meaning"].strip()) if found else (text, "")


def with_meanings(lines: list[Line], separator: str, reading: Reading) -> list[Line]:
    """If most lines end in brackets, those hold their hints."""
    if any(line.hint for line in lines) or separator not in ("", SEPARATOR):
        return lines
    found = [Line(line.number, *parted(line.text)) for line in lines]
    meanings = [line.hint for line in found if line.hint and not _may_be_other(line)]
    is_most = 2 * len(meanings) > len(lines)
    is_other = which_language.of_most(meanings) != which_language.of_most(e.text for e in found)
    if not (separator or (is_most and (len(meanings) > 1 or is_other))):
        return lines
    reading.parted_by = SEPARATOR
    reading.note(_("The words in brackets were taken for hints."))
    return found


def _may_be_other(line: Line) -> bool:
    last_word = line.text.split()[-1].rstrip(".?!")
    return bool(WEAK.fullmatch(line.hint) or endings.form(last_word, line.hint, language=""))


def without_footnotes(lines: list[Line], reading: Reading) -> list[Line]:
    """In a list with hints, [a] may be a word that can be left out."""
    marks = untyped.SURE_FOOTNOTE if any(line.hint for line in lines) else untyped.FOOTNOTE
    short = [line for line in lines if len(line.text) <= 20 * MAX_LENGTH]
    found = [mark for line in short for mark in marks.findall(line.text)]
    if all(map(untyped.NOTE.fullmatch, found)):  # (M) and [f] are footnotes only among others.
        return lines
    bare = {line: untyped.without_footnotes(line.text, marks) for line in short}
    changed = (line.number for line in short if bare[line] != line.text)
    reading.note(_("Footnote marks were removed."), changed)
    return [line._replace(text=bare.get(line, line.text)) for line in lines]


def untaken_meanings(lines: list[Line]) -> list[int]:
    """Return the lines in another language that have English in brackets."""
    if which_language.of_most(ANYWHERE.sub("", line.text) for line in lines) == "en":
        return []
    return [
        line.number for line in lines if "en" in map(which_language.of, ANYWHERE.findall(line.text))
    ]
