"""What looks wrong in a list, but may be meant. It is pointed out and left as it is."""

from itertools import pairwise

import regex

from game.lists.pasting import asides, brackets
from game.lists.pasting.columns import SEPARATORS
from game.lists.pasting.cutting import BROKEN_WORD, TIME, runs_on
from game.lists.pasting.lines import Line, Reading
from game.lists.pasting.numbering import GERMAN_DATE, LABEL
from game.lists.pasting.pairs import hints_or_not
from game.sentence import untyped
from game.sentence.list_links import MAX_LENGTH
from game.shell.words import gettext as _
from game.shell.words import gettext_noop

STRAY_NUMBERS = [
    r"^\d{1,3}\p{Lu}\p{Ll}",  # 16The
    r"\p{Ll}\d{1,3}\p{Lu}\p{Ll}",  # night12The
    r"^\d{1,3}:\d{1,3} \p{Lu}",  # 3:16 The
    r"(?<=\p{L}{2} \p{L}+) \d{0,2}[05]$",  # all night long 5
    r"\p{L}[.,;!?] \d{1,3}(?:$|(?:[.)] | )?\p{Lu}\p{Ll})",  # night, 5; or: barks. 2. She
]
IN_BRACKETS = [
    (
        regex.compile(
            r"\p{Han} ?[(（\[【《{]"
            r"[\p{Hiragana}\p{Katakana}\p{Latin}\p{Bopomofo}\p{Hangul}ー ]+\p{Pe}"
        ),
        gettext_noop("A reading in brackets would have to be typed too."),
    ),
    (
        regex.compile(r"[.?!。] ?[(（\[][^()\[\]]+[)）\]]$"),
        gettext_noop("The words in brackets would have to be typed. A hint goes after “ :: ”."),
    ),
]
IN_A_LINE = [
    (regex.compile(pattern), message)
    for pattern, message in [
        (
            r"https?://\S|\bwww\.\w|©",
            gettext_noop("This looks like a source, which would have to be typed."),
        ),
        (
            rf"^[\[(]{TIME}[\])]|^{TIME}(?: \p{{Lu}}|$)",
            gettext_noop("This looks like a timestamp, which would have to be typed."),
        ),
        (
            "|".join(STRAY_NUMBERS),
            gettext_noop("This looks like a verse or item number, which would have to be typed."),
        ),
        (
            r"</?[a-zA-Z][^<>]*>|&(?:\w{2,6}|#\d+);|\*\*\S|\{\{|\[sound:",
            gettext_noop("This looks like markup. It stays as text, and would have to be typed."),
        ),
        (
            "\ufffd|[ÃÂ][\xa0-\xbf]|â€",
            gettext_noop("Some letters look garbled. Open the file as UTF-8, and copy it again."),
        ),
        (
            r"_{3}|\[(?:\.\.\.|…)\]",
            gettext_noop("This has a gap to fill in, but players need the whole sentence."),
        ),
        (
            r"^[.?!]\p{Lu}[\p{Ll} '’].*\p{L}$",  # As typed in a right-to-left line.
            gettext_noop("The final mark stands at the start. Move it to the end."),
        ),
    ]
]
BETWEEN_COLUMNS = [
    regex.compile(pattern)
    for pattern in [
        *(r" [-–—] ", r"=|^[^|]+\|[^|]+$|→|->| / ", r";", r": |：", r'[.?!]"?,'),
        r" \([^()]+\)$",
        r"[。？！] ?\p{Lu}",
        r"(?<=^[\p{Han}\p{Hiragana}\p{Katakana}]{1,5}),[^,\p{STerm}]+$",
    ]
]
# Each half of a pair would end with its own mark, or neither would.
ONE_SENTENCE = regex.compile(r"\p{Lu}[^.?!]* [-–—] \p{Ll}.*[.?!]|\p{Lu}[^.?!]*[;:] \p{Ll}.*[.?!]")
RUN_OF_PAIRS = regex.compile(r"(?:[^,;]++,[^,;]++;(?! )){2}")
OTHER_LETTER = r"[^\P{L}\p{Latin}]"
WITH_TRANSLATION = regex.compile(
    rf"\p{{Latin}}[.?!] [-–—=] {OTHER_LETTER}|{OTHER_LETTER}[.?!؟。] [-–—=] \p{{Latin}}"
)
CAPITALS = r"\p{Lu}[\p{Lu}'’ .-]{0,28}\p{Lu}(?: \d)?"
SPEAKS = regex.compile(
    rf"({CAPITALS}(?=[.:] |\.[-–—])|[\p{{Lu}}\p{{Lo}}]\p{{L}}{{0,15}}(?= ?[:：]))"
    r"(?:[.:] |\.[-–—] ?| ?[:：] ?)\S"
)
# A whole line in brackets, a line such as "Chorus:", or a mark that a line is sung twice.
DIRECTION = regex.compile(
    r"^[(（][^()（）]+[)）]$|^\[[^\[\]/]+\]$|^\p{Lu}\p{L}+(?: \d)? ?:$"
    r"|[(\[](?i:[x×] ?\d|\d ?[x×]|bis)[)\]]$"
)
STARTS_WITH_NUMBER = regex.compile(r"\d{1,3}(?=[ .])")


def look_over(reading: Reading, has_alternatives: bool, may_have_columns: bool) -> None:
    """A line that was left out and then ticked has been looked at already."""
    lines = [
        line._replace(text=untyped.without_notes(line.text))
        for line in reading.kept(reading.lines)
        if len(line.text) <= MAX_LENGTH
    ]
    optional = _("The part in brackets may be typed or left out.")
    for pattern, message in IN_BRACKETS:
        said = optional if has_alternatives else _(message)
        reading.warn(said, (line.number for line in lines if pattern.search(line.text)))
    reading.warn(
        _("The brackets seem to hold a meaning, but it is shown as a part of the sentence."),
        brackets.untaken_meanings(lines),
    )
    for pattern, message in IN_A_LINE:
        reading.warn(_(message), (line.number for line in lines if pattern.search(line.text)))
    reading.warn(
        _("The hint is the sentence itself, which gives it away."),
        (line.number for line in lines if line.hint == line.text),
    )
    reading.warn(
        _("This seems to go on in the next line. If a PDF wrapped it, tick “Join wrapped lines”."),
        (line.number for line, after in pairwise(lines) if _is_wrapped(line, after)),
    )
    reading.warn(
        _("This starts with what may be a label or verse number, which would have to be typed."),
        _still_numbered(lines),
    )
    reading.warn(
        _("This starts with a speaker’s name, which would have to be typed."), _speakers(lines)
    )
    titles = asides.doubtful_ends(lines, reading) + _first_if_title(lines) + _last_if_bare(lines)
    directions = [line for line in lines if not line.hint and DIRECTION.search(line.text)]
    reading.warn(
        _("This may be a direction or a heading, which would have to be typed."),
        (e.number for e in directions + asides.doubtful_labels(lines) if e not in titles),
    )
    reading.warn(
        _("This may be a title or a source. If so, untick it."), (line.number for line in titles)
    )
    if any(line.hint for line in lines):
        reading.warn(_("This has no hint."), (line.number for line in lines if not line.hint))
        if len({line.text for line in lines}) < len({(line.text, line.hint) for line in lines}):
            message = _(
                "One sentence has several hints. "
                "If the first column names who is speaking, choose other columns below."
            )
            reading.warn(message)
    elif may_have_columns and _look_like_pairs(lines):
        _ask_about_columns(lines, reading)
    else:
        reading.warn(
            _("The translation would have to be typed too. A hint goes after “ :: ”."),
            (line.number for line in lines if WITH_TRANSLATION.search(line.text)),
        )


def _is_wrapped(line: Line, after: Line) -> bool:
    if line.hint or not runs_on(line):
        return False
    is_prose = len(line.text) > 40 or (line.text[0].isupper() and " " in line.text)
    return bool(BROKEN_WORD.search(line.text)) or (after.text[0].islower() and is_prose)


def _still_numbered(lines: list[Line]) -> set[int]:
    labels = ((line, LABEL.match(line.text)) for line in lines if not GERMAN_DATE.match(line.text))
    found = {
        line for line, label in labels if label and label["mark"] and label["name"].isdecimal()
    }
    starts = ((line, STARTS_WITH_NUMBER.match(line.text)) for line in lines)
    numbers = [(line, int(start[0])) for line, start in starts if start]
    for (line, value), (after, next_value) in pairwise(numbers):
        if 0 <= next_value - value <= 2:
            found |= {line, after}
    # An edition numbers every fifth line, though a title above may put the count out.
    places = {line: place for place, line in enumerate(lines, 1)}
    found |= {line for line, value in numbers if value % 5 == 0 and 0 <= places[line] - value <= 2}
    return {line.number for line in found}


def _speakers(lines: list[Line]) -> list[int]:
    speaking = {line.number: found[1] for line in lines if (found := SPEAKS.match(line.text))}
    names = list(speaking.values())
    is_dialogue = len(set(names)) < len(names) or sum(map(str.isupper, names)) > 1
    return list(speaking) if is_dialogue else []


def _first_if_title(lines: list[Line]) -> list[Line]:
    """A title is short. It ends in a colon, or is the only line with no final mark."""
    if len(lines) < 2:
        return []
    first, *rest = lines
    is_bare = runs_on(first) and (not first.hint or runs_on(first._replace(text=first.hint)))
    is_short = len(first.text.split()) < 8 and not _is_wrapped(first, rest[0])
    is_odd = first.text.endswith(":") or (is_bare and not any(map(runs_on, rest)))
    return [first] if is_short and is_odd else []


def _last_if_bare(lines: list[Line]) -> list[Line]:
    """The last line of a web page is often a link's words, with no final mark."""
    if len(lines) < 4:
        return []
    *rest, last = lines
    is_bare = not last.hint and runs_on(last) and len(last.text.split()) < 5
    return [last] if is_bare and 5 * sum(map(runs_on, rest)) <= len(rest) else []


def _ask_about_columns(lines: list[Line], reading: Reading) -> None:
    def count(name: str) -> int:
        return sum(bool(regex.search(SEPARATORS[name], line.text)) for line in lines)

    likeliest = max(("dash", "equals", "arrow", "pipe", "slash", "semicolon", "colon"), key=count)
    if 2 * count(likeliest) > len(lines):
        message = _("These look like two columns. Is the second a hint?")
        reading.ask(message, None, *hints_or_not(likeliest))
    else:
        reading.warn(_("These look like two columns. If so, choose below what parts them."))


def _look_like_pairs(lines: list[Line]) -> bool:
    texts = [line.text for line in lines if not ONE_SENTENCE.fullmatch(line.text)]
    most = max(sum(bool(mark.search(text, 1)) for text in texts) for mark in BETWEEN_COLUMNS)
    return (most > 1 and 2 * most > len(lines)) or any(map(RUN_OF_PAIRS.match, texts))
