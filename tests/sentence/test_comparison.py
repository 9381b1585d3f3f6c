import hashlib
import json
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.sentence.align import align
from game.sentence.marking.differences import explain
from game.sentence.normalize import normalize


def cases(name):
    return json.loads((Path(__file__).parents[1] / "cases" / f"{name}.json").read_text("utf-8"))


@pytest.mark.parametrize("case", cases("normalization"))
def test_normalization_gives_the_worked_results(case):
    assert normalize(case["text"]) == case["normalized"]


def test_only_unicode_white_space_is_trimmed():
    assert normalize("\x85\u2029box\u1680") == "box"
    assert normalize("\x1cbox\u200b") == "\x1cbox\u200b"


@pytest.mark.parametrize("case", cases("alignment"))
def test_alignment_gives_the_worked_results(case):
    edits = align(case["target"].split(), case["typed"].split())
    assert [edit.kind for edit in edits] == case["edits"]


@cache
def spelling_distance(a, b):
    if not a or not b:
        return len(a + b)
    return min(
        spelling_distance(a[1:], b[1:]) + (a[0] != b[0]),
        spelling_distance(a[1:], b) + 1,
        spelling_distance(a, b[1:]) + 1,
    )


def every_alignment(target, typed):
    if not target and not typed:
        yield []
    if target and typed:
        yield from ([(target[0], typed[0]), *r] for r in every_alignment(target[1:], typed[1:]))
    if target:
        yield from ([(target[0], None), *rest] for rest in every_alignment(target[1:], typed))
    if typed:
        yield from ([(None, typed[0]), *rest] for rest in every_alignment(target, typed[1:]))


def badness(pairs):
    matches = [at for at, (a, b) in enumerate(pairs) if a == b]
    return (
        len(pairs) - len(matches),
        -len(matches),
        sum(spelling_distance(a, b) for a, b in pairs if a and b),
        [sum(1 for a, _ in pairs[:at] if a) for at in matches],
        [sum(1 for _, b in pairs[:at] if b) for at in matches],
    )


few_words = st.lists(st.sampled_from(["a", "at", "cat", "cart", "dog"]), max_size=5)


@pytest.mark.slow
@settings(max_examples=400)
@given(few_words, few_words)
def test_alignment_is_the_best_that_an_exhaustive_search_finds(target, typed):
    pairs = [(edit.target, edit.typed) for edit in align(target, typed)]
    candidates = list(every_alignment(target, typed))
    assert pairs in candidates
    assert badness(pairs) == min(map(badness, candidates))


def test_long_alignments_are_those_that_the_first_release_gave():
    random, found = Random(1), []
    for _ in range(400):
        words = random.choice([["a", "b"], ["a", "at", "cat", "cart", "dog"], list("abcdefghijkl")])
        target, typed = (random.choices(words, k=random.randrange(40)) for _ in range(2))
        found.append("".join(edit.kind[:3] for edit in align(target, typed)))
    assert hashlib.sha256(repr(found).encode()).hexdigest()[:12] == "c3398d414793"


@pytest.mark.parametrize(
    ("target", "typed", "note"),
    [
        ("red", "re\u200bd", "holds an invisible character, ZERO WIDTH SPACE (U+200B)"),
        (None, "\u2060", "holds an invisible character, WORD JOINER (U+2060)"),
        ("the", "the\u2028box", "holds an invisible character, LINE SEPARATOR (U+2028)"),
        ("می\u200cروم", "میروم", "lacks an invisible character, ZERO WIDTH NON-JOINER (U+200C)"),
        (
            "red",
            "rеd",
            "has a look-alike letter, CYRILLIC SMALL LETTER IE (U+0435), in place of “e”",
        ),
        ("red", "red,", "differs in punctuation only"),
        ("cafe", "café", "differs in accents or marks only"),
        ("red", "rod", ""),
    ],
)
def test_words_that_look_alike_are_told_apart(target, typed, note):
    assert explain(target, typed) == note
