"""Signs of how a text is laid out, which tell a table from prose."""

import regex

from game.lists.pasting.numbering import is_label
from game.sentence.marking.forgiving.splitting import UNSPACED

TYPED_TAB = regex.compile(r" ++(?:::|：：) *+|(?:::|：：) ++")
WIDE_GAP = regex.compile(r"(?<=\S)[ \xa0\u3000]{2,}+(?=\S)")
FINAL_MARK = regex.compile(r"(?r)[\p{STerm}…]\W*$")
GAP_TO_FILL = regex.compile(r"\[(?:\.\.\.|…)\]|_{3,}")


def with_typed_tabs(text: str) -> str:
    """The Tab key leaves the box, so " :: " stands for it."""
    return TYPED_TAB.sub("\t", text) if "::" in text or "：：" in text else text


def is_lined_up(text: str) -> bool:
    """Whether most lines have columns made with spaces. Two after a full stop are only a habit."""
    rows = [row for row in text.split("\n") if row.strip()]
    gaps = []
    for row in rows:
        after_words = (
            each for each in WIDE_GAP.finditer(row) if not is_label(row[: each.start()].strip())
        )
        if gap := next(after_words, None):
            gaps.append(gap)
    if len(gaps) < 2 or 3 * len(gaps) <= 2 * len(rows):
        return False
    are_aligned = len({gap.end() for gap in gaps}) == 1
    return are_aligned or 2 * sum(len(gap[0]) > 2 for gap in gaps) >= len(gaps)


def is_prose(rows: list[str], mark: str) -> bool:
    """Whether a comma or semicolon with no space after it is, in most rows, inside a sentence."""
    unspaced = regex.compile(rf"{UNSPACED}{mark}{UNSPACED}", regex.V1)
    runs_on = regex.compile(rf"\P{{L}}*\p{{Lu}}[^.?!]*\p{{L}}{mark}\p{{Ll}}")
    inside = (
        unspaced.search(row) or (runs_on.match(row) and FINAL_MARK.search(row)) for row in rows
    )
    return 2 * sum(map(bool, inside)) > len(rows)


def has_even_tabs(text: str) -> bool:
    counts = {row.count("\t") for row in text.split("\n") if row.strip()}
    return len(counts) == 1 and counts != {0}


def fills_gaps(pairs: list[tuple[str, str]]) -> bool:
    """Whether in most pairs the first is a sentence with a gap, and the second all of it."""

    def fills(gapped: str, whole: str) -> bool:
        parts = GAP_TO_FILL.split(gapped)
        return len(parts) > 1 and all(part.strip() in whole for part in parts)

    return 2 * sum(fills(*pair) for pair in pairs) > len(pairs)
