"""Which words of a sentence an answer earns, in now and later."""

from collections.abc import Sequence


def in_order(matches: Sequence[Sequence[int]], columns: int) -> list[int]:
    """Places in the target of the most words that were typed in order.

    `matches` has, for each target word, its ascending places among the `columns` typed words.
    Ties keep neighbours together, and then go to the earliest words.
    """
    word = len(matches) + 1  # A word's score. A pair of neighbours scores 1, so words come first.

    # For target[i:] and typed[j:], best[i][j] is the top score, and paired[i][j] the top score that
    # begins by pairing those two words, or 0.
    best, paired = [[0] * (columns + 1)], [[0] * (columns + 1)]
    for places in reversed(matches):
        below, paired_below = best[-1], paired[-1]
        pairs = [0] * (columns + 1)
        for j in places:
            rest = below[j + 1]
            has_neighbour = rest > 0 and rest == paired_below[j + 1]
            pairs[j] = word + rest + (1 if has_neighbour else 0)
        row, top = below[:], 0
        if places:
            for j in range(places[-1], -1, -1):
                if pairs[j] > top:
                    top = pairs[j]
                if top > row[j]:
                    row[j] = top
        best.append(row)
        paired.append(pairs)
    best.reverse()
    paired.reverse()

    earned, j = [], 0
    for i in range(len(matches)):
        if best[i][j] and best[i][j] in paired[i][j:]:
            j = paired[i].index(best[i][j], j) + 1
            earned.append(i)
    return earned
