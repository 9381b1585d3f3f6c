"""Adds up a class's tries at one sentence."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.classes.activities.sentences import misses_of
from game.sentence.marking.masks import has_word
from game.sentence.marking.misses import FORGOTTEN, SET_ASIDE, Misses
from game.sentence.marking.mistakes import BY_LETTER, Mistake

Tries = Counter[tuple[int, str]]  # How often each `Misses` came.


@dataclass
class Pass:
    """A class's first answers at a line, or in now and later its second ones."""

    tried: int = 0
    faulty: int = 0  # Tries with any word missed.
    forgotten: int = 0  # Tries that were "I don't remember", which shade no word.
    set_aside: int = 0  # They are not among those tried.
    missed: Counter[int] = field(default_factory=Counter)  # By the word's place.
    mistakes: dict[int, Counter[Mistake]] = field(default_factory=lambda: defaultdict(Counter))
    asked: Counter[int] = field(default_factory=Counter)  # Answers, by the mask of what they asked.

    def answered(self, place: int) -> int:
        return sum(times for mask, times in self.asked.items() if has_word(mask, place))

    def add(self, tries: Tries, asked: int) -> "Pass":
        for fields, times in tries.items():
            misses = Misses(*fields)
            if misses.mistakes == SET_ASIDE:
                self.set_aside += times
                continue
            self.tried += times
            self.faulty += times if misses.lost else 0
            self.forgotten += times if misses.is_forgotten else 0
            self.asked[asked] += 0 if misses.is_forgotten else times
            shaded = misses.shaded & asked
            for place in range(shaded.bit_length()):
                if has_word(shaded, place):
                    self.missed[place] += times
            for place, mistake in misses.by_word():
                self.mistakes[place][mistake] += times
        return self


def by_line(progresses: Iterable[dict[str, Any]], *names: str) -> dict[int, Tries]:
    """`names` are those of the passes to add up."""
    found: dict[int, Tries] = defaultdict(Counter)
    every = (
        each for own in progresses for name in names for each in enumerate(misses_of(own, name))
    )
    for (line, fields), times in Counter(every).items():
        found[line][fields] = times
    return found


def mistakes_of(progresses: Iterable[dict[str, Any]]) -> str:
    """Describe all the mistakes of one pupil's first tries."""
    letters = Counter("".join("".join(each.get("missed_kinds", ())) for each in progresses))
    counts = Counter({BY_LETTER[each]: letters[each] for each in letters if each in BY_LETTER})
    parts = [in_words(counts)] if counts else []
    if forgotten := letters[FORGOTTEN]:
        message = ngettext("%(count)d not remembered", "%(count)d not remembered", forgotten)
        parts.append(message % {"count": forgotten})
    return _(", ").join(parts)


def in_words(mistakes: Counter[Mistake]) -> str:
    """As in "3 accent, 2 ending"."""
    commonest = sorted(Mistake, key=lambda each: -mistakes[each])
    return _(", ").join(each.counted(mistakes[each]) for each in commonest if mistakes[each])
