"""A text's lines, with its stanzas and the sections that it is learned in."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

from game.lists import orders
from game.sentence import routes
from game.sentence.events import Plan
from game.sentence.routes import Route
from game.sentence.steps import Step
from game.shell.versions import Format, only_adds

FORMAT = Format(only_adds)  # Version 2 added notes, chunks, tiles and the choice of order.
SECTION = 4  # Lines.
NAME_WORDS = 3


@dataclass(frozen=True)
class Content:
    route: Route
    is_ordered: bool  # As a poem is. Otherwise its lines are shuffled, and asked by their hints.
    stanzas: tuple[int, ...] = ()  # The lines that have a blank line before them.
    has_tiles: bool = False  # A new line is first built from tiles, and not typed.
    is_exact: bool = False  # In a class no slip is forgiven, unless by support. It is not stored.

    @classmethod
    def of(cls, plan: Plan, stanzas: Sequence[int] = (), order: str = "") -> "Content":
        """`order` is as the forms post it, or empty for a guess."""
        is_ordered = (order or orders.guess(plan.route, stanzas)) == orders.FIXED
        return cls(plan.route, is_ordered, tuple(stanzas), has_tiles=plan.step is Step.TILES)

    @classmethod
    def load(cls, saved: dict[str, Any]) -> "Content":
        saved = FORMAT.upgrade(saved, saved["v"])
        route = routes.from_json(saved["route"])
        is_ordered = saved.get("is_ordered", not route.hints)
        return cls(route, is_ordered, tuple(saved["stanzas"]), saved.get("has_tiles", False))

    def dump(self) -> dict[str, Any]:
        return {
            "v": FORMAT.version,
            "route": routes.as_json(self.route) | {"name": "", "gaps": ()},
            "is_ordered": self.is_ordered,
            "stanzas": self.stanzas,
            "has_tiles": self.has_tiles,
        }

    @property
    def lines(self) -> range:
        return range(len(self.route.sentences))

    @cached_property
    def spoken(self) -> Route:
        """The text as it is said, in which no punctuation counts."""
        return replace(self.route, ignore_punctuation=True)

    @property
    def words(self) -> list[str]:
        """All that a recital must have, in the form that is compared."""
        return [word.key for line in self.lines for word in self.spoken.words(line)]

    @property
    def forgives_slips(self) -> bool:
        return self.is_ordered and not self.is_exact

    @property
    def first_step(self) -> Step:
        return Step.TILES if self.has_tiles else Step.WHOLE

    @property
    def digest(self) -> str:
        """The stanzas are left out, since a link to the same list has none."""
        return hashlib.sha256(json.dumps(self.dump()["route"]).encode()).hexdigest()[:32]

    @property
    def name(self) -> str:
        """It is the first line's cue, so without a title it gives away at most half of that."""
        route = self.route
        if route.title:
            return route.title
        words = route.split(route.hint(0)) if route.hint(0) else route.words(0)
        most = NAME_WORDS * (2 if words and words[0].is_unspaced else 1)
        opening = "".join(word.written for word in words[: min(most, max(1, len(words) // 2))])
        return f"{opening[:80].rstrip(' ,;:')}…"

    @property
    def sections(self) -> list[range]:
        """A line on its own, such as a title, goes with the stanza after it."""
        count, starts = len(self.route.sentences), [0]
        for start in self.stanzas:
            if start - starts[-1] > 1 and count - start > 1:
                starts.append(start)
        return [each for pair in pairwise([*starts, count]) for each in _in_groups(range(*pair))]

    def lines_before(self, line: int) -> list[str]:
        """Return enough of them to tell this place from any other, such as a refrain's next use."""
        said = _letters_of(self.route.sentences)
        alike, start = [at for at in range(1, len(said) + 1) if at != line], line
        while start > 0 and (alike or start == line):
            start -= 1
            back = line - start
            alike = [at for at in alike if at >= back and said[at - back] == said[start]]
        return [self.route.shown(at) for at in range(start, line)]


@lru_cache(maxsize=256)
def _letters_of(lines: tuple[str, ...]) -> tuple[str, ...]:
    return tuple("".join(filter(str.isalnum, line)).casefold() for line in lines)


def _in_groups(stanza: range) -> list[range]:
    """Fours, but never one line left over, and a sestet as two threes."""
    size = 3 if len(stanza) == 6 else SECTION
    starts = list(stanza[:-1:size]) or [stanza.start]
    return [range(*pair) for pair in pairwise([*starts, stanza.stop])]
