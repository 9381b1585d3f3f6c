"""Scores an answer in now and later. It may repeat the cue, or go on from it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile

from rapidfuzz.distance import Levenshtein

from game.sentence.marking import mistakes, verdicts
from game.sentence.marking.forgiving import judging
from game.sentence.marking.masks import mask_of
from game.sentence.marking.misses import FORGOTTEN, Misses, misses_in, shared_words
from game.sentence.marking.wordings import closest
from game.sentence.normalize import Word
from game.sentence.routes import Route

CUE_WORDS = 2
MISSPELT_CUE = 0.75  # A word with this share of a cue word's letters is taken for that word.
MOST_PAIRS_FOR_KINDS = 20_000  # Kinds take a second alignment. Past this, a word is just missing.


def cue(route: Route, line: int) -> str:
    return _joined(route.words(line)[:CUE_WORDS])


def scored_words(route: Route, line: int) -> int:
    return mask_of(range(CUE_WORDS, len(route.words(line))))


def score(route: Route, line: int, answer: str) -> tuple[Misses, int]:
    """Return the misses, and a mask of the words whose accents were forgiven."""
    if not answer:
        return Misses(scored_words(route, line), FORGOTTEN), 0
    shown, words = route.shown(line), route.words(line)
    if len(words) <= CUE_WORDS:  # It was longer when the round began, in an earlier release.
        return Misses(), 0
    typed = route.typed(line, answer)
    rest = typed[_end_of_cue(words, typed, route.matches(line, typed)) :]
    if not route.has_other_wordings(line):
        misses = _misses(route.with_only(shown), words[CUE_WORDS:], rest)
        return _from_first_word(misses), verdicts.accent_mask(route, line, shown, answer)

    text = _joined(rest)
    tries = (start + each for each in (answer, text) for start in ("", cue(route, line)))
    for whole in dict.fromkeys(tries):
        right = verdicts.right_wording(route, line, whole)
        if right and _beyond_cue(route, line, right):
            return Misses(), verdicts.accent_mask(route, line, right, whole)
    wording = _nearest(route, line, text)
    single, wanted = route.with_only(wording), _beyond_cue(route, line, wording)
    misses = _misses(single, wanted, single.typed(0, text))
    if wording != shown:
        typed_right = mask_of(range(len(wanted))) & ~misses.lost
        moved = misses.reworded(wanted, words[CUE_WORDS:])
        kept = shared_words(typed_right, wanted, words[CUE_WORDS:])
        misses = moved._replace(lost=moved.lost & ~kept)
    return _from_first_word(misses), verdicts.accent_mask(route, line, wording, answer)


def _beyond_cue(route: Route, line: int, wording: str) -> list[Word]:
    """Return a wording's words, less those that the cue has shown. It may lack some of them."""
    first, words = route.words(line), route.with_only(wording).words(0)
    keys = [Counter(word.key for word in each) for each in (words, first[CUE_WORDS:])]
    given = Counter(word.key for word in first[:CUE_WORDS]) & (keys[0] - keys[1])
    beyond = []
    for word in words:
        given[word.key] -= 1
        if given[word.key] < 0:
            beyond.append(word)
    return beyond


def _nearest(route: Route, line: int, text: str) -> str:
    """The answer may have cue words in it still. A wording that is all cue can earn nothing."""
    beyond = {each: _joined(_beyond_cue(route, line, each)) for each in route.wordings(line)}
    every = [each for each in beyond if beyond[each]]
    return every[closest.nearest(text, [*map(beyond.__getitem__, every), *every]) % len(every)]


def _joined(words: Iterable[Word]) -> str:
    return "".join(word.written for word in words)


def _from_first_word(misses: Misses) -> Misses:
    letters = misses.mistakes and mistakes.NONE * CUE_WORDS + misses.mistakes
    return Misses(misses.lost << CUE_WORDS, letters)


def _misses(single: Route, words: Sequence[Word], typed: tuple[Word, ...]) -> Misses:
    """Score some of the words of a route's only sentence."""
    typed = typed[: judging.MOST_PAIRS // len(single.words(0))]
    matches = dict(zip(single.words(0), single.matches(0, typed), strict=True))
    rest = [matches[word] for word in words]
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
