"""Word-by-word alignment of an attempt with its target."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rapidfuzz.distance import Levenshtein


class Kind(StrEnum):
    MATCH = "match"
    SUBSTITUTE = "substitute"
    INSERT = "insert"
    MISSING = "missing"


@dataclass(frozen=True)
class Edit:
    kind: Kind
    target: str | None
    typed: str | None


def align(target: Sequence[str], typed: Sequence[str]) -> Sequence[Edit]:
    """The alignment with the fewest edits; then the most matches; then the substitutions
    closest in spelling; then the earliest matches, in the target and then in the attempt.
    """
    rows, columns = len(target), len(typed)
    # The rules are packed into one integer, each unit outweighing all that the later rules can
    # add up to. With the edits fixed, the most matches are the fewest substitutions.
    target_place = rows * columns + 1
    letter = target_place << (rows + 2)
    swap = letter * (sum(map(len, target)) + sum(map(len, typed)) + 1)
    edit = swap * (rows + 1)

    distance, substitution = Levenshtein.distance, edit + swap
    pairing = [
        [
            j - (target_place << (rows - i))
            if wanted == given
            else substitution + letter * distance(wanted, given)
            for j, given in enumerate(typed)
        ]
        for i, wanted in enumerate(target)
    ]

    # cost[i][j] is the least cost of aligning target[i:] with typed[j:].
    cost = [[edit * (rows - i)] * (columns + 1) for i in range(rows)]
    cost.append([edit * (columns - j) for j in range(columns + 1)])
    for i in reversed(range(rows)):
        row, below, pairs = cost[i], cost[i + 1], pairing[i]
        for j in reversed(range(columns)):
            # Conditionals, since min() would double the time of a 500-word attempt.
            gap = edit + (below[j] if below[j] < row[j + 1] else row[j + 1])
            paired = pairs[j] + below[j + 1]
            row[j] = paired if paired < gap else gap

    edits = []
    i = j = 0
    while i < rows or j < columns:
        if i < rows and j < columns and cost[i][j] == pairing[i][j] + cost[i + 1][j + 1]:
            kind = Kind.MATCH if target[i] == typed[j] else Kind.SUBSTITUTE
            edits.append(Edit(kind, target[i], typed[j]))
            i, j = i + 1, j + 1
        elif i < rows and cost[i][j] == edit + cost[i + 1][j]:
            edits.append(Edit(Kind.MISSING, target[i], None))
            i += 1
        else:
            edits.append(Edit(Kind.INSERT, None, typed[j]))
            j += 1
    return edits
