"""Lines an answer up with the author's words: first by letters, and then by punctuation."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

import regex

from game.sentence.align import Kind, align
from game.sentence.marking import endings
from game.sentence.marking.forgiving import arabic, spelling
from game.sentence.marking.forgiving.characters import plain
from game.sentence.normalize import Word

Pair = tuple[Word | None, Word | None]
MOST_TWINS = 8
# Only a line of over 100 characters, in a script without spaces, can have more pairs to weigh than
# this. Then the end of a far longer answer is all extra.
MOST_PAIRS = 100_000
GREEK = regex.compile(r"\p{Greek}")
OPENS_QUOTE = regex.compile(r"(?<!\w)'")
CLOSES_QUOTE = regex.compile(r"\S['’](?!\w)")
ENDS_IN_APOSTROPHE = regex.compile(r"(?r)[\p{L}\p{M}]'\W*$")
ENDS_IN_QUOTE = regex.compile(r"(?r)['\"]\W*$")


def matches(
    author: Sequence[Word],
    typed: Sequence[Word],
    language: str,
    ignore_accents: bool = False,
    spells_out_umlauts: bool = False,
) -> list[list[int]]:
    """For each of the author's words, the places of the typed words that are right for it."""

    def unaccented(key: str) -> str:
        key = spelling.with_umlauts_spelt_out(key) if spells_out_umlauts else key
        return spelling.without_accents(key, language)

    exact: dict[str, list[int]] = {}
    for place, word in enumerate(typed):
        for key in _keys(word, language):
            exact.setdefault(key, []).append(place)
    bare: dict[str, list[int]] = {}
    capitals: dict[str, list[int]] = {}
    has_capitals = any(word.is_in_capitals for word in author)
    for key, places in exact.items():
        if ignore_accents:
            bare.setdefault(unaccented(key), []).extend(places)
        if has_capitals:
            capitals.setdefault(spelling.as_in_capitals(key, language), []).extend(places)

    def places_of(word: Word) -> list[int]:
        found = []
        for key in _spellings(word, language):
            found += exact.get(key, [])
            if language == "fr" and word.written[:1].isupper():
                # Its keyboard has no accented capitals, so a plain capital may stand for one.
                plainer = exact.get(spelling.without_accents(key[:1], language) + key[1:], [])
                found += (place for place in plainer if typed[place].written[:1].isupper())
            if ignore_accents:
                found += bare.get(unaccented(key), [])
            if word.is_in_capitals:
                # A Latin capital that has its accent needs it. Greek capitals drop only some.
                lost = spelling.as_in_capitals(key, language) if GREEK.match(key) else key
                found += capitals.get(lost, [])
        return found if len(found) < 2 else sorted(set(found))

    known = {word: places_of(word) for word in set(author)}
    return [known[word] for word in author]


def are_spelt_alike(author: Word, typed: Word, language: str) -> bool:
    return not _spellings(author, language).isdisjoint(_keys(typed, language))


def judge(
    author: Sequence[Word], typed: Sequence[Word], right: list[list[int]], ends_count: bool
) -> tuple[Kind, ...]:
    """Marks are judged only between words that are both there, so one mistake is one fault."""
    if len(author) == len(typed) and all(place in each for place, each in enumerate(right)):
        kinds = [Kind.MATCH] * len(author)
    else:
        most = MOST_PAIRS // max(1, len(author))
        keys = [word.key for word in author], [word.key for word in typed[:most]]
        edits = align(*keys, matches=[each[: bisect_left(each, most)] for each in right])
        kinds = [edit.kind for edit in edits] + [Kind.INSERT] * len(typed[most:])
    if len(author) == len(typed) + 1 and kinds.count(Kind.MATCH) == len(typed):
        kinds = min(
            _with_a_twin_missing(kinds, author), key=lambda each: _misfit(each, author, typed)
        )
    pairs = pair_up(kinds, author, typed)
    for place in _with_other_marks(pairs):
        kinds[place] = Kind.SUBSTITUTE
    if ends_count and typed:
        line, answer = ("".join(word.written for word in words) for words in (author, typed))
        if all(pairs[0]) and _lacks_first_apostrophe(line, answer):
            kinds[0] = Kind.SUBSTITUTE
        if all(pairs[-1]) and _differs_in_last_apostrophe(line, answer):
            kinds[-1] = Kind.SUBSTITUTE
    return tuple(kinds)


def pair_up(kinds: Sequence[Kind], author: Sequence[Word], typed: Sequence[Word]) -> list[Pair]:
    """With no typed words, as after a reload, that side is empty."""
    wanted, given = iter(author), iter(typed)
    return [
        (
            None if kind is Kind.INSERT else next(wanted, None),
            None if kind is Kind.MISSING else next(given, None),
        )
        for kind in kinds
    ]


def _with_other_marks(pairs: list[Pair]) -> Iterator[int]:
    """Yield the places of words that are there but have the wrong punctuation."""
    for place, ((word, given), following) in enumerate(pairwise(pairs)):
        if word and given and all(following) and word.gap != given.gap:
            # If the marks at this word's end agree, the one that differs opens the next word.
            yield place + 1 if word.tail == given.tail else place


def _with_a_twin_missing(kinds: list[Kind], author: Sequence[Word]) -> Iterator[list[Kind]]:
    """Yield each way of dropping one of a repeated word. In "No, no more", the comma decides."""
    last = kinds.index(Kind.MISSING)
    for place in range(last, max(last - MOST_TWINS, -1), -1):
        if author[place].key != author[last].key:
            return
        yield [Kind.MISSING if each == place else Kind.MATCH for each in range(len(author))]


def _misfit(kinds: list[Kind], author: Sequence[Word], typed: Sequence[Word]) -> tuple[int, int]:
    pairs = pair_up(kinds, author, typed)
    tails = sum(word.tail != given.tail for word, given in pairs if word and given)
    return len(list(_with_other_marks(pairs))), tails


def _keys(word: Word, language: str) -> set[str]:
    """Return each key that the letters may stand for, whether written or typed."""
    # A capital Σ at a word's end is taken for ς, but before an apostrophe it stands for σ.
    if "Σ" in word.written:
        return {word.key, word.key.replace("ς", "σ")}
    return {word.key, *arabic.with_full_alefs(word.written, language)}


def _spellings(word: Word, language: str) -> set[str]:
    keys = _keys(word, language)
    if "(" in word.key:
        keys |= set(endings.within(word.key, language).words)
    if not language and word.key[:1] == "i" and "I" in word.written:  # It may be Turkish.
        keys.add("ı" + word.key[1:])
    return keys


def _lacks_first_apostrophe(line: str, answer: str) -> bool:
    """Whether the apostrophe of a first word such as ’tis is left out. A quote is not one."""
    is_own = regex.match(r"\W*’\p{L}", line) and not CLOSES_QUOTE.search(line)
    return bool(is_own) and not regex.match(r"\W*'", plain(answer).text)


def _differs_in_last_apostrophe(line: str, answer: str) -> bool:
    """Whether only one of the two ends in an apostrophe, as in boys’, that closes no quotation."""

    def is_lacking(one: str, other: str) -> bool:
        own = ENDS_IN_APOSTROPHE.search(one)
        is_own = own is not None and not OPENS_QUOTE.search(one, 0, own.start())
        return is_own and not ENDS_IN_QUOTE.search(other)

    line, answer = plain(line).text, plain(answer).text
    return is_lacking(line, answer) or is_lacking(answer, line)
