"""Sentence builders: a table whose every column gives one chunk of a sentence."""

import regex

from game.limits import MAX_PASTED, MAX_PASTED_LINES
from game.lists.builders import choosing
from game.lists.builders.table import Block, Chunk
from game.lists.pasting import Reading
from game.sentence import untyped
from game.sentence.list_links import MAX_LENGTH
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import number

USUAL_COUNT = 12
MAX_COUNT = 200
TYPED_TAB = " :: "
SPACE_BEFORE_A_MARK = regex.compile(r" (?=[,.])")


def as_list(blocks: list[Block], count: int, reading: Reading, corrected: str) -> str:
    """Return the text of an ordinary list. Raises Refused.

    A sentence that was made before keeps its hint from the `corrected` list.
    """
    has_meanings = any(each.meaning for block in blocks for column in block for each in column)
    for block in blocks:
        _ensure_short(block)
    sentences = choosing.sentences(blocks, count)
    before = {
        row.partition(TYPED_TAB)[0]: row for row in corrected.splitlines() if TYPED_TAB in row
    }
    rows = [
        before.get(_text(each)) or _text(each) + (TYPED_TAB + _hint(each) if has_meanings else "")
        for each in sentences
    ]
    if len(rows) > MAX_PASTED_LINES or sum(len(row) + 2 for row in rows) > MAX_PASTED:
        message = _("Those %d sentences would not fit in the box. Ask for fewer, or cut the table.")
        raise Refused(message % len(rows))
    if len(rows) > count:
        reading.note(_("It takes %d sentences to use every chunk.") % len(rows))
    elif len(rows) < count:
        reading.note(_("The number of different sentences in this table is only %d.") % len(rows))
    if has_meanings:
        reading.note(
            _(
                "Each hint is the meanings in the table’s order, which may not be natural. "
                "You can correct it in the box."
            )
        )
    return "\n".join(rows)


def _text(sentence: choosing.Sentence) -> str:
    def ended(chunk: Chunk) -> str:
        is_danda = untyped.ENDS_BEFORE_A_DANDA.search(chunk.text)
        return f"{chunk.text} " if is_danda else f"{chunk.text} {untyped.BAR} "

    return "".join(map(ended, sentence[:-1])) + sentence[-1].text


def _hint(sentence: choosing.Sentence) -> str:
    """A chunk with no meaning, such as a name, stands for itself."""
    meanings = " ".join(chunk.meaning or chunk.text for chunk in sentence)
    return SPACE_BEFORE_A_MARK.sub("", meanings)


def _ensure_short(block: Block) -> None:
    longest = tuple(max(column, key=lambda chunk: len(chunk.text)) for column in block)
    if (length := len(_text(longest))) > MAX_LENGTH:
        message = _(
            "A sentence of this table would have %(count)s characters; the most is %(most)d."
        )
        raise Refused(message % {"count": number(length), "most": MAX_LENGTH})
