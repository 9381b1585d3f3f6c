import hashlib
import re
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

import pytest

from game.sentence import routes
from tests.sentence.classic import SENTENCES, attempt, start
from tests.support.player import Player

DAILY = "/daily/"
YEAR = [routes.daily(date(2027, 1, 1) + timedelta(days)).sentences for days in range(400)]


def finish(player):
    while player.page.phase == "study":
        attempt(player, player.page.sentence)
    return player.page


def test_the_bank_is_large_plain_and_not_stamped_out():
    bank = routes.fixture("daily")
    assert len({sentence.verb for sentence in bank}) == len(bank) >= 160
    assert all(re.fullmatch(r"[A-Za-z]+( [A-Za-z]+){7,17}\.", each.text) for each in bank)
    words = [sentence.text.lower().split() for sentence in bank]
    fives = Counter(tuple(each[i : i + 5]) for each in words for i in range(len(each) - 4))
    assert max(fives.values()) == 1


def test_daily_routes_are_frozen_because_sessions_hold_only_their_date():
    assert hashlib.sha256(repr(YEAR).encode()).hexdigest()[:12] == "c2eb59c0983e"


def test_a_daily_route_rises_from_8_words_to_18():
    for sentences in YEAR:
        lengths = [len(sentence.split()) for sentence in sentences]
        assert (len(lengths), lengths[0], lengths[-1]) == (8, 8, 18)
        assert all(a < b for a, b in pairwise(lengths))


def test_no_sentence_returns_within_14_days_and_no_route_within_a_year():
    for day in range(len(YEAR) - 15):
        assert len({sentence for route in YEAR[day : day + 15] for sentence in route}) == 8 * 15
    assert len(set(YEAR)) == len(YEAR)
    assert len({sentence for route in YEAR for sentence in route}) == len(routes.fixture("daily"))


def test_the_daily_route_follows_the_local_date_and_holds_past_midnight(player, clock):
    far_east = start(Player(), DAILY, zone="Pacific/Kiritimati").sentence
    assert far_east == routes.daily(date(2027, 3, 11)).sentences[0]
    start(player, DAILY, zone="Europe/Paris")
    clock.shift(86400)
    today = routes.daily(date(2027, 3, 10)).sentences
    assert attempt(player, today[0]).sentence == today[1]


@pytest.mark.parametrize(
    ("study", "limit", "mention"),
    [
        ("3", "3000", "for 3 seconds"),
        ("60", "60000", "for 60 seconds"),
        ("untimed", "", "until you"),
    ],
)
def test_the_study_time_is_used_remembered_and_mentioned(player, study, limit, mention):
    assert "for 6 seconds" in player.open().shown(".lede")
    assert start(player, DAILY, study=study).one("[data-limit]")["data-limit"] == limit
    assert mention in player.open().shown(".lede")
    page = player.send("start")
    assert (page.sentence, page.one("[data-limit]")["data-limit"]) == (SENTENCES[0], limit)


def test_a_study_time_that_is_not_offered_is_refused(player, saved):
    assert (start(player, study="7").status, saved()) == (409, [])


def test_an_untimed_reveal_never_times_out(db, clock):
    player = Player(htmx=False)
    assert not start(player, study="untimed").one("meta[http-equiv=refresh]")
    clock.shift(3600)
    assert player.send("timeout", elapsed=3_600_000).phase == "paused"
    assert player.send("resume").sentence == SENTENCES[0]
    assert player.send("hide").phase == "recall"


def test_a_best_is_kept_for_each_route_and_study_time(player):
    def best(wrong_tries, **options):
        start(player, **options)
        for _ in range(wrong_tries):
            attempt(player, "no")
            player.send("continue")
        total = finish(player).stat("best")
        player.send("restart")
        return total

    assert [best(0), best(1, study="12"), best(2, study="6", path=DAILY), best(3)] == [
        "800",
        "775",
        "750",
        "800",
    ]


def test_skip_comes_after_two_mismatches_is_marked_and_sets_no_best(player):
    start(player, DAILY)
    assert not attempt(player, "no").one("[value=skip]")
    assert player.send("skip").status == 409
    player.send("continue")
    assert attempt(player, "no").one("[value=skip]")
    page = player.send("skip")
    assert "Sentence 2 of 8" in page.text
    assert "Correct" not in page.text
    page = finish(player)
    assert (page.stat("completed"), page.stat("points"), page.stat("best")) == ("7", "700", None)
    assert "Skipped after 2 tries" in page.text_of(".recap li")


def test_the_classic_route_has_no_skip(player):
    start(player)
    for _ in range(3):
        assert not attempt(player, "no").one("[value=skip]")
        assert player.send("skip").status == 409
        player.send("continue")


def test_a_skipped_sentence_earns_nothing_and_gives_nothing_back(player):
    start(player, DAILY)
    points = []
    for wrong_tries in (5, 2, 2, 2, 2, 2, 2, 2):
        for _ in range(wrong_tries - 1):
            attempt(player, "no")
            player.send("continue")
        attempt(player, "no")
        points.append(int(player.send("skip").stat("points")))
    assert points == [675, 575, 475, 375, 275, 175, 75, 0]


def test_a_dailys_best_says_that_it_is_of_any_day(player, clock):
    start(player, DAILY)
    finish(player)
    clock.shift(86400)
    start(player, DAILY)
    assert "Daily, 11 Mar 2027" in player.reload().text
    attempt(player, "no")
    player.send("continue")
    assert "Your best on any day’s Daily, at this study time: 800" in finish(player).text


def test_a_refused_start_keeps_the_options(player):
    chosen = {"study": "30", "way": "later", "wait": "60", "hold": "5"}
    page = start(player, token="stale", **chosen)
    assert page.refusal
    assert {name: page.fields[name] for name in chosen} == chosen
