"""Which words of a sentence an answer earns, in now and later."""

from collections.abc import Sequence


def in_order(target: Sequence[str], typed: Sequence[str]) -> list[int]:
    """Places in the target of the most words that were typed in order.

    Ties keep neighbours together, and then go to the earliest words.
    """
    columns = len(typed)
    word = len(target) + 1  # Outweighs any number of neighbours, which score 1 a pair.
    places: dict[str, list[int]] = {}
    for j, given in enumerate(typed):
        places.setdefault(given, []).append(j)

    # For target[i:] and typed[j:], best[i][j] is the top score, and paired[i][j] the top score that
    # begins by pairing those two words, or 0.
    best, paired = [[0] * (columns + 1)], [[0] * (columns + 1)]
    for wanted in reversed(target):
        below, neighbours, pairs = best[-1], paired[-1], [0] * (columns + 1)
        row, top = below[:], 0
        for j in places.get(wanted, ()):
            rest = below[j + 1]
            pairs[j] = word + rest + (rest == neighbours[j + 1] != 0)
        if wanted in places:
            for j in range(places[wanted][-1], -1, -1):
                if pairs[j] > top:
                    top = pairs[j]
                if top > row[j]:
                    row[j] = top
        best.append(row)
        paired.append(pairs)
    best.reverse()
    paired.reverse()

    earned, j = [], 0
    for i in range(len(target)):
        if best[i][j] and best[i][j] in paired[i][j:]:
            j = paired[i].index(best[i][j], j) + 1
            earned.append(i)
    return earned
