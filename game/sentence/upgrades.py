"""Brings a round that an earlier release saved up to today's format."""

import re
from itertools import accumulate, pairwise
from typing import Any

from game.sentence import routes
from game.sentence.marking.after_cue import CUE_WORDS, scored_words
from game.sentence.marking.forgiving.characters import LONG_DASH, plain
from game.sentence.marking.masks import has_word, mask_of
from game.sentence.round import Tally
from game.sentence.routes import Route
from game.shell.versions import Format, only_adds

Saved = dict[str, Any]


def _version_1_to_2(saved: list[Any]) -> Saved:
    """Version 1 was nested lists. Version 2 gives each part a name."""
    old_route, study_ms, wait_s, look, *rest = saved
    kind, name, *own = old_route
    route = {"kind": kind, "name": name}
    if own:
        route |= zip(("sentences", "language", "ignore_punctuation"), own, strict=True)
        route["is_version_1"] = True
    named = {
        "route": route,
        "options": {"study_ms": study_ms, "wait_s": wait_s},
        "reveal": look and dict(zip(("sent_at", "phase", "seen_ms"), look, strict=True)),
        "extra_looks": 0,
    }
    if wait_s:
        return named | dict(zip(("first", "second", "sums_done", "sums_right"), rest, strict=True))
    return named | {"feedback": rest[0], "tallies": rest[1:], "practised": None}


def _version_3_to_4(saved: Saved) -> Saved:
    """A list that was begun in version 1 counted its words by their spaces until now."""
    if not saved.get("route", {}).get("is_version_1"):
        return saved
    return _with_todays_words(saved, routes.from_json(saved["route"]))


FORMAT = Format(_version_1_to_2, only_adds, _version_3_to_4, only_adds)


class _Line:
    """Pairs each of a sentence's words with the old words that held its letters."""

    def __init__(self, route: Route, line: int) -> None:
        old = _spans(_old_words(route.shown(line), route.ignore_punctuation))
        new = _spans([plain(word.written).text for word in route.words(line)])
        self.scored, self.old_scored = (
            scored_words(route, line),
            mask_of(range(CUE_WORDS, len(old))),
        )
        self.sources = [[at for at, each in enumerate(old) if each & word] for word in new]

    def moved(self, mask: int) -> int:
        return mask_of(
            place for place, old in enumerate(self.sources) if any(has_word(mask, at) for at in old)
        )

    def tally(self, saved: list[Any]) -> list[Any]:
        """The kinds of mistake, which follow the two masks, are let go."""
        tally = Tally(*saved[:7])
        missed_first = tally.missed_first and self.moved(tally.missed_first)
        return list(tally._replace(missed=self.moved(tally.missed), missed_first=missed_first))

    def recall(self, saved: list[Any]) -> list[Any]:
        """A word that was part of the old cue was never asked for, so it is not lost."""
        matched, at, *_kinds = saved
        return [self.scored & ~self.moved(self.old_scored & ~matched), at]

    def feedback(self, kinds: str) -> str:
        """Each word takes the kind of its old word. Extra words, a "+" each, go to the end."""
        by_word = kinds.replace("+", "")
        missing, swapped = (
            self.moved(mask_of(at for at, each in enumerate(by_word) if each == kind))
            for kind in "-~"
        )
        moved = (
            "-" if has_word(missing, place) else "~" if has_word(swapped, place) else "="
            for place in range(len(self.sources))
        )
        return "".join(moved) + "+" * kinds.count("+")


def _with_todays_words(saved: Saved, route: Route) -> Saved:
    played = saved["options"].get("only") or range(len(route.sentences))
    lines = [_Line(route, line) for line in played]
    if "tallies" not in saved:
        passes = ("first", "second")
        return saved | {name: list(map(_Line.recall, lines, saved[name])) for name in passes}
    tallies, practised = saved["tallies"], saved["practised"]
    return saved | {
        # A finished round ends with an empty tally, which belongs to no line.
        "tallies": [*map(_Line.tally, lines, tallies), *tallies[len(lines) :]],
        "feedback": saved["feedback"] and lines[len(tallies) - 1].feedback(saved["feedback"]),
        "mistakes": "",
        "practised": practised and _with_todays_words(practised, route),
    }


def _old_words(sentence: str, ignore_punctuation: bool) -> list[str]:
    text = plain(sentence).text.replace(LONG_DASH, "-")
    if ignore_punctuation:
        return [word for word in re.split(r"[\s/-]+", text) if re.search(r"[\w$+=\ufffc]", word)]
    # A dash joined its neighbours, and quotation marks and the marks after a word clung to it.
    text = re.sub(r" ?-[- ]*", "-", text)
    text = re.sub(r'" ?([^"]*?) ?"', r'"\1"', text)
    return re.sub(r" (?=[?!:;,%])", "", text).split()


def _spans(words: list[str]) -> list[set[int]]:
    """For each word, the places of its letters among those of the whole sentence."""
    ends = accumulate((sum(map(str.isalnum, word)) for word in words), initial=0)
    return [set(range(*pair)) for pair in pairwise(ends)]
