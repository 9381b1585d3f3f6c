"""The experiments on offer, and how a design is stored."""

from typing import Any

from game.experiments.designs import squares, words
from game.experiments.designs.base import Design, Student
from game.experiments.designs.squares import SquaresDesign
from game.experiments.designs.words import WordsDesign

__all__ = ["READY", "Design", "SquaresDesign", "Student", "WordsDesign", "dump", "load", "ready"]

READY = ("scrambled", "size", "delay")
_KINDS: dict[str, type[Design[Any]]] = {each.game: each for each in (WordsDesign, SquaresDesign)}


def ready(name: str, seed: int) -> Design[Any]:
    """The seed picks the sentences of `scrambled`."""
    return words.from_the_daily(seed) if name == "scrambled" else squares.READY[name]


def dump(design: Design[Any]) -> dict[str, Any]:
    return {"game": design.game} | design.dump()


def load(saved: dict[str, Any]) -> Design[Any]:
    return _KINDS[saved["game"]].load(saved)
