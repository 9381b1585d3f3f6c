"""A text's lines, with its stanzas and the sections that it is learned in."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from game.sentence import routes
from game.sentence.events import Plan
from game.sentence.routes import Route
from game.sentence.steps import Step
from game.shell.versions import Format, only_adds

FORMAT = Format(only_adds)  # Version 2 added notes, chunks and tiles.
SECTION = 4  # Lines.
NAME_WORDS = 3


@dataclass(frozen=True)
class Content:
    route: Route
    stanzas: tuple[int, ...] = ()  # The lines that have a blank line before them.
    has_tiles: bool = False  # A new line is first built from tiles, and not typed.

    @classmethod
    def of(cls, plan: Plan, stanzas: Sequence[int] = ()) -> "Content":
        return cls(plan.route, tuple(stanzas), has_tiles=plan.step is Step.TILES)

    @classmethod
    def load(cls, saved: dict[str, Any]) -> "Content":
        saved = FORMAT.upgrade(saved, saved["v"])
        route = routes.from_json(saved["route"])
        return cls(route, tuple(saved["stanzas"]), saved.get("has_tiles", False))

    def dump(self) -> dict[str, Any]:
        return {
            "v": FORMAT.version,
            "route": routes.as_json(self.route) | {"name": "", "gaps": ()},
            "stanzas": self.stanzas,
            "has_tiles": self.has_tiles,
        }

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
        said = [each.casefold() for each in map(_letters, self.route.sentences)]
        alike, start = [at for at in range(1, len(said) + 1) if at != line], line
        while start > 0 and (alike or start == line):
            start -= 1
            back = line - start
            alike = [at for at in alike if at >= back and said[at - back] == said[start]]
        return [self.route.shown(at) for at in range(start, line)]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _in_groups(stanza: range) -> list[range]:
    """Fours, but never one line left over, and a sestet as two threes."""
    size = 3 if len(stanza) == 6 else SECTION
    starts = list(stanza[:-1:size]) or [stanza.start]
    return [range(*pair) for pair in pairwise([*starts, stanza.stop])]
