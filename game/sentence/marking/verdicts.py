"""The verdict on an answer at a line that may have several wordings."""

from itertools import accumulate
from typing import NamedTuple

import regex

from game.sentence.align import Kind
from game.sentence.marking import mistakes, wordings
from game.sentence.marking.endings import DOTS
from game.sentence.marking.forgiving.judging import pair_up
from game.sentence.marking.misses import Misses, misses_in, shared_words
from game.sentence.marking.wordings import closest
from game.sentence.normalize import Word
from game.sentence.routes import Route

PARTING = regex.compile(f"[/／()（）{DOTS}]")


class Verdict(NamedTuple):
    kinds: tuple[Kind, ...] = ()  # One for each aligned pair of words, or none if it is right.
    mistakes: str = ""  # On a list, a letter for each of those pairs.
    wording: str = ""  # The author's text that it was compared with.


def judge(route: Route, line: int, answer: str) -> Verdict:
    if answer == route.shown(line):  # As right tiles and gaps nearly always are.
        return Verdict(wording=answer)
    if route.has_other_wordings(line) and (right := right_wording(route, line, answer)):
        return Verdict(wording=right)
    wording = nearest_wording(route, line, answer)
    single = route.with_only(wording)
    typed = single.typed(0, answer)
    matches = single.matches(0, typed)
    typed, kinds = _line_up(route, line, wording, typed, matches)
    if not route.is_list or not kinds:
        return Verdict(kinds, wording=wording)
    found = mistakes.classify(kinds, single.words(0), typed, matches, route.language)
    return Verdict(kinds, found, wording)


def nearest_wording(route: Route, line: int, answer: str) -> str:
    every = route.wordings(line)
    return every[closest.nearest(answer, every) if answer and len(every) > 1 else 0]


def right_wording(route: Route, line: int, answer: str) -> str:
    """Return the wording for which the answer is right, if any. The line as written is one too."""
    written = list(route.as_written(line))
    if route.has_alternatives:
        written += [each for right in written for each in wordings.sentences(right, route.language)]
        # Without its slash, dot or brackets, "heureux/se" is no word.
        written = [each for each in written if PARTING.search(answer) or not PARTING.search(each)]
    for right in closest.likeliest(answer, list(dict.fromkeys([*route.wordings(line), *written]))):
        single = route.with_only(right)
        typed = single.typed(0, answer)
        if len(typed) == len(single.words(0)):
            matches = single.matches(0, typed)
            is_in_place = all(place in each for place, each in enumerate(matches))
            if is_in_place and not _line_up(route, line, right, typed, matches)[1]:
                return right
    return ""


def misses(route: Route, line: int, verdict: Verdict) -> Misses:
    found = misses_in(verdict.kinds, verdict.mistakes)
    if verdict.wording == route.shown(line):
        return found
    return found.reworded(route.with_only(verdict.wording).words(0), route.words(line))


def accent_mask(route: Route, line: int, wording: str, answer: str) -> int:
    """Return a mask of the first wording's words whose mistakes were forgiven in this answer."""
    if not route.forgives:
        return 0
    single = route.with_only(wording)
    return shared_words(single.accent_mask(0, answer), single.words(0), route.words(line))


def forgiven(route: Route, line: int, answer: str) -> list[tuple[Word, Word]]:
    """If the answer is right, pair each word whose mistake was forgiven with what was typed."""
    if not (route.forgives and (right := right_wording(route, line, answer))):
        return []
    single = route.with_only(right)
    pairs = zip(single.words(0), single.typed(0, answer), strict=True)
    return [pair for pair in pairs if route.is_forgiven(*pair)]


def _line_up(
    route: Route, line: int, wording: str, typed: tuple[Word, ...], matches: list[list[int]]
) -> tuple[tuple[Word, ...], tuple[Kind, ...]]:
    """Where punctuation is free, the typed words are given the author's, and returned with it."""
    single = route.with_only(wording)
    kinds = single.line_up(0, typed, matches)
    if not (kinds and route.has_alternatives):
        return typed, kinds
    free = wordings.free_edges(route.without_notes(line), route.language, wording)
    words = single.words(0)
    ends = accumulate(sum(map(str.isalnum, word.written)) for word in words)
    evened = []
    for word, given in pair_up(kinds, words, typed):
        is_free = word and next(ends) in free
        if given:
            evened.append(
                given._replace(tail=word.tail, gap=word.gap) if word and is_free else given
            )
    if tuple(evened) == typed:
        return typed, kinds
    return tuple(evened), single.line_up(0, tuple(evened), matches)
