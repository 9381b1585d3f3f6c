"""Trials, which follow wholly from a setup and, when it is adaptive, the answers so far.

Links and stored runs hold only a seed, so every draw here is frozen under `setup.VERSION`.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeVar

from game.detection.setup import Mode, Setup

T = TypeVar("T")

COLOURS = 9
FIELD = 400
SQUARE = 40  # The templates draw squares at this size too.
APART = 2 * SQUARE  # Between centres, on one axis at least: a whole square fits in the gap.
# Distances of a square's centre from the field's two axes.
NEAREST, FARTHEST, CLEAR_OF_CROSS = 26, 156, 64
HOMES = [(64, 64), (64, 152), (152, 64), (152, 152)]
QUADRANTS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
FIRST_ADAPTIVE_SIZE = 4


class Dice:
    """Built on Random.random() alone, the one method that Python promises never to change."""

    def __init__(self, setup: Setup, purpose: str) -> None:
        self._random = Random(f"{setup.version} {setup.mode} {setup.seed} {purpose}").random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())


class Planned(NamedTuple):
    size: int
    changed: bool


class Square(NamedTuple):
    x: int  # Of the top left corner.
    y: int
    colour: int


@dataclass(frozen=True)
class Trial:
    array: tuple[Square, ...]
    target: int  # The square that is probed, or that may change.
    probe: tuple[Square, ...]


def schedule(setup: Setup, said_different: Sequence[bool]) -> Sequence[Planned]:
    """Return each trial's size and whether it changes, at least as far as the next trial."""
    return _staircase(setup, said_different) if setup.mode is Mode.ADAPTIVE else _balanced(setup)


def trial(setup: Setup, index: int, planned: Planned) -> Trial:
    dice = Dice(setup, f"trial {index}")
    if setup.whole_array:
        # Were repeats forbidden, a repeat in the test display would give the change away.
        colours = [dice.below(COLOURS) for _ in range(planned.size)]
    else:
        twice_over = dice.shuffled(range(COLOURS)) + dice.shuffled(range(COLOURS))
        colours = dice.shuffled(twice_over[: planned.size])
    array = tuple(
        Square(x + (FIELD - SQUARE) // 2, y + (FIELD - SQUARE) // 2, colour)
        for (x, y), colour in zip(_places(dice, planned.size), colours, strict=True)
    )
    target = dice.below(planned.size)
    probed = array[target]
    if planned.changed:
        probed = probed._replace(colour=(probed.colour + 1 + dice.below(COLOURS - 1)) % COLOURS)
    whole = (*array[:target], probed, *array[target + 1 :])
    return Trial(array, target, whole if setup.whole_array else (probed,))


def warm_up(setup: Setup, number: int) -> tuple[Planned, Trial]:
    """Half of the warm-ups change. They get negative indexes, to differ from the scored trials."""
    changed = Dice(setup, "warm-up").shuffled([False, True] * 2)[number % 4]
    planned = Planned(setup.sizes[number // 2 % len(setup.sizes)], changed)
    return planned, trial(setup, -1 - number, planned)


@lru_cache(maxsize=512)
def _balanced(setup: Setup) -> Sequence[Planned]:
    pairs = [Planned(size, changed) for size in setup.sizes for changed in (False, True)]
    return tuple(Dice(setup, "order").shuffled(pairs * (setup.per_size // 2)))


def _staircase(setup: Setup, said_different: Sequence[bool]) -> Sequence[Planned]:
    """One larger after three right in a row, and one smaller after an error."""
    visits: Counter[int] = Counter()

    def draw(size: int) -> Planned:
        pair, place = divmod(visits[size], 2)
        visits[size] += 1
        return Planned(size, Dice(setup, f"pair {size} {pair}").below(2) == place)

    planned, in_a_row = [draw(FIRST_ADAPTIVE_SIZE)], 0
    for different in said_different:
        size, changed = planned[-1]
        if different != changed:
            size, in_a_row = max(size - 1, setup.sizes[0]), 0
        elif (in_a_row := in_a_row + 1) == 3:
            size, in_a_row = min(size + 1, setup.sizes[-1]), 0
        planned.append(draw(size))
    return planned


def _places(dice: Dice, count: int) -> list[tuple[int, int]]:
    """Centres, measured from the cross and dealt evenly to the quadrants.

    Squares begin at homes that keep every rule, and make a fixed number of tries at moving to a
    free spot. So the layout looks irregular, and generation always ends.
    """
    quadrants = [(signs, dice.shuffled(HOMES)) for signs in dice.shuffled(QUADRANTS)]
    dealt = [(signs, homes[turn]) for turn in range(3) for signs, homes in quadrants][:count]
    places = [(across * x, down * y) for (across, down), (x, y) in dealt]
    for _ in range(3):
        for i, ((across, down), _home) in enumerate(dealt):
            x = across * (NEAREST + dice.below(FARTHEST - NEAREST + 1))
            y = down * (NEAREST + dice.below(FARTHEST - NEAREST + 1))
            if max(abs(x), abs(y)) >= CLEAR_OF_CROSS and _is_free(x, y, places, moving=i):
                places[i] = (x, y)
    return places


def _is_free(x: int, y: int, places: list[tuple[int, int]], moving: int) -> bool:
    for i, (u, v) in enumerate(places):
        if abs(x - u) < APART and abs(y - v) < APART and i != moving:
            return False
    return True
