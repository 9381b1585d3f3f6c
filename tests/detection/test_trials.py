import hashlib
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.detection.setup import PRESETS, Mode, Palette, Setup, parse, preset
from game.detection.trials import schedule, trial
from tests.detection.playing import simulate

seeds = st.integers(0, 10**9 - 1)
setups = st.builds(
    Setup,
    st.just(Mode.CUSTOM),
    st.sampled_from(Palette),
    seeds,
    sizes=st.sets(st.integers(1, 12), min_size=1).map(lambda sizes: tuple(sorted(sizes))),
    per_size=st.sampled_from([2, 4]),
    whole_array=st.booleans(),
) | st.builds(preset, st.sampled_from([Mode.PRACTICE, Mode.SPRINT]), st.just(Palette.SAFE), seeds)


def all_trials(setup):
    return [(each, trial(setup, i, each)) for i, each in enumerate(schedule(setup, []))]


def fingerprint(code):
    run = simulate(code, lambda run: len(run.answers) % 5 == 0)
    trials = [run.trial(i) for i in range(len(run.answers))]
    plain = [[*map(tuple, each.array), each.target, *map(tuple, each.probe)] for each in trials]
    return hashlib.sha256(repr(plain).encode()).hexdigest()[:12]


FROZEN = {
    "1.benchmark.classic.1": "b866412e624f",
    "1.benchmark.classic.2": "fa20b3508d4f",
    "1.benchmark.classic.3": "05bb69125bd5",
    "1.benchmark.classic.4": "24a36b577e59",
    "1.benchmark.classic.5": "fbfb5060c887",
    "1.practice.classic.42": "8e6243ef06d9",
    "1.sprint.safe.42": "56622761316c",
    "1.daily.classic.20270101": "f80ef8b30365",
    "1.single.classic.1": "051ec0853c10",
    "1.single.classic.2": "be1488c82e8f",
    "1.single.classic.3": "c90a07459ad8",
    "1.single.classic.4": "06ad80b42c2d",
    "1.single.classic.5": "a7b24bcd3aae",
    "1.whole.classic.1": "2e2d024e9ce4",
    "1.whole.classic.2": "fa17cd4d7317",
    "1.whole.classic.3": "95e2708a0c04",
    "1.whole.classic.4": "78e4e79991b7",
    "1.whole.classic.5": "fb976f36b839",
    "1.long.classic.1": "c60428196371",
    "1.long.classic.2": "348e22268a9e",
    "1.long.classic.3": "1974d898f0f0",
    "1.long.classic.4": "62d72212588b",
    "1.long.classic.5": "e76089ecdbf1",
    "1.adaptive.shapes.42": "6c4abcf0ecc9",
    "1.custom.classic.1-12.4.single.50.100.end.0": "05b86365d7d4",
}


@pytest.mark.parametrize(("code", "expected"), FROZEN.items())
def test_version_1_trials_are_frozen(code, expected):
    assert fingerprint(code) == expected


def test_every_preset_is_frozen():
    assert {parse(code).mode for code in FROZEN} == {*PRESETS, Mode.CUSTOM}


@pytest.mark.parametrize("seed", range(1, 6))
def test_each_benchmark_form_is_balanced_ten_and_ten(seed):
    planned = Counter(schedule(preset(Mode.BENCHMARK, Palette.CLASSIC, seed), []))
    assert planned == {(size, changed): 10 for size in (4, 6, 8) for changed in (False, True)}


@given(setups)
def test_same_and_different_are_balanced_within_each_size(setup):
    half = setup.per_size // 2
    expected = {(size, changed): half for size in setup.sizes for changed in (False, True)}
    assert Counter(schedule(setup, [])) == expected
    assert parse(setup.code) == setup


@given(setups)
def test_squares_keep_apart_and_spread_over_the_quadrants(setup):
    for planned, each in all_trials(setup):
        centres = [(square.x - 180, square.y - 180) for square in each.array]
        assert len(centres) == planned.size
        assert all(64 <= max(abs(x), abs(y)) <= 156 for x, y in centres)
        assert all(max(abs(x - u), abs(y - v)) >= 80 for (x, y), (u, v) in combinations(centres, 2))
        quadrants = Counter((x > 0, y > 0) for x, y in centres)
        assert max(quadrants.values()) == -(-planned.size // 4)
        assert len(quadrants) == min(4, planned.size)


@given(setups)
def test_colours_do_not_repeat_and_only_a_changed_probe_differs(setup):
    for planned, each in all_trials(setup):
        if not setup.whole_array:
            repeats = max(Counter(square.colour for square in each.array).values())
            assert repeats == (1 if planned.size <= 9 else 2)
        assert len(each.probe) == (planned.size if setup.whole_array else 1)
        assert {square[:2] for square in each.probe} <= {square[:2] for square in each.array}
        assert len(set(each.probe) - set(each.array)) == planned.changed


def test_a_changed_probe_takes_any_other_colour_in_the_array_or_not():
    trials = all_trials(parse("1.custom.classic.4.300.single.500.900.each.7"))
    changed = [each for planned, each in trials if planned.changed]
    shifts = {(each.probe[0].colour - each.array[each.target].colour) % 9 for each in changed}
    assert shifts == set(range(1, 9))
    in_array = sum(each.probe[0].colour in [s.colour for s in each.array] for each in changed)
    assert in_array / len(changed) == pytest.approx(3 / 8, abs=0.1)
