"""Bullets and numbering, in any script. A label goes whole, or not at all."""

import unicodedata
from itertools import pairwise

import regex

from game.lists.pasting.lines import Line, Reading
from game.shell.words import gettext as _

# A word processor's bullets may come as symbol-font characters, or as a letter and a tab.
MARKER = r"[•◦▪▫●○■□‣⁃·∙・※➢➤►▶✓✔☐❖→\p{Co}]"
BULLET = regex.compile(rf"(?:{MARKER}|[o§Øüv]\t|[*+](?=\s|$)|\*(?=\p{{L}}[^*]*$))\s*")
DASH = regex.compile(r"[-–](?![-–\d])\s*")
DIALOGUE = regex.compile(r"—|[-–].*\s[-–—]\s?\p{Ll}")

NUMBER = r"\d{1,3}(?:(?:\.\d{1,2}|[a-h])(?=[.)\t]))?"  # 12, 1.2 or 1a
NAME = rf"{NUMBER}|[一二三四五六七八九十]{{1,3}}|[ivx]{{2,5}}|[IVX]{{2,5}}|\p{{L}}"
ORDINAL = r"\.?[º°ª]"
CLOSED = rf"(?:{ORDINAL}|\.)?[)\]）】]"
AFTER_ANY = r"\.-|(?<=\p{Arabic}) ?-|\s?\.(?![\d.])|．(?![０-９])"
AFTER_NUMBER = rf"{ORDINAL}\.?(?![\dCF])|[:：/、](?!\d)|\s?[-–—](?![\da-z])"
LABEL = regex.compile(
    r"(?:(?P<name>[\u2460-\u249b\u2776-\u2793\u3220-\u3229\u3251-\u32bf])(?P<mark>)"  # Circled.
    rf"|[(（\[【#]?(?:Q(?=\d))?(?P<name>{NAME})"
    rf"(?:(?P<mark>{CLOSED}|(?<=\d)(?:{AFTER_NUMBER})|{AFTER_ANY}|(?<=[一-鿿])、)|(?=\s)))"
    r"(?P<gap>\s*)"
)
_ANY_LABEL = regex.compile(
    r"(?P<name>\d{1,3}) ?(?P<mark>[[\p{P}ـ>]--[%‰'’\p{Ps}\p{Pi}¿¡\"]]+)\s*", regex.V1
)
_MORE_OF_A_NUMBER = regex.compile(
    r"\d|(?<=-)(?:year|month|week|day|hour|minute|second|star|way|page|jährig|tägig|stündig)"
)
ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()  # noqa: SIM905
ALPHABETS = [ROMAN, "가나다라마바사아자차카타파하", "أبجدهوزحطي", "กขคงจฉช", "אבגדהוזחטיכל"]
HAS_WORDS = regex.compile(r"[\p{L}\p{N}]")
GOES_ON = regex.compile(r"[\p{Ll}\p{Lo}]")
GERMAN_DATE = regex.compile(
    r"\d\d?\. (?:Januar|Februar|März|April|Mai|Juni|Juli|August|(?:Sept|Nov|Dez)ember|Oktober)\b"
)


def is_label(cell: str) -> bool:
    label = LABEL.fullmatch(f"{cell}\t")
    is_marked = label and (label["mark"] is not None or label["name"].isdecimal())
    return bool(is_marked or BULLET.fullmatch(f"{cell}\t") or DASH.fullmatch(cell))


def without_labels(lines: list[Line], reading: Reading) -> list[Line]:
    """An item that is only its label is left out."""
    bare = {
        line.number: line for line in _without_labels(lines, reading) if HAS_WORDS.search(line.text)
    }
    reading.leave_out(
        (e for e in lines if e.number not in bare), _("A line with no words to type was left out.")
    )
    return list(bare.values())


def _without_labels(lines: list[Line], reading: Reading) -> list[Line]:
    # Dialogue keeps its dashes on every line.
    is_dialogue = any(DIALOGUE.match(line.text) for line in lines)
    bullets = {
        line: bullet
        for line in lines
        if (bullet := BULLET.match(line.text) or (not is_dialogue and DASH.match(line.text)))
    }
    reading.note(_("Bullets were removed."), (line.number for line in bullets))
    lines = [_after(line, bullets.get(line)) for line in lines]

    lines = [line for line in lines if line.text or line.hint]
    if counted := _counted_off(lines):
        reading.note(_("Numbering was removed."), (line.number for line in counted))
        return [_after(line, counted.get(line)) for line in lines]
    labels = {line: label for line in lines if (label := LABEL.match(line.text))}
    numbering = _numbering(labels, len(lines))
    reading.note(_("Numbering was removed."), (line.number for line in numbering))
    if 2 * len(numbering) > len(lines):
        message = _("This has no number, unlike the rest. If it is an instruction, untick it.")
        reading.warn(message, (line.number for line in lines if line not in numbering))
    doubtful = (
        line.number
        for line in numbering
        if labels[line]["mark"] == "." and line.text[labels[line].end() :][:1].islower()
    )
    if not all(line.text[labels[line].end() :][:1].islower() for line in numbering):
        reading.warn(_("The number that was removed may have been a date’s."), doubtful)
    return [_after(line, labels[line]) if line in numbering else line for line in lines]


def _counted_off(lines: list[Line]) -> "dict[Line, regex.Match[str]]":
    """Numbers that count every line, each with the same mark, are labels whatever that mark is.

    It is needed only where some of them would not be taken for labels on their own.
    """
    found = {line: label for line in lines if (label := _ANY_LABEL.match(line.text))}
    if len(found) < max(2, len(lines)) or len({each["mark"] for each in found.values()}) > 1:
        return {}
    values = [int(label["name"]) for label in found.values()]
    is_counting = values == list(range(values[0], values[0] + len(values)))
    are_numbers = all(
        _MORE_OF_A_NUMBER.match(line.text, label.end("mark")) for line, label in found.items()
    )
    are_known = all((label := LABEL.match(line.text)) and label["mark"] for line in lines)
    return found if is_counting and not (are_numbers or are_known) else {}


def _after(line: Line, label: "regex.Match[str] | None") -> Line:
    return line._replace(text=line.text[label.end() :]) if label else line


def _numbering(labels: "dict[Line, regex.Match[str]]", line_count: int) -> set[Line]:
    """Tells "3. The cat" in a list from "3. Oktober", "3 cats" or "A. A. Milne"."""
    if all(GERMAN_DATE.match(line.text) for line in labels):
        return set()
    found = {line for line, label in labels.items() if _is_unmistakable(label)}
    marked = [(line, label["name"].lower()) for line, label in labels.items() if label["mark"]]
    for (line, name), (next_line, next_name) in pairwise(marked):
        if _follows(name, next_name):
            found |= {line, next_line}

    numbers = [value for label in labels.values() if (value := _value(label["name"]))]
    if len(marked) == len(numbers) == line_count:
        is_list = numbers == sorted(numbers) and (line_count > 1 or numbers == [1])
    else:
        # Bare numbers must count the lines, and a sentence must be seen to start after each.
        starts = not any(GOES_ON.match(line.text, label.end()) for line, label in labels.items())
        is_list = line_count > 1 and numbers == list(range(1, line_count + 1)) and starts
    return set(labels) if is_list else found


def _is_unmistakable(label: "regex.Match[str]") -> bool:
    mark = label["mark"]
    if label["name"].isalpha() and label.string[label.end("mark") :][:1].islower():
        return False  # An editor's "[T]he".
    is_column = "\t" in label["gap"] or label.end() == len(label.string)
    return mark is not None and (
        not mark or mark[-1] in ")]）】" or (is_column and _is_number(label))
    )


def _is_number(label: "regex.Match[str]") -> bool:
    return "\t" in label["gap"] or label["name"].isdecimal()


def _value(name: str) -> float:
    """Return the number that a label stands for, or 0 for a letter."""
    if name[0].isdecimal() and name[-1].isalpha():  # 1a
        return int(name[:-1]) + (ord(name[-1]) - ord("a") + 1) / 100
    if name[0].isdecimal():
        whole, _point, part = name.partition(".")
        return int(whole) + int(part or 0) / 100
    if "十" in name:
        tens, _ten, units = name.partition("十")
        return 10 * (_value(tens) if tens else 1) + (_value(units) if units else 0)
    return unicodedata.numeric(name, 0) if len(name) == 1 else 0


def _follows(first: str, second: str) -> bool:
    if _value(first) and _value(second):
        return 0 < _value(second) - _value(first) <= 2  # An item may have been left empty.
    is_next_letter = len(first) == len(second) == 1 and ord(second) == ord(first) + 1
    return is_next_letter or any((first, second) in pairwise(each) for each in ALPHABETS)
