"""Both games' Dailies, by one rule."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.sentence import routes
from game.shell import streaks
from tests.classes.school import read_csv
from tests.detection.playing import GAME, ON_TIME, finish, play, truth
from tests.sentence.classic import attempt, reach, start
from tests.support.player import Player

SENTENCES, SQUARES = "/daily/", "/change-detection/daily/"
BOTH = pytest.mark.parametrize("address", [SENTENCES, SQUARES])


def begin(player, address, zone="UTC"):
    if player.open(address).phase != "ready":
        player.send("restart")
        player.open(address)
    return player.send("start", zone=zone)


def end(player, slips=0):
    for _ in range(slips):
        if player.page.phase == "study":
            attempt(player, player.page.sentence.partition(" ")[2])
            attempt(player, player.send("continue").sentence)
        else:
            player.send("same" if truth(player.page) == "different" else "different", **ON_TIME)
    while player.page.phase == "study":
        attempt(player, player.page.sentence)
    finish(player)
    return player.page


def daily(player, address, slips=0, zone="UTC"):
    begin(player, address, zone)
    return end(player, slips)


def shared(page):
    return page.one("[data-share-text]").text


def arrival_streak(player, address):
    page = player.open(address.removesuffix("daily/"))
    assert page.phase == "ready"
    return page.stat("streak")


@BOTH
def test_a_streak_crosses_midnight_and_lives_until_a_whole_day_is_missed(player, clock, address):
    clock.move_to(datetime(2027, 3, 10, 23, 58, tzinfo=UTC), tick=False)
    begin(player, address)
    clock.shift(timedelta(minutes=5))
    late = end(player)
    assert (late.stat("streak"), "10 Mar 2027" in shared(late)) == ("1", True)
    assert player.open(address).phase == "ready"
    assert daily(player, address).stat("streak") == "2"
    clock.shift(timedelta(hours=47))
    assert arrival_streak(player, address) == "2"
    clock.shift(timedelta(hours=1))
    assert arrival_streak(player, address) is None
    assert daily(player, address).stat("streak") == "1"


@BOTH
def test_the_date_is_the_players_own_wherever_they_travel(player, clock, address):
    east = daily(player, address, zone="Pacific/Kiritimati")
    assert "11 Mar 2027" in shared(east)
    assert player.open(address).phase == "complete"
    west = daily(player, address, zone="Pacific/Honolulu")
    assert ("10 Mar 2027" in shared(west), west.stat("streak")) == (True, "2")


@pytest.mark.parametrize(
    ("address", "text"),
    [
        (
            SENTENCES,
            r"Sentence Memory Daily · 10 Mar 2027\n(\d+)/(\d+)\n□□■{6}\nhttp://testserver/daily/",
        ),
        (
            SQUARES,
            r"Change Detection Daily · 10 Mar 2027\n92%\n□□■{22}\nhttp://testserver" + SQUARES,
        ),
    ],
)
def test_the_first_finish_of_a_date_counts_and_is_what_is_shared(player, clock, address, text):
    first = shared(daily(player, address, slips=2))
    assert re.fullmatch(text, first)
    assert shared(player.open(address)) == first
    clock.shift(60)
    again = daily(player, address)
    assert (shared(again), again.stat("streak")) == (first, "1")
    assert "Only your first finish" in again.text
    assert again.stat("best") in ("750", None)
    assert "Done today" in player.fetch(player.send("restart").action.removesuffix("daily/")).text
    assert shared(player.open(address)) == first


def test_nothing_that_can_be_copied_from_a_daily_has_a_word_of_any_sentence(player, clock):
    player.open(SENTENCES)
    player.send("start", study="12")
    page = end(player, slips=1)
    bank = " ".join(each.text for name in ("daily", "classic") for each in routes.fixture(name))
    [copied] = (page.one(f"#{button['data-copy']}").text for button in page.all("[data-copy]"))
    assert not set(re.findall(r"[a-z]+", copied.lower())) & set(re.findall(r"\w+", bank.lower()))
    assert f"{page.stat('first-time')}/{page.stat('words')} ⏱ 12 s" in copied
    assert int(page.stat("words")) - int(page.stat("first-time")) == 1


def test_a_reload_makes_up_for_a_lost_last_reply(player, clock):
    begin(player, SENTENCES)
    before = player.client.cookies["options"].value
    end(player)
    player.client.cookies["options"] = before
    clock.shift(timedelta(days=1))
    assert player.open(SENTENCES).stat("streak") == "1"
    assert daily(player, SENTENCES).stat("streak") == "2"


def test_a_friends_daily_is_ones_own_on_its_date_and_a_replay_after(player, clock):
    link = daily(player, SQUARES).one("a[data-share]")["href"]
    assert daily(Player(), link).stat("streak") == "1"
    clock.shift(timedelta(days=1))
    late = daily(Player(), link)
    assert (late.stat("streak"), "A replay sets no" in late.text) == (None, True)


def test_the_daily_asks_before_it_ends_another_run_and_goes_on_after_a_reload(player):
    player.open(GAME)
    player.send("sprint")
    assert "in progress" in player.open(SQUARES).text
    player.send("start")
    assert player.open(SQUARES).phase == "paused"


def test_a_returning_player_is_not_met_by_yesterdays_summary(player, clock):
    reach(player, "complete")
    play(player)
    assert [player.open(path).phase for path in ("/", GAME)] == ["complete"] * 2
    clock.shift(timedelta(days=1))
    page = player.open(GAME)
    assert (page.phase, len(page.all("details:not([open]) [data-run]"))) == ("ready", 1)
    assert player.send("practice").phase == "trial"
    page = player.open()
    assert (page.phase, page.stat("best")) == ("ready", "800")
    assert player.fetch(page.one("a[href$='?summary']")["href"]).stat("points") == "800"
    assert player.send("start").phase == "study"


@given(st.lists(st.integers(0, 3), max_size=30), st.booleans())
def test_two_spans_give_the_streak_that_all_the_dates_would(gaps, is_last_late):
    days = [date(2027, 1, 1) + timedelta(sum(gaps[:i])) for i in range(len(gaps) + 1)]
    today, spans = days[-1], []
    for day in [*days, today - timedelta(1)][: len(days) + is_last_late]:
        spans = streaks.plus(spans, day)
    played = {*days, *[today - timedelta(1)] * is_last_late}
    expected = next(n for n in range(99) if today - timedelta(n) not in played)
    assert streaks.length(spans, today) == expected


@pytest.mark.parametrize(
    ("path", "title", "picture"),
    [
        (SENTENCES, "Sentence Memory: today’s Daily", "sentences"),
        (SQUARES, "Change Detection: today’s Daily", "squares"),
        ("/join/", "Join a class", "sentences"),
    ],
)
def test_a_link_unfurls_with_a_title_a_line_and_a_picture_from_here(player, path, title, picture):
    meta = {each["property"]: each["content"] for each in player.open(path).all("meta[property]")}
    assert (meta["og:title"], meta["og:description"][-1] in ".?") == (title, True)
    assert meta["og:image"] == f"http://testserver/static/game/{picture}.png"
    assert player.client.get(meta["og:image"])["Content-Type"] == "image/png"


def test_practising_a_dailys_missed_sentences_is_no_repeat_of_it(player, clock):
    daily(player, SENTENCES, slips=1)
    clock.shift(60)
    player.send("practise")
    assert "first finish" not in end(player).text


def test_without_javascript_the_box_still_comes_when_midnight_falls_in_a_look(db, clock):
    clock.move_to(datetime(2027, 3, 10, 23, 59, 57, tzinfo=UTC), tick=False)
    player = Player(htmx=False)
    refresh = begin(player, SENTENCES).one("meta[http-equiv=refresh]")["content"]
    clock.shift(6)
    assert player.open(refresh.partition("url=")[2]).phase == "recall"


def test_right_answers_in_a_row_are_counted_from_the_last_wrong_try(player):
    start(player)
    attempt(player, "no")
    player.send("continue")
    said = [attempt(player, player.page.sentence).text_of(".right") for _ in range(3)]
    assert said == ["✓ Right!", "✓ Right!", "✓ Right! 2 in a row."]


@pytest.mark.parametrize("way", [{"cue": "memory"}, {"cue": "letters"}, {"hold": "5"}])
def test_only_the_ordinary_way_of_playing_is_the_days_result(player, clock, way):
    assert not player.open().all("[name=route]")
    assert {name for name in player.open(SENTENCES).fields if name in way} == set()
    player.send("start", **way)
    for sentence in routes.daily(date(2027, 3, 10)).sentences:
        clock.shift(10)
        page = attempt(player, sentence)
    assert (page.phase, page.all("[data-share-text]"), page.stat("streak")) == (
        "complete",
        [],
        None,
    )
    assert "↻" in shared(daily(player, SENTENCES))  # The sentences had been seen by then.


@BOTH
def test_a_restarted_daily_is_marked_but_the_next_days_is_not(player, clock, address):
    begin(player, address)
    player.send("restart")
    page = daily(player, address)
    assert ("↻" in shared(page), "↻ restarted" in page.text) == (True, True)
    assert (page.stat("best"), "Your best" in page.text) == (None, False)
    clock.shift(timedelta(days=1))
    assert "↻" not in daily(player, address).text


def test_a_restarted_seeded_run_is_flagged_in_its_file_but_a_fresh_one_is_not(player):
    custom = f"{GAME}lab/run/?mode=custom&sizes=4&per_size=2&study_ms=500&delay_ms=900"
    custom += "&probe=single&feedback=each&palette=classic"
    for address, is_flagged in [(f"{custom}&seed=7", True), (custom, False)]:
        start(player, address)
        player.send("restart")
        start(player, address)
        finish(player)
        assert ("Restarted or reloaded: trial 1." in player.page.text) == is_flagged
        rows = read_csv(player.fetch(player.page.csv).html)
        assert ("reloaded" in rows[0]["flags"]) == is_flagged


@BOTH
def test_a_daily_goes_on_after_midnight_and_then_links_to_todays(player, clock, address):
    clock.move_to(datetime(2027, 3, 10, 23, 58, tzinfo=UTC), tick=False)
    here = begin(player, address).action
    clock.shift(timedelta(minutes=3))
    assert "Daily, 10 Mar 2027" in player.open(here).text
    player.send("again" if address == SENTENCES else "resume")
    page = end(player)
    assert "comes at midnight" not in page.text
    assert player.open(page.one(".daily-result a")["href"]).phase == "ready"
    assert player.page.stat("streak") == "1"
    assert "11 Mar 2027" in shared(daily(player, address))


def test_an_old_unfinished_daily_gives_way_to_todays_and_shows_no_streak_of_nothing(player, clock):
    begin(player, SENTENCES)
    clock.shift(timedelta(days=3))
    assert player.open().phase == "ready"
    way_back = player.open(SENTENCES).one(".notice a")["href"]
    assert "Daily, 10 Mar 2027" in player.open(way_back).text
    player.send("again")
    page = end(player)
    assert ("10 Mar 2027" in shared(page), page.stat("streak")) == (True, None)


def test_the_legend_explains_a_skip(player, clock):
    begin(player, SENTENCES)
    attempt(player, "no")
    player.send("continue")
    attempt(player, "no")
    player.send("skip")
    assert "☒ skipped." in end(player).text_of(".daily-result .hint")


def test_a_replay_link_promises_nothing_until_the_players_date_is_known(player, clock):
    link = daily(player, SQUARES).one("a[data-share]")["href"]
    visitor = Player()
    assert "If that is your date" in visitor.open(link).text
    visitor.send("start", zone="Pacific/Kiritimati")  # It is already tomorrow there.
    assert "A replay sets no best" in visitor.open(link).text
    assert "If that is your date" not in visitor.page.text
