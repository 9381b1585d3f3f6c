"""Chooses different sentences that use every chunk about equally, without listing them all."""

from math import lcm, prod
from random import Random

from game.lists.builders.table import Block, Chunk

Sentence = tuple[Chunk, ...]
MOST_DEALS = 20


def sentences(blocks: list[Block], count: int) -> list[Sentence]:
    """The same table always gives the same list. It is longer if that uses more chunks."""
    random = Random(0)  # So that mending a typo in the table changes no other sentence.
    shares = [max(map(len, block)) for block in blocks]
    # Two blocks may make the same sentence, and then more must be dealt.
    for _try in range(MOST_DEALS):
        dealt = (_dealt(*each, random) for each in zip(blocks, shares, strict=True))
        found = list(dict.fromkeys(sentence for each in dealt for sentence in each))
        if len(found) >= count or not _share_out(count - len(found), blocks, shares):
            break
    random.shuffle(found)
    return found


def _share_out(more: int, blocks: list[Block], shares: list[int]) -> bool:
    """Give each further sentence to the block whose chunks are least used, while any has one."""
    sizes = [list(map(len, block)) for block in blocks]
    most, before = list(map(prod, sizes)), sum(shares)
    per_column = [sum(each) / len(each) for each in sizes]
    for _sentence in range(more):
        if roomy := [at for at in range(len(blocks)) if shares[at] < most[at]]:
            shares[min(roomy, key=lambda at: (shares[at] + 1 / 2) / per_column[at])] += 1
    return sum(shares) > before


def _dealt(block: Block, count: int, random: Random) -> list[Sentence]:
    """Each column is dealt like a pack of cards, so no chunk comes round before the others have."""
    columns, beginnings = [], 1  # How many ways the columns so far can begin a sentence.
    for column in block:
        size = len(column)
        if beginnings >= count:  # The sentences differ already.
            dealt = [
                each for _pack in range(0, count, size) for each in random.sample(column, size)
            ]
        else:
            # Whenever the same beginning would meet the same chunk again, one card is skipped.
            pack, period = random.sample(column, size), lcm(beginnings, size)
            turns = (each % (beginnings * size) for each in range(count))
            dealt = [pack[(turn + turn // period) % size] for turn in turns]
        columns.append(dealt[:count])
        beginnings *= size
    return list(zip(*columns, strict=True))
