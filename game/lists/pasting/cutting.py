"""Where one line ends and the next begins: paragraphs and wrapped text."""

from itertools import pairwise

import regex

from game.lists.pasting.lines import Line, Reading
from game.sentence.marking.wordings.closest import IS_UNSPACED
from game.shell.words import gettext as _

TIME = r"(?:\d{1,2}:)?\d{1,2}:\d\d(?:[.,]\d{2,3})?"
CLOSING = r"""(?:[\p{Pe}\p{Pf}"'“‘]| [»›])*"""
SENTENCE_END = regex.compile(
    rf"(?<![\p{{STerm}}…])[\p{{STerm}}…]++{CLOSING} (?![\p{{Ll}}\p{{STerm}}]|[-–—]\p{{Ll}})"
    r"|[。！？｡।॥]++(?![\p{Pe}\p{Pf}] ?[とっ])[\p{Pe}\p{Pf}]*+ ?"
)
# An initial, a short number as in "3. Oktober", or a title.
ABBREVIATION = regex.compile(
    r"(?r)(?<![\p{L}\p{N}])(?:\p{LC}|\d\d?|Mrs?|Ms|Dra?|Prof|St|Sr|Sra|Srta|Mme|Mlle|Hr|Fr|Nr|vs"
    r"|bzw|[Cc]a|[Ee]nv|[Aa]pp?rox|[Ee]j|[Cc]f)\. $"
)
ENDS_IN_PUNCTUATION = regex.compile(rf"(?r)[\p{{Term}}…—–]{CLOSING}$")
CLAUSE_END = regex.compile(rf"[,;:،؛]{CLOSING} |[，、；：]| [—–] |—")
# In characters, the most that is learned by heart as one line. Few lines of verse are longer.
LONG_LINE, LONG_UNSPACED_LINE = 100, 35
BROKEN_WORD = regex.compile(r"(?r)(?<=\p{L})-$")


def runs_on(line: Line) -> bool:
    return not ENDS_IN_PUNCTUATION.search(line.text)


def joined(lines: list[Line], reading: Reading) -> list[Line]:
    """Joins each line to the next, unless it ends a sentence."""
    whole: list[Line] = []
    mended = []
    for line in lines:
        if whole and not regex.search(rf"(?r)[\p{{STerm}}…]{CLOSING}$", whole[-1].text[-20:]):
            number, text, hint = whole.pop()
            if BROKEN_WORD.search(text):
                text = text[:-1]
                mended.append(text.rpartition(" ")[2] + line.text.partition(" ")[0])
            else:
                text += " "
            line = Line(number, text + line.text, f"{hint} {line.hint}".strip())
            reading.is_recut = True
        whole.append(line)
    if reading.is_recut:
        reading.note(_("Wrapped lines were joined. The box below now holds the result."))
    if mended:
        message = _("A hyphen at a line’s end was removed. Put it back if it belongs in: %s")
        reading.warn(message % " · ".join(mended))
    return whole


def split(lines: list[Line], longer_than: int, reading: Reading) -> list[Line]:
    found, cut, unmatched = [], [], []
    for line in lines:
        texts = sentences(line.text) if len(line.text) > longer_than else [line.text]
        hints = sentences(line.hint) if len(texts) > 1 else [line.hint]
        if len(texts) > 1:
            cut.append(line.number)
        if len(hints) != len(texts):
            if line.hint:
                unmatched.append(line.number)
            hints = [line.hint] + [""] * (len(texts) - 1)
        found += [Line(line.number, *each) for each in zip(texts, hints, strict=True)]
    reading.is_recut |= bool(cut)
    message = _(
        "This was split into sentences, which can go wrong at an abbreviation. "
        "The box below now holds the result, for you to correct."
    )
    reading.warn(message, cut)
    reading.warn(_("The hint did not split alike, so it stays with the first sentence."), unmatched)
    return found


def split_to_learn(lines: list[Line], reading: Reading) -> list[Line]:
    """A line with a hint is left whole, since its hint could not follow."""
    parts = {e: [e.text] if e.hint else to_learn(e.text, len(lines) == 1) for e in lines}
    cut = [line.number for line in lines if len(parts[line]) > 1]
    reading.is_recut |= bool(cut)
    message = _("This was split into lines to learn. They are in the box below, to correct.")
    reading.warn(message, cut)
    return [line._replace(text=text) for line in lines for text in parts[line]]


def to_learn(text: str, is_alone: bool) -> list[str]:
    """Split a paragraph at its sentences, and at clauses where those are long."""
    most = LONG_UNSPACED_LINE if IS_UNSPACED.search(text) else LONG_LINE
    if len(text) <= most and not is_alone:
        return [text]
    return [clause for sentence in sentences(text) for clause in _clauses(sentence, most)]


def _clauses(text: str, most: int) -> list[str]:
    if len(text) <= most:
        return [text]
    inner = range(most // 5, len(text) - most // 5)
    ends = [each.end() for each in CLAUSE_END.finditer(text) if each.end() in inner]
    if not ends and len(text) > 1.5 * most:
        ends = [place for place in inner if text[place] == " " and text[place + 1].isalnum()]
    if not ends:
        return [text]
    middle = min(ends, key=lambda end: abs(2 * end - len(text)))
    return _clauses(text[:middle].strip(), most) + _clauses(text[middle:].strip(), most)


def sentences(text: str) -> list[str]:
    ends = [
        end.end()
        for end in SENTENCE_END.finditer(text)
        if not ABBREVIATION.search(text, max(0, end.end() - 9), end.end())
    ]
    return [part for a, b in pairwise([0, *ends, len(text)]) if (part := text[a:b].strip())]
