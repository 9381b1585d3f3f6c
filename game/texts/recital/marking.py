"""The result of a recital, line by line."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from game.limits import MAX_RECITAL
from game.lists.pasting import plain_text
from game.sentence.align import Kind
from game.sentence.marking import verdicts
from game.sentence.marking.masks import count_words
from game.sentence.marking.verdicts import Verdict
from game.sentence.normalize import Word
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import number
from game.texts import short_cuts
from game.texts.content import Content
from game.texts.recital import reading

LONGEST_PIECE = 1000  # Characters, as for any answer at one line. The rest is not shown.
# Aligning takes time for each pair of words. This is enough for 200 missed lines of 50 words.
# After it, a missed line's words are counted but not marked.
MOST_PAIRS = 500_000
NOT_SLIPS = {Kind.MISSING, Kind.INSERT}


class Outcome(StrEnum):
    RIGHT = "right"
    MISSED = "missed"
    NOT_REACHED = "not-reached"


class Recited(NamedTuple):
    """One line of a recital. It holds typed words, so it is never stored."""

    line: int
    outcome: Outcome
    words: int
    words_right: int = 0
    is_short_cut: bool = False  # It was given by its initials, or aloud.
    answer: str = ""
    verdict: Verdict | None = None  # If a typed line was missed.
    is_misplaced: bool = False
    forgiven: Sequence[tuple[Word, Word]] = ()


def typed(content: Content, lines: range, answer: str) -> list[Recited]:
    """Raises Refused."""
    if len(answer) > MAX_RECITAL:
        message = _("That is over %s characters, so it was not marked. Shorten it, and try again.")
        raise Refused(message % number(MAX_RECITAL))
    pieces = reading.pieces(content.spoken, lines, plain_text(answer), content.is_ordered)
    reached = [line for line, piece in zip(lines, pieces, strict=True) if piece.text]
    if not reached:
        raise Refused(_("The box was empty, so nothing was marked. Type as much as you can."))
    recited, pairs_left = [], MOST_PAIRS
    for line, piece in zip(lines, pieces, strict=True):
        words = len(content.spoken.words(line))
        if piece.is_misplaced and not piece.text:
            recited.append(Recited(line, Outcome.MISSED, words, is_misplaced=True))
        elif line > reached[-1] or not (piece.text or content.is_ordered):
            recited.append(Recited(line, Outcome.NOT_REACHED, words))
        else:
            recited.append(_marked(content, line, piece, may_align=pairs_left > 0))
            pairs_left -= words**2 if recited[-1].verdict else 0
    return recited


def aloud(content: Content, lines: range, missed: Collection[int]) -> list[Recited]:
    def said(line: int) -> Recited:
        words = len(content.spoken.words(line))
        if line in missed:
            return Recited(line, Outcome.MISSED, words, is_short_cut=True)
        return Recited(line, Outcome.RIGHT, words, words, is_short_cut=True)

    return list(map(said, lines))


def _marked(content: Content, line: int, piece: reading.Piece, may_align: bool) -> Recited:
    route, answer = content.spoken, piece.text[:LONGEST_PIECE]
    spelt_out = short_cuts.from_initials(route, line, answer) if piece.is_initials else None
    answer, words = answer if spelt_out is None else spelt_out, len(route.words(line))
    right = Recited(line, Outcome.RIGHT, words, words, spelt_out is not None)
    missed = right._replace(outcome=Outcome.MISSED, words_right=0, answer=answer)
    if answer in route.wordings(line):
        return right
    if not answer:
        return missed
    verdict = verdicts.judge(route, line, answer) if may_align else None
    is_right = not verdict.kinds if verdict else verdicts.right_wording(route, line, answer)
    if is_right:
        return right._replace(forgiven=verdicts.forgiven(route, line, answer))
    may_be_slips = content.forgives_slips and not (
        verdict and NOT_SLIPS.intersection(verdict.kinds)
    )
    if may_be_slips and (slips := short_cuts.near_misses(route, line, answer)):
        return right._replace(forgiven=slips)
    if verdict:
        lost = count_words(verdicts.misses(route, line, verdict).lost)
        return missed._replace(words_right=words - lost, verdict=verdict)
    given = [word.key for word in route.typed(line, answer)]
    return missed._replace(words_right=LCSseq.similarity(route.target(line), given))
