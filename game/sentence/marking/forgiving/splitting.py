"""The one tokenizer. Each word keeps its written form beside the form that is compared.

Text is cut into parts: runs of letters, runs of digits, symbols, and single clusters of scripts
without spaces. Parts that are written together, as in "l’arc-en-ciel" or "3.5%", make one word.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

import regex

from game.sentence.marking.forgiving.characters import ALIKE, LONG_DASH, NON_JOINER, SIGN, plain
from game.sentence.marking.forgiving.spelling import as_in_capitals, compared
from game.sentence.normalize import Word, normalize

SCRIPTS = "Han Hiragana Katakana Bopomofo Yi Tibetan Javanese Balinese".split()  # noqa: SIM905
UNSPACED = r"[[\p{Line_Break=SA}ー〆%s]&&[\p{L}\p{M}\p{Nl}]]" % "".join(  # noqa: UP031
    rf"\p{{{script}}}" for script in SCRIPTS
)
LETTERS = rf"[[\p{{L}}\p{{M}}\p{{Nl}}\p{{No}}{NON_JOINER}]--{UNSPACED}]++"
BRACKETED = rf"\({LETTERS}\)"
MINUS = rf"(?<=^|[ (\"=]|{UNSPACED})[-{LONG_DASH}]"
DIGITS = r"\d{1,3}(?: \d{3})+(?!\d)|(?:(?<![\w.])\.)?\d+"  # 1 000; .5
PART = regex.compile(
    rf"(?P<unspaced>(?={UNSPACED})\X)"
    rf"|(?P<number>(?:{MINUS})?(?:{DIGITS}))"
    rf"|(?P<letters>(?:{BRACKETED})?{LETTERS}(?:{BRACKETED}|{LETTERS})*)"
    r"|(?P<symbol>[\p{Sc}%‰&+=])",
    regex.V1,
)
CONNECTORS = ("", SIGN, *"-'\"./:@_*#")
# What belongs to the next word: all after the last space, and any opening mark before that.
OPENING = regex.compile(r"(?r)(?:[«‹]\s|(?<=\s)\S+|[\p{Ps}\p{Pi}¿¡])*$")


class Part(NamedTuple):
    kind: str
    text: str
    key: str
    before: str  # What lies between the last part and this one.
    start: int  # In the source.
    gap_start: int

    def is_written_onto(self, last: "Part") -> bool:
        if self.start == last.start:  # From one character, such as ½.
            return True
        is_decimal = self.before == "," and self.kind == last.kind == "number"
        return "unspaced" not in (self.kind, last.kind) and (
            self.before in CONNECTORS or is_decimal
        )


def split(
    text: str, language: str = "", ignore_punctuation: bool = False, author: str = ""
) -> tuple[Word, ...]:
    """For an answer, pass the `author`'s line. Where there is doubt, it is split as that is."""
    parts = _parts(text, language)
    if not parts:  # Nothing but signs, which an old link may hold.
        return (Word(text, key),) if (key := normalize(text)) else ()
    groups = [[parts[0]]]
    joins = _joins(parts, _authors_parts(author, language), language)
    for part, is_joined in zip(parts[1:], joins, strict=True):
        if is_joined:
            groups[-1].append(part)
        else:
            groups.append([part])

    words, start, is_shouted = [], 0, text.isupper()
    for group, following in zip(groups, [*groups[1:], None], strict=True):
        end, tail, gap = len(text), "", ""
        if following:
            end, tail, gap = _boundary(text, following[0], ignore_punctuation)
        first = group[0]
        key = first.key if len(group) == 1 else _key(group, ignore_punctuation)
        in_capitals = first.text.isupper() and (is_shouted or _is_in_capitals(group))
        words.append(Word(text[start:end], key, tail, gap, first.kind == "unspaced", in_capitals))
        start = end
    return tuple(words)


def _parts(source: str, language: str) -> list[Part]:
    text, origins = plain(source)
    parts, end = [], 0
    if language == "it":  # An Italian keyboard has no È, so people type E'.
        text = regex.sub(r"\bE'(?= )", f"È{SIGN}", text)
    for found in PART.finditer(text):
        kind, key, start = found.lastgroup or "", found[0], found.start()
        if kind == "letters":
            key = compared(key, language)
        elif kind == "number":
            key = key.replace(" ", "").replace(LONG_DASH, "-")
        parts.append(Part(kind, found[0], key, text[end:start], origins[start], origins[end]))
        end = found.end()
    return parts


_authors_parts = lru_cache(maxsize=64)(_parts)  # What was typed is never kept.


def _joins(parts: list[Part], authors: list[Part], language: str) -> Iterator[bool]:
    """For each part after the first, whether it belongs to the word before it.

    Keyboards give "-" for a dash and a hyphen alike, and the spaces beside a mark are a matter of
    habit. So an answer follows the author's line wherever that has the same two parts together.
    """
    names = {part.key: _name(part, language) for part in chain(parts, authors)}
    habits: dict[tuple[str, str], set[bool]] = {}
    before_dashes = set()
    for last, part in pairwise(authors):
        habits.setdefault((names[last.key], names[part.key]), set()).add(part.is_written_onto(last))
        if LONG_DASH in part.before:
            before_dashes.add(names[last.key])
    for last, part in pairwise(parts):
        habit = habits.get((names[last.key], names[part.key]), ()) if habits else ()
        if len(habit) == 1:
            yield True in habit
        else:
            is_dash = part.before == "-" and not habit and names[last.key] in before_dashes
            yield part.is_written_onto(last) and not is_dash


def _name(part: Part, language: str) -> str:
    """Return a loose key, which is the same whatever the part's accents or capitals."""
    return as_in_capitals(part.key, language) if part.kind == "letters" else part.key


def _key(group: list[Part], ignore_punctuation: bool) -> str:
    key = group[0].key
    for last, part in pairwise(group):
        marks = _marks(part.before).replace('"', "'")
        if part.kind == last.kind == "number":  # 3.5, 3-5 and 35 differ, whatever is ignored.
            key += marks if marks in (".", ",") or (marks and not ignore_punctuation) else "_"
        elif not ignore_punctuation:
            key += marks
        key += part.key
    return key


def _boundary(text: str, following: Part, ignore_punctuation: bool) -> tuple[int, str, str]:
    """Where a word's written form ends, the marks that it holds, and all marks up to the next."""
    if following.before in ("", " "):
        return following.start, "", ""
    opening = OPENING.search(text, following.gap_start, following.start)
    end = opening.start() if opening else following.start
    if ignore_punctuation:
        return end, "", ""
    return end, _marks(plain(text[following.gap_start : end]).text), _marks(following.before)


def _marks(between: str) -> str:
    """Sort and merge marks, whose order is only style: "--" is a dash, and ”, is ,”."""
    return "".join(sorted(set(between.translate(ALIKE))))


def _is_in_capitals(group: list[Part]) -> bool:
    letters = "".join(part.text for part in group if part.kind == "letters")
    return len(letters) > 1 and letters.isupper()
