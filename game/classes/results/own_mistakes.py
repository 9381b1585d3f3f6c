"""One pupil's mistakes over many lists. Each list is read once, however many pupils there are."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from game.classes.activities import Sentences
from game.classes.activities.sentences import misses_of
from game.classes.results.hardest import LONGEST_RUN, difficulty
from game.classes.results.reports.sentences import bare
from game.sentence.marking.masks import has_word
from game.sentence.marking.misses import FORGOTTEN, SET_ASIDE, Misses
from game.sentence.marking.mistakes import Mistake
from game.sentence.normalize import Word
from game.sentence.routes import Route

KINDS, WORDS = 3, 5  # How many of the commonest, and of the hardest.


class Line(NamedTuple):
    route: Route
    number: int  # From 0.
    words: Sequence[Word]
    asked: list[str]  # The keys of the words that count.


class Hard(NamedTuple):
    text: str
    language: str


Try = tuple[Line, Misses]


def lines_of(activity: Sentences) -> list[Line]:
    route, lines = activity.plan.route, []
    for number, mask in zip(activity.lines, activity.asked, strict=True):
        words = route.words(number)
        asked = [word.key for at, word in enumerate(words) if has_word(mask, at)]
        lines.append(Line(route, number, words, asked))
    return lines


def first_tries(lines: list[Line], progress: dict[str, Any]) -> Iterator[Try]:
    """Without those that say nothing about any one word."""
    for line, (lost, mistakes) in zip(lines, misses_of(progress, "missed"), strict=False):
        if mistakes not in (FORGOTTEN, SET_ASIDE):
            yield line, Misses(lost, mistakes)


def commonest(tries: Sequence[Try]) -> list[tuple[Mistake, int]]:
    letters = Counter("".join(misses.mistakes for _line, misses in tries))
    in_order = sorted(Mistake, key=lambda each: -letters[each.letter])[:KINDS]
    return [(each, letters[each.letter]) for each in in_order if letters[each.letter]]


def hardest(tries: Sequence[Try]) -> list[Hard]:
    """They are ranked as a class's are."""
    met = Counter(chain.from_iterable(line.asked for line, _misses in tries))
    missed, examples = Counter[str](), {}
    for line, misses in tries:
        for run in _runs(line.words, misses.shaded) if misses.lost else ():
            missed[key := "".join(word.key for word in run)] += 1
            if key not in examples or run[0].written.islower():  # "Le" may be only "le".
                examples[key] = run, line.route.language

    def rank(key: str) -> tuple[float, int]:
        return -difficulty(missed[key], max(met[key], missed[key])), -len(key)

    chosen = (examples[key] for key in sorted(missed, key=rank)[:WORDS])
    return [Hard(bare("".join(e.written for e in run)), language) for run, language in chosen]


def _runs(words: Sequence[Word], mask: int) -> Iterator[Sequence[Word]]:
    """Each missed word. Without spaces, that is a few characters that were missed together."""
    run: list[Word] = []
    for at, word in enumerate(words):
        if has_word(mask, at):
            run.append(word)
            goes_on = word.is_unspaced and has_word(mask, at + 1) and at + 1 < len(words)
            if not (goes_on and words[at + 1].is_unspaced):
                yield from [run] if len(run) <= LONGEST_RUN else []
                run = []
