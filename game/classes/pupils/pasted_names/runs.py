"""Several people on one line, as in a mail's To line."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from game.classes.pupils.pasted_names import cells
from game.lists.pasting.lines import Row

_FIELD = regex.compile(
    r"^\s*(?:to|b?cc|cc[io]|para|à|an|kopie|إلى|نسخة)\s?[:：]\s*", regex.IGNORECASE
)
_OTHER_FIELD = regex.compile(r"\s*\p{L}{1,12}\s?:")
_QUOTED = r"""(?:"[^"]{1,200}+"|“[^”]{1,200}+”|(?<![^\s,;])'[^']{1,200}+'(?!\p{L}))(*SKIP)(*FAIL)"""
_SEMICOLON = regex.compile(rf"{_QUOTED}|[;؛\t]")
_COMMA = regex.compile(rf"{_QUOTED}|[,،、，]")
_IN_BRACKETS = regex.compile(rf"[<(\[](?:mailto:)?{cells.ADDRESS.pattern}[>)\]]")
_MOST_PARTS = 5000  # Of one line. Far fewer are refused.
_LONGEST = 1000  # Of a line that may be joined to the next.


def as_rows(text: str) -> Iterator[Row]:
    """Give a row for each person, or nothing if no line holds several."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if any(_is_a_run(line, is_alone=len(lines) == 1) for _number, line in lines):
        has_semicolons = bool(_SEMICOLON.search(text))
        for number, line in _unwrapped(lines):
            for person in _people(line, has_semicolons):
                yield Row(number, [" ".join(person.split())])


def _is_a_run(line: str, is_alone: bool) -> bool:
    if _FIELD.match(line):
        return True
    people = _people(line, bool(_SEMICOLON.search(line)))
    if len(people) < 2:
        return False
    if sum(bool(_IN_BRACKETS.search(each)) for each in people) > 1:
        return True
    if all(map(cells.is_like_a_whole_name, people)):
        return is_alone or len(people) > 2 or "; " in line
    are_words = all(regex.search(r"\p{L}", each) and not cells.DATE.search(each) for each in people)
    if "\t" in line or not are_words:
        return False  # It is a row of a table.
    return is_alone and (len(people) > 2 or "," not in line or "@" in line)


def _unwrapped(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """A mail program may break the line in the middle of someone."""
    joined: list[tuple[int, str]] = []
    for number, line in lines:
        last = joined[-1][1].rstrip() if joined else ""
        is_cut = regex.search(r">[,;][^@]+$", last[-_LONGEST:]) and "<" in line
        if is_cut and not _OTHER_FIELD.match(line):
            joined[-1] = joined[-1][0], f"{last} {line}"
        else:
            joined.append((number, line))
    return joined


def _people(line: str, has_semicolons: bool) -> list[str]:
    if _OTHER_FIELD.match(line) and not _FIELD.match(line):
        return [line]
    line = _FIELD.sub("", line)
    cut = (_SEMICOLON if has_semicolons else _COMMA).split(line, _MOST_PARTS)
    parts = [each.strip() for each in cut if each.strip()]
    # In "Ruiz, Ana <ana@example.org>" the comma is inside one person.
    has_surnames_first = not has_semicolons and any(
        _may_be_one(one, other) and (" " not in one or len(other.split()) <= 2)
        for one, other in pairwise(parts)
    )
    people: list[str] = []
    for part in parts:
        if people and has_surnames_first and _may_be_one(people[-1], part):
            people[-1] += f", {part}"
        else:
            people.append(part)
    return people


def _may_be_one(before: str, part: str) -> bool:
    return "@" not in before and "@" in part and part[0] not in "\"“'"
