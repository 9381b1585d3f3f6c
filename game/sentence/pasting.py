"""Reads a list of sentences as people paste it: numbered, bulleted, or from a spreadsheet."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from game.sentence.forgiving import visible

# A word processor's bullets may come as symbol-font characters, or as a letter and a tab.
BULLET = re.compile(
    r"(?:[•◦▪▫●○■□‣⁃·∙➢➤►▶✓✔☐❖→①-⑳\ue000-\uf8ff]|[o§Øüv]\t"
    r"|[-*+–—](?=\s)|[-*–—](?=[^\W\d][^*]*$))\s*"
)
LABEL = re.compile(
    r"[(\[#]?(?P<label>\d{1,3}|[^\W\d_]|[ivx]{2,5}|[IVX]{2,5})"
    r"(?:(?P<mark>\.?[)\]）]|\.-|\s?[.．](?!\d)|(?<=\d)(?:[:、/º°](?!\d)|\s?[-–—](?![\da-z])))"
    r"(?P<gap>\s*)|(?P<space>\s+))(?=\S)"
)
EMPTY_ITEM = re.compile(r"\s*\(?\d{1,2}[.)\t]\s*")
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
        if not EMPTY_ITEM.fullmatch(raw) and (text := _tidy(raw))
    ]
    labels = {line: label for line in lines if (label := LABEL.match(line.text))}
    numbering = _numbering(labels, len(lines))
    sentences = []
    for line in lines:
        text = _unquote(line.text[labels[line].end() :]) if line in numbering else line.text
        text = visible(text)
        # A long run of marks takes seconds to normalize, and is refused for its length anyway.
        is_short = len(text) <= 1000
        sentences.append(
            Line(line.number, unicodedata.normalize("NFC", text) if is_short else text)
        )
    return sentences


def _tidy(raw: str) -> str:
    # Tabs survive, as the sign of a word processor's list or a spreadsheet's next column.
    text = "\t".join(filter(None, map(visible, CONTROLS.sub("", raw).split("\t"))))
    text = _unquote(text)
    bullet = BULLET.match(text + " ")
    return text[bullet.end() :] if bullet else text


def _unquote(text: str) -> str:
    """A spreadsheet wraps a cell that holds quotes, and doubles those inside."""
    is_wrapped = '""' in text and re.fullmatch(r'"(?:[^"]|"")*"', text)
    return text[1:-1].replace('""', '"') if is_wrapped else text


def _numbering(labels: dict[Line, re.Match[str]], line_count: int) -> set[Line]:
    """Tells "3. The cat" in a list from "3. Oktober", "3 cats" or "A. A. Milne"."""
    found = {line for line, label in labels.items() if _is_unmistakable(label)}
    marked = [(line, label["label"].lower()) for line, label in labels.items() if label["mark"]]
    for (line, name), (next_line, next_name) in pairwise(marked):
        if _follows(name, next_name):
            found |= {line, next_line}

    numbers = [int(label["label"]) for label in labels.values() if label["label"].isdecimal()]
    if len(marked) == len(numbers) == line_count:
        is_list = numbers == sorted(numbers) and (line_count > 1 or numbers == [1])
    else:
        # Bare numbers must count the lines, and a sentence must start after each.
        starts = not any(label.string[label.end()].islower() for label in labels.values())
        is_list = line_count > 1 and numbers == list(range(1, line_count + 1)) and starts
    return set(labels) if is_list else found


def _is_unmistakable(label: re.Match[str]) -> bool:
    mark, gap = label["mark"] or "", label["gap"] or label["space"] or ""
    is_column = "\t" in gap and bool(mark or label["label"].isdecimal())
    return is_column or mark.endswith((")", "]", "）"))


def _follows(first: str, second: str) -> bool:
    if first.isdecimal() and second.isdecimal():
        return 0 < int(second) - int(first) <= 2  # An item may have been left empty.
    is_next_letter = len(first) == len(second) == 1 and ord(second) == ord(first) + 1
    return is_next_letter or (first, second) in pairwise(ROMAN)
