"""Scores an answer in now and later. It may repeat the cue, or go on from it."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from rapidfuzz.distance import Levenshtein

from game.sentence.marking import mistakes, verdicts
from game.sentence.marking.forgiving import judging
from game.sentence.marking.masks import mask_of
from game.sentence.marking.misses import FORGOTTEN, Misses, misses_in
from game.sentence.normalize import Word
from game.sentence.routes import Route

CUE_WORDS = 2
MISSPELT_CUE = 0.75  # A word with this share of a cue word's letters is taken for that word.
MOST_PAIRS_FOR_KINDS = 20_000  # Kinds take a second alignment. Past this, a word is just missing.


def cue(route: Route, line: int) -> str:
    return "".join(word.written for word in route.words(line)[:CUE_WORDS])


def scored_words(route: Route, line: int) -> int:
    return mask_of(range(CUE_WORDS, len(route.words(line))))


def score(route: Route, line: int, answer: str) -> tuple[Misses, int]:
    """Return the misses, and a mask of the words whose accents were forgiven."""
    if not answer:
        return Misses(scored_words(route, line), FORGOTTEN), 0
    wording = route.shown(line)
    if route.has_other_wordings(line):
        for whole in (answer, cue(route, line) + answer):
            if right := verdicts.right_wording(route, line, whole):
                return Misses(), verdicts.accent_mask(route, line, right, whole)
        nearest = verdicts.nearest_wording(route, line, answer)
        wording = nearest if len(route.with_only(nearest).words(0)) > CUE_WORDS else wording
    single = route.with_only(wording)
    misses = _misses_after_cue(single, answer)
    if wording != route.shown(line):
        misses = misses.reworded(single.words(0)[CUE_WORDS:], route.words(line)[CUE_WORDS:])
    letters = misses.mistakes and mistakes.NONE * CUE_WORDS + misses.mistakes
    accents = verdicts.accent_mask(route, line, wording, answer)
    return Misses(misses.lost << CUE_WORDS, letters), accents


def _misses_after_cue(single: Route, answer: str) -> Misses:
    words, typed = single.words(0), single.typed(0, answer)
    start = _end_of_cue(words, typed, single.matches(0, typed))
    words, typed = words[CUE_WORDS:], typed[start:][: judging.MOST_PAIRS // len(words)]
    rest = single.matches(0, typed)[CUE_WORDS:]
    lost = mask_of(set(range(len(words))).difference(in_order(rest, len(typed))))
    if not single.is_list or not lost:
        return Misses(lost)
    if len(words) * len(typed) > MOST_PAIRS_FOR_KINDS:
        return Misses().within(lost)
    kinds = judging.judge(words, typed, rest, ends_count=False)
    found = mistakes.classify(kinds, words, typed, rest, single.language)
    return misses_in(kinds, found).within(lost)


def _end_of_cue(words: Sequence[Word], typed: Sequence[Word], matches: list[list[int]]) -> int:
    """Return how many typed words only repeat the cue. They must earn nothing further on."""
    in_the_rest = set().union(*matches[CUE_WORDS:])

    def is_cue_word(place: int) -> bool:
        cue_place = place % CUE_WORDS
        if place in matches[cue_place]:
            return True
        likeness = Levenshtein.normalized_similarity(words[cue_place].key, typed[place].key)
        return likeness >= MISSPELT_CUE and place not in in_the_rest

    typed_cues = _whole_cues(map(is_cue_word, range(len(typed))))
    # A sentence such as "Ding dong, ding dong, the bells ring" goes on with its own cue.
    written_cues = _whole_cues(w.key == words[at % CUE_WORDS].key for at, w in enumerate(words))
    return CUE_WORDS * max(0, typed_cues - (written_cues - 1))


def _whole_cues(are_cue_words: Iterable[bool]) -> int:
    return len(list(takewhile(bool, are_cue_words))) // CUE_WORDS


def in_order(matches: Sequence[Sequence[int]], columns: int) -> list[int]:
    """Places in the target of the most words that were typed in order.

    `matches` has, for each target word, its ascending places among the `columns` typed words.
    Ties keep neighbours together, and then go to the earliest words.
    """
    word = len(matches) + 1  # A word's score. A pair of neighbours scores 1, so words come first.

    # For target[i:] and typed[j:], best[i][j] is the top score, and paired[i][j] the top score that
    # begins by pairing those two words, or 0.
    best, paired = [[0] * (columns + 1)], [[0] * (columns + 1)]
    for places in reversed(matches):
        below, paired_below = best[-1], paired[-1]
        pairs = [0] * (columns + 1)
        for j in places:
            rest = below[j + 1]
            has_neighbour = rest > 0 and rest == paired_below[j + 1]
            pairs[j] = word + rest + (1 if has_neighbour else 0)
        row, top = below[:], 0
        if places:
            for j in range(places[-1], -1, -1):
                if pairs[j] > top:
                    top = pairs[j]
                if top > row[j]:
                    row[j] = top
        best.append(row)
        paired.append(pairs)
    best.reverse()
    paired.reverse()

    earned, j = [], 0
    for i in range(len(matches)):
        if best[i][j] and best[i][j] in paired[i][j:]:
            j = paired[i].index(best[i][j], j) + 1
            earned.append(i)
    return earned
