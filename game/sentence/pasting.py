"""Reads a list of sentences as people paste it: numbered, bulleted, or from a spreadsheet."""

import re
import unicodedata
from typing import NamedTuple

from game.sentence.forgiving import visible

# A word processor's bullets may come as symbol-font characters, or as a letter and a tab.
BULLET = re.compile(r"(?:[•◦▪▫●○■□‣⁃·∙➢➤►▶✓✔☐❖→\ue000-\uf8ff]|[-*+–—](?=\s)|[o§Øüv]\t)\s*")
LABEL = re.compile(
    r"[(\[#]?(?P<label>\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})"
    r"(?:(?P<mark>\.?[)\]）]|[.．:、](?!\d)|\s?[-–—](?=\s))(?P<gap>\s*)|(?P<space>\s+))(?=\S)"
)
ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()  # noqa: SIM905
# A terminal's colour codes, and every control character but the tab.
CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f]")


class Line(NamedTuple):
    number: int  # Counted in the box, blank lines too.
    text: str


def read_list(pasted: str) -> list[Line]:
    lines = [
        Line(number, text)
        for number, raw in enumerate(pasted.splitlines(), 1)
        if visible(text := _tidy(raw))
    ]
    labels = [LABEL.match(line.text) for line in lines]
    sentences = []
    for at, (number, text) in enumerate(lines):
        if (label := labels[at]) and _is_numbering(label, at, labels):
            text = _unquote(text[label.end() :])
        sentences.append(Line(number, unicodedata.normalize("NFC", visible(text))))
    return sentences


def _tidy(raw: str) -> str:
    # Tabs survive, as the sign of a word processor's list or a spreadsheet's next column.
    text = "\t".join(filter(None, map(visible, CONTROLS.sub("", raw).split("\t"))))
    text = _unquote(text)
    bullet = BULLET.match(text + " ")
    text = text[bullet.end() :] if bullet else text
    is_empty_item = re.fullmatch(r"\(?\d{1,2}[.)]", text)
    return "" if is_empty_item else text


def _unquote(text: str) -> str:
    """A spreadsheet wraps a cell that holds quotes, and doubles those inside."""
    is_wrapped = '""' in text and re.fullmatch(r'"(?:[^"]|"")*"', text)
    return text[1:-1].replace('""', '"') if is_wrapped else text


def _is_numbering(label: re.Match[str], at: int, labels: list[re.Match[str] | None]) -> bool:
    """Tells "3. The cat" in a list from "3. Oktober", "3 cats" or "A. A. Milne"."""
    mark, gap = label["mark"] or "", label["gap"] or label["space"] or ""
    is_number = label["label"].isdecimal()
    if mark.endswith((")", "]", "）")) or ("\t" in gap and (mark or is_number)):
        return True
    if not mark:
        # Bare numbers are numbering only if they count the lines, and a sentence starts after each.
        return len(labels) > 1 and all(
            each and each["label"] == str(place) and not each.string[each.end()].islower()
            for place, each in enumerate(labels, 1)
        )
    if len(labels) == 1:
        return label["label"] == "1"
    if is_number and all(each and each["mark"] and each["label"].isdecimal() for each in labels):
        return True
    before = labels[at - 1] if at else None
    after = labels[at + 1] if at + 1 < len(labels) else None
    return _follows(before, label) or _follows(label, after)


def _follows(first: re.Match[str] | None, second: re.Match[str] | None) -> bool:
    if not (first and second and first["mark"] and second["mark"]):
        return False
    a, b = first["label"].lower(), second["label"].lower()
    if a.isdecimal() and b.isdecimal():
        return int(b) == int(a) + 1
    is_next_letter = len(a) == len(b) == 1 and ord(b) == ord(a) + 1
    return is_next_letter or (a in ROMAN and b in ROMAN and ROMAN.index(b) == ROMAN.index(a) + 1)
