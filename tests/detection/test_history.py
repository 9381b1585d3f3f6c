from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import FinishedRun
from tests.detection.playing import HISTORY, begin, finish, give, play, simulate
from tests.support.player import Player


def streak(player):
    return int(player.open(HISTORY).stat("streak"))


def at(clock, moment):
    clock.move_to(datetime.fromisoformat(moment).astimezone(UTC), tick=False)


def test_no_player_can_read_export_or_delete_anothers_run(player):
    own = play(player).csv.removesuffix("csv/")
    stranger, other = Player(), Player()
    play(other)
    for intruder in (stranger, other):
        assert [intruder.fetch(own + end).status for end in ("", "review/", "csv/")] == [404] * 3
        assert own.split("/")[-2] not in intruder.fetch(HISTORY + "csv/").html
        assert own not in intruder.fetch(HISTORY).html
        intruder.submit("/forget/")
    assert [player.fetch(own + end).status for end in ("", "review/", "csv/")] == [200] * 3


def test_one_action_deletes_every_run(player):
    play(player)
    play(player)
    assert len(player.open(HISTORY).all("[data-run]")) == 2
    player.submit("/forget/")
    assert not FinishedRun.objects.exists()


def test_the_cookie_lasts_400_days_from_each_days_visit_and_outlives_the_key(
    player, settings, clock
):
    begin(player)
    finish(player)
    given = player.client.cookies["browser"].value
    player.client.cookies["browser"]["max-age"] = 1
    clock.shift(timedelta(days=1))
    player.open(HISTORY)
    cookie = player.client.cookies["browser"]
    assert (cookie.value, cookie["max-age"], cookie["httponly"]) == (given, 400 * 86400, True)
    settings.SECRET_KEY = "another"
    assert len(player.open(HISTORY).all("[data-run]")) == 1


def test_bests_go_by_accuracy_then_time_for_each_setup(player):
    def errs_once(run):
        return run.schedule[len(run.answers)].changed ^ (not run.answers)

    give(
        player,
        [
            simulate("1.sprint.classic.1", response_ms=900),
            simulate("1.sprint.classic.2", response_ms=800),
            simulate("1.sprint.classic.3", errs_once, response_ms=300),
            simulate("1.sprint.classic.4", response_ms=200, paused=True),
            simulate("1.sprint.classic.5", response_ms=200, is_replay=True),
            simulate("1.sprint.shapes.6", errs_once, response_ms=1500),
        ],
    )
    rows = player.open(HISTORY).all("[data-best]")
    assert [row.get_text("|", strip=True).replace("\xa0", " ") for row in rows] == [
        "Sprint · Classic colours|100%|800 ms",
        "Sprint · Shapes|92%|1,500 ms",
    ]


def test_only_the_first_daily_of_a_date_counts(player, clock):
    begin(player, "daily")
    first = finish(player, response_ms=900)
    begin(player, "daily")
    assert finish(player, response_ms=300) == first
    assert "Only your first finish" in player.page.text
    assert "900 ms" in player.open(HISTORY).text_of("[data-best]")
    assert streak(player) == 1


@pytest.mark.parametrize(
    ("zone", "first", "second"),
    [
        ("Asia/Kolkata", "2027-05-01T23:59", "2027-05-02T00:01"),
        ("Pacific/Kiritimati", "2027-05-01T23:59", "2027-05-02T00:01"),
        ("Pacific/Pago_Pago", "2027-05-01T23:59", "2027-05-02T00:01"),
        ("America/New_York", "2027-11-06T00:01", "2027-11-07T23:59"),  # A 25-hour day.
        ("Europe/Berlin", "2027-03-26T23:59", "2027-03-27T00:01"),  # Then a 23-hour day.
    ],
)
def test_the_streak_follows_local_dates(player, clock, zone, first, second):
    for local in (first, second):
        moment = datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone))
        at(clock, moment.isoformat())
        play(player, "daily", zone=zone)
    last_minute_of_next_day = (moment + timedelta(days=1)).replace(hour=23, minute=59)
    at(clock, last_minute_of_next_day.isoformat())
    assert streak(player) == 2
    clock.shift(60)
    assert streak(player) == 0
    play(player, "daily", zone=zone)
    assert streak(player) == 1


def test_the_daily_is_the_same_for_everyone_on_a_local_date(db, clock):
    def first_trial(moment, zone):
        at(clock, moment)
        return str(begin(Player(), "daily", zone=zone).one("[data-array]"))

    east = first_trial("2027-05-02T00:30+14", "Pacific/Kiritimati")
    assert first_trial("2027-05-02T23:30-11", "Pacific/Pago_Pago") == east
    assert first_trial("2027-05-02T00:30+14", "Pacific/Pago_Pago") != east
    assert first_trial("2027-05-02T12:00Z", "../not a zone") == east


def test_a_daily_finished_after_midnight_counts_for_the_date_it_began(player, clock):
    at(clock, "2027-05-01T23:59Z")
    begin(player, "daily")
    clock.shift(120)
    finish(player)
    assert play(player, "daily").stat("streak") == "2"


@pytest.mark.slow
def test_history_takes_the_same_queries_at_10_runs_and_5000(db):
    def queries(count):
        player, run = Player(), simulate("1.sprint.classic.1")
        give(player, [type(run)(f"{i:032x}", run.setup, False, run.answers) for i in range(count)])
        with CaptureQueriesContext(connection) as captured:
            assert len(player.open(HISTORY).all("[data-run]")) == min(count, 15)
        return len(captured)

    assert queries(10) == queries(5000) <= 5  # One of them finds the browser.


def test_older_runs_are_a_page_away(player):
    give(player, [simulate(f"1.sprint.classic.{seed}") for seed in range(17)])
    older = player.open(HISTORY).one("a:-soup-contains(Older)")["href"]
    assert len(player.open(HISTORY + older).all("[data-run]")) == 2
    assert player.open(HISTORY + "?page=99").headers["Location"] == HISTORY
    assert len(player.open(HISTORY + "?page=-x").all("[data-run]")) == 15


def test_the_review_redraws_every_trial(player):
    begin(player)
    shown = finish(player)
    review = player.open(player.page.one("a[href$='/review/']")["href"])
    drawn = [
        [(r["x"], r["y"], r["fill"]) for r in svg("rect")] for svg in review.all(".review svg")
    ]
    assert drawn == [display for trial in shown for display in trial]
    assert review.text.count("✓ Right") == 12


def test_halves_round_up_and_a_custom_run_is_told_from_others(player):
    def errs_thrice(run):
        return run.schedule[len(run.answers)].changed ^ (len(run.answers) < 3)

    run = simulate("1.custom.classic.1.8.single.500.900.each.7", errs_thrice)
    give(player, [run])
    listed = player.open(HISTORY).text_of("[data-run]")
    for words in ("Custom: 8 trials of 1 square ", "500 ms study", "seed 7", "63%"):
        assert words in listed
    assert player.open(f"/change-detection/runs/{run.uid}/review/").text.count("Set size 1.") == 8
