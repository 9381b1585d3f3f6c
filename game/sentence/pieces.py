"""Cuts a line into the pieces that become tiles and gaps. A piece is a range of its words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

import regex

from game.sentence import untyped
from game.sentence.normalize import Word
from game.sentence.routes import Route

MARKED = regex.compile(
    r"(?s)(?P<before>[^\p{L}\p{N}\p{Sc}]*?)"
    r"(?P<core>(?:[-−.]?\d|[\p{L}\p{N}\p{Sc}&+=]).*?(?:\(\p{L}+\))?)"
    r"(?P<after>[^\p{L}\p{M}\p{N}\p{Sc}%‰&+=]*)"
)
HAN, HIRAGANA = regex.compile(r"\p{Han}"), regex.compile(r"\p{Hiragana}")
KATAKANA = regex.compile(r"[\p{Katakana}ー]")
# Small kana, and Thai and Lao vowels, cannot be parted from the letter that they go with.
GOES_WITH_LAST = regex.compile("[ぁぃぅぇぉっゃゅょんァィゥェォッャュョンー々ะาำๅๆະາຳ]")
GOES_WITH_NEXT = regex.compile("[เ-ไເ-ໄっッ]")
CHINESE_RUN, OTHER_RUN = 2, 4


def chunks_or_words(route: Route, line: int) -> list[range]:
    cuts = _bars(route, line)
    return _between(cuts, len(route.words(line))) if cuts is not None else words(route, line)


def words(route: Route, line: int) -> list[range]:
    """Without spaces, the author's chunks stand for words, or else short runs of characters."""
    every, bars = route.words(line), _bars(route, line)
    cuts = {
        place
        for place, (last, word) in enumerate(pairwise(every), 1)
        if not (last.is_unspaced and word.is_unspaced)
        or parted(last.written)[2]
        or parted(word.written)[0]
    }
    has_spaces = any(word.is_unspaced and word.written[-1].isspace() for word in every[:-1])
    if bars is None and not has_spaces:
        cuts.update(*(_short_runs(every, run) for run in _between(cuts, len(every))))
    return _between(cuts | (bars or set()), len(every))


def written(every: Sequence[Word], piece: range) -> str:
    return "".join(every[place].written for place in piece)


def parted(text: str) -> tuple[str, str, str]:
    """Return the marks before a text, the text itself, and the marks and spaces after it."""
    found = MARKED.fullmatch(text)
    return (found["before"], found["core"], found["after"]) if found else ("", text, "")


def _between(cuts: Iterable[int], count: int) -> list[range]:
    return [range(*pair) for pair in pairwise(sorted({0, *cuts, count}))]


def _bars(route: Route, line: int) -> set[int] | None:
    """The places of the words that have a bar before them, if the line has any bars."""
    chunks = untyped.CHUNK_BAR.split(untyped.without_notes(route.sentences[line]))
    if route.types_notes or len(chunks) == 1:
        return None
    # Counting letters finds each bar again, once brackets and slashes have been spelt out.
    apart = replace(route, sentences=tuple(chunks), answers=())
    bars = set(accumulate(_letters(apart.shown(each)) for each in range(len(chunks))))
    ends = accumulate(_letters(word.written) for word in route.words(line))
    return {place for place, end in enumerate(ends, 1) if end in bars}


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _short_runs(every: Sequence[Word], run: range) -> Iterator[int]:
    """In Japanese, a run of katakana is one word, and hiragana mostly end the word before them."""
    is_chinese = all(HAN.match(word.key) for word in every if word.is_unspaced)
    start, most = run.start, CHINESE_RUN if is_chinese else OTHER_RUN
    for place in run[1:]:
        last, this = every[place - 1].key, every[place].key
        if GOES_WITH_LAST.match(this) or GOES_WITH_NEXT.match(last):
            continue
        if KATAKANA.match(this):
            is_cut = not KATAKANA.match(last)
        else:
            is_new_word = bool(HAN.match(this) and (HIRAGANA.match(last) or KATAKANA.match(last)))
            is_cut = is_new_word or (place - start >= most and not _is_last(every, run, place))
        if is_cut:
            yield (start := place)


def _is_last(every: Sequence[Word], run: range, place: int) -> bool:
    """One character is too little for a piece of its own."""
    if place == run[-1]:
        return True
    return bool(HIRAGANA.match(every[place].key) and not HIRAGANA.match(every[place + 1].key))
