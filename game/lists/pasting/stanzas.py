"""Where a text's stanzas begin."""

from bisect import bisect
from collections.abc import Collection
from itertools import groupby, pairwise

from game.lists.pasting.lines import Line
from game.sentence.marking.forgiving.characters import visible


def breaks(text: str) -> set[int]:
    """Return the lines that follow a wider gap than is usual, so that double spacing is none."""
    filled = [number for number, row in enumerate(text.split("\n"), 1) if visible(row)]
    gaps = {after: after - before for before, after in pairwise(filled)}
    sizes = sorted(gaps.values()) or [0]
    usual = sizes[len(sizes) // 4]  # A title and its author may stand closer than the verse does.
    if usual == sizes[-1]:
        usual = sizes[0]
    return {number for number, gap in gaps.items() if gap > usual}


def blocks(lines: list[Line], at: Collection[int]) -> list[list[Line]]:
    in_order = sorted(at)
    return [list(each) for _at, each in groupby(lines, lambda line: bisect(in_order, line.number))]


def starts(lines: list[Line], at: Collection[int]) -> list[int]:
    """Return the places of the lines that begin a later stanza, unless all do."""
    firsts = {block[0] for block in blocks(lines, at)[1:]}
    found = [place for place, line in enumerate(lines) if line in firsts]
    return [] if len(found) == len(lines) - 1 else found
