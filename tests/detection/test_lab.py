from collections import Counter, defaultdict
from random import Random
from statistics import fmean
from urllib.parse import urlencode

import pytest

from game.detection.results import results
from game.detection.scoring import Counts, mean_k, score
from tests.detection.playing import GAME, finish, give, knows, simulate

LAB = "/change-detection/lab/"
CUSTOM = {
    "mode": "custom",
    "probe": "whole",
    "sizes": "12; 2 5,",
    "per_size": "2",
    "study_ms": "50",
    "delay_ms": "10000",
    "feedback": "end",
    "palette": "shapes",
    "seed": "0",
}


def holds(k, seed=0):
    """A player who keeps k squares of each array, and guesses when they settle nothing."""
    random = Random(seed)

    def says_different(run):
        trial = run.trial(len(run.answers))
        held = {
            each[:2]: each.colour for each in random.sample(trial.array, min(k, len(trial.array)))
        }
        agrees = [held[each[:2]] == each.colour for each in trial.probe if each[:2] in held]
        if not all(agrees):
            return True
        return len(agrees) < len(trial.probe) and random.random() < 0.3

    return says_different


@pytest.mark.parametrize("probe", ["single", "whole"])
@pytest.mark.parametrize("k", [2, 3, 4])
@pytest.mark.slow
def test_pooled_k_recovers_a_simulated_players_k(probe, k):
    pool, player = defaultdict(list), holds(k)
    for seed in range(60):
        run = simulate(f"1.custom.classic.4-6-8.100.{probe}.500.900.end.{seed}", player)
        for row in results(run).rows:
            pool[row.size].append(row.counts)
    totals = {size: Counts.total(parts) for size, parts in pool.items()}
    assert {counts.trials for counts in totals.values()} == {6000}
    estimate = mean_k(totals, probe == "whole")
    print(f"{probe}, K {k}: pooled {estimate.value:.2f}")
    assert estimate.value == pytest.approx(k, abs=0.2)
    for size, counts in totals.items():
        alone = score(**counts._asdict(), set_size=size, whole_array=probe == "whole")
        assert alone.k == pytest.approx(k, abs=0.35)


def test_the_staircase_settles_higher_for_a_higher_k():
    two, three, four = (
        fmean(
            results(simulate(f"1.adaptive.classic.{seed}", holds(k, seed))).settled_size
            for seed in range(12)
        )
        for k in (2, 3, 4)
    )
    assert two + 0.7 < three < four - 0.7


def test_the_staircase_steps_as_written_and_deals_pairs():
    def sizes(is_right):
        run = simulate("1.adaptive.classic.1", lambda run: knows(run) == is_right(len(run.answers)))
        dealt = Counter(planned for planned, _ in run.answered)
        assert all(abs(dealt[size, True] - dealt[size, False]) <= 1 for size in range(2, 13))
        return [planned.size for planned, _ in run.answered]

    assert sizes(lambda _: True) == [size for size in range(4, 12) for _ in range(3)] + [12] * 24
    assert sizes(lambda _: False) == [4, 3] + [2] * 46
    assert sizes(lambda index: index != 2)[:7] == [4, 4, 4, 3, 3, 3, 4]


@pytest.mark.parametrize(
    "codes",
    [
        [
            f"1.{mode}.classic.{form}"
            for mode in ("single", "long", "benchmark")
            for form in range(1, 6)
        ],
        [f"1.whole.classic.{form}" for form in range(1, 6)],
        [f"1.adaptive.classic.{seed}" for seed in range(20)],
        [f"1.custom.classic.2-4-8-12.74.whole.500.900.end.{seed}" for seed in range(8)],
        [f"1.custom.classic.1-6-12.100.single.500.900.end.{seed}" for seed in range(8)],
    ],
)
def test_the_test_display_alone_scores_chance(codes):
    def cues(probe):
        colours = [square.colour for square in probe]
        repeats = len(colours) - len(set(colours))
        return repeats > 0, repeats > len(colours) // 4, colours[0] < 4, probe[0].x < 180

    right = [
        [cue == planned.changed for cue in cues(run.trial(index).probe)]
        for run in map(simulate, codes)
        for index, (planned, _) in enumerate(run.answered)
    ]
    three_standard_errors = 1.5 / len(right) ** 0.5
    for by_cue in zip(*right, strict=True):
        assert fmean(by_cue) == pytest.approx(0.5, abs=three_standard_errors)


def test_an_adaptive_run_shows_dashes_where_a_measure_is_undefined(player):
    run = simulate("1.adaptive.classic.1", lambda run: not knows(run))
    give(player, [run])
    page = player.open(f"/change-detection/runs/{run.uid}/")
    seen_once = page.all(".numbers tbody tr")[-1]
    assert [cell.text for cell in seen_once("td")][-2:] == ["–", "–"]
    assert page.stat("settled-size") == "2.0"
    assert "it is not K" in page.text
    assert "hollow dot or ✗. 4✗, 3✗, 2✗," in page.text


def test_a_whole_array_run_always_called_different_has_no_k(player):
    run = simulate("1.whole.classic.1", lambda _: True)
    give(player, [run])
    page = player.open(f"/change-detection/runs/{run.uid}/")
    assert (page.stat("k-max"), page.stat("mean-k")) == ("–", "–")
    assert "Pashler" in page.text
    assert player.open(LAB).stat("pooled-k") == "–"


def test_a_custom_run_is_played_as_it_was_designed(player):
    offer = player.open(f"{LAB}run/?{urlencode(CUSTOM)}")
    assert "6 trials of 2, 5 or 12 shapes, whole array, 50 ms study, 10,000 ms delay" in offer.text
    assert player.send("start").one("[data-durations]")["data-durations"] == "1100 50 10000"
    finish(player, study_ms=50, delay_ms=10_000)
    assert player.page.stat("run") == "Clean"
    assert player.page.one("[data-share]")["href"].endswith("shapes.2-5-12.2.whole.50.10000.end.0")


@pytest.mark.parametrize("typed", ["1,500", "1.500", "1\u202f500", "١٬٥٠٠"])
def test_thousands_can_be_typed_as_the_hints_write_them(player, typed):
    offer = player.open(f"{LAB}run/?{urlencode(CUSTOM | {'delay_ms': typed})}")
    assert "1,500 ms delay" in offer.text


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("sizes", ["0", "4, 13", "four", "", ",", "4.5", "²³", "4" + "\u0301\u0316" * 2000]),
        ("per_size", ["0", "3", "102", "302", "x"]),
        ("study_ms", ["49", "5001", "0.5", ""]),
        ("delay_ms", ["99", "10001"]),
        ("seed", ["-1", "1000000000", "9" * 400, "2026-12-25", "1.00", "1e3"]),
    ],
)
def test_the_custom_form_refuses_a_value_beside_its_field_and_keeps_the_rest(player, name, values):
    for value in values:
        sent = CUSTOM | {name: value}
        sent["mode"] = sent.pop("mode")  # The button comes last.
        page = player.open(f"{LAB}run/?{urlencode(sent)}")
        [error] = page.all(".errorlist")
        assert error["id"] in page.one(f"#custom [name={name}]")["aria-describedby"]
        kept = {each["name"]: each.get("value", "") for each in page.all("#custom input")}
        kept |= {each.parent["name"]: each["value"] for each in page.all("#custom [selected]")}
        assert kept | {"mode": "custom"} == sent


def test_repeatability_pools_like_runs_and_says_what_it_left_out(player):
    setup = "1.custom.classic.4-6-8.12.single.500.900.each"
    like = [simulate(f"{setup}.{n}", holds(3, n)) for n in range(8)]
    others = [
        simulate(f"{setup}.8", paused=True),
        simulate(f"{setup}.9", is_replay=True),
        simulate("1.single.safe.1"),
        simulate("1.long.classic.1"),
    ]
    give(player, like + others)
    assert player.open(LAB).stat("pooled-runs") == "1"
    page = player.open(f"{LAB}?like={setup}")
    assert page.stat("pooled-runs") == "8"
    assert len(page.all(".chart circle")) == 8
    intervals = [row("td")[-1].text.split(" to ") for row in page.all("[data-pooled]")]
    widths = [float(high) - float(low) for low, high in intervals]
    assert widths[7] < widths[3] < widths[0]
    assert float(intervals[7][0]) < 3 < float(intervals[7][1])
    for reason in ("1 run: flagged", "1 run: a replay", "2 runs: a different setup"):
        assert reason in page.text_of("#left-out")
    assert len(page.all("#left-out a")) == 2


def test_pooling_adaptive_runs_narrows_the_interval_too(player):
    give(player, [simulate(f"1.adaptive.classic.{seed}", holds(3, seed)) for seed in range(30)])
    intervals = [row("td")[-1].text.split(" to ") for row in player.open(LAB).all("[data-pooled]")]
    widths = [float(high) - float(low) for low, high in intervals]
    assert widths[29] < widths[4] / 2


@pytest.mark.parametrize(
    ("earlier", "code"),
    [
        ("1.custom.classic.8.4.single.500.900.each.7",) * 2,
        ("1.custom.classic.8.4.single.900.900.end.7", "1.custom.classic.8.4.single.500.900.each.7"),
        ("1.single.classic.2",) * 2,
        ("1.single.safe.2", "1.single.classic.2"),
        ("1.daily.classic.20260101", "1.daily.classic.20260101"),
    ],
)
def test_trials_seen_before_are_not_pooled(player, earlier, code):
    fresh = code.rpartition(".")[0] + (".20260102" if "daily" in code else ".3")
    runs = [simulate(earlier, is_replay="daily" in code), simulate(code), simulate(fresh)]
    give(player, runs)
    page = player.open(LAB)
    assert page.stat("pooled-runs") == ("2" if earlier == code and "daily" not in code else "1")
    assert "1 run: trials that you had seen before" in page.text_of("#left-out")


@pytest.mark.parametrize(("seed", "said"), [("0", "Seed 0: the same"), ("", "fresh trials")])
def test_again_and_restart_lead_to_the_runs_own_start_page(player, seed, said):
    assert said in player.open(f"{LAB}run/?{urlencode(CUSTOM | {'seed': seed})}").text
    player.send("start", palette="safe")
    first = finish(player, study_ms=50, delay_ms=10_000)
    assert said in player.open(player.page.one("a:-soup-contains('this setup again')")["href"]).text
    player.send("start")
    player.open(GAME)
    page = player.send("restart")
    assert (page.phase, said in page.text) == ("ready", True)
    player.send("start")
    assert (finish(player, study_ms=50, delay_ms=10_000) == first) == bool(seed)


def test_restart_keeps_a_pinned_form_and_never_leaves_the_site(player):
    player.open(f"{LAB}run/?mode=long&letter=D")
    player.send("start")
    assert player.send("restart").text_of("h2") == "Long delay, form D"
    player.send("start")
    assert player.send("restart", start_page="//elsewhere.example/").one("[value=practice]")


def test_a_custom_single_probe_run_does_not_disturb_the_order_of_forms(player):
    give(player, map(simulate, ["1.single.safe.1", "1.custom.safe.4.2.single.500.900.each.10"]))
    assert player.open(f"{LAB}run/?mode=single").text_of("h2") == "Single probe, form B"


@pytest.mark.parametrize("mark", [".", ").", "”", "»", "…", "。", "\u200f"])
@pytest.mark.parametrize("query", [urlencode(CUSTOM), "mode=whole", "mode=whole&letter="])
def test_punctuation_after_a_lab_address_is_ignored(player, query, mark):
    assert player.open(f"{LAB}run/?{query}{mark}").phase == "ready"


def test_numbers_are_typed_in_text_boxes_so_that_no_browser_drops_them(player):
    assert {each["type"] for each in player.open(LAB).all("#custom input")} == {"text"}


def test_an_adaptive_run_says_only_what_is_true(player):
    run = simulate("1.adaptive.classic.1", lambda run: len(run.answers) % 2 == 0)
    give(player, [run])
    page = player.open(f"{GAME}runs/{run.uid}/")
    offer = player.open(page.one("[data-share]")["href"])
    assert "the same start" in page.text
    assert not [
        words for words in ("same trials", "mostly right") if words in page.text + offer.text
    ]
