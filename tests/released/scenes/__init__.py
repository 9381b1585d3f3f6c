"""What record.py plays before it freezes a release. Each scene leaves a browser at an open page."""

from typing import NamedTuple

from tests.sentence.classic import attempt
from tests.support.player import Player


class Scene(NamedTuple):
    name: str  # Scenes whose names differ only in the last word are tested together.
    player: Player
    sentences: list[str]  # The right answers of the round that is open.


def make_moves(player, moves, clock):
    """A move is the name of an event, "wait", or else an attempt."""
    for move in moves:
        if move == "wait":
            clock.shift(31)
            player.reload()
        elif move.isascii() and move.replace("-", "").isalpha():
            player.send(move, elapsed=1000)
        else:
            attempt(player, move)
        assert player.page.status == 200, (move, player.page.refusal)


def without_a_word(sentence, place=-1):
    words = sentence.split()
    del words[place]
    return " ".join(words)
