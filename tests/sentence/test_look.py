import pytest

from tests.sentence.classic import FIRST, SENTENCES, attempt, reach, start
from tests.support.player import Player

pytestmark = pytest.mark.usefixtures("clock", "db")


def seen(page):
    return float(page.one("[data-seen]")["data-seen"])


@pytest.mark.parametrize("phase", ["ready", "paused", "recall"])
def test_the_sentence_is_in_no_reply_while_it_is_covered(player, phase):
    for page in (reach(player, phase), player.open(), player.send("continue")):
        assert "hikers" not in page.html


def test_a_load_during_a_reveal_writes_nothing_and_resume_charges_its_clock(player, clock, saved):
    start(player)
    before = saved()
    clock.shift(2)
    page = player.open()
    assert (page.phase, saved()) == ("paused", before)
    assert "hikers" not in page.html
    clock.shift(60)
    assert seen(player.send("resume")) == 2000


def test_resume_prefers_the_time_that_the_showing_page_reported(player, clock):
    showing = start(player)
    clock.shift(2)
    loaded = player.open()
    player.send("pause", showing, elapsed=1700)
    assert seen(player.send("resume", loaded)) == 1700


def test_a_load_after_the_deadline_shows_recall(player, clock):
    start(player)
    clock.shift(6)
    assert player.open().phase == "recall"


def test_resume_stands_in_for_a_lost_pause_whose_late_arrival_does_no_harm(player, saved):
    study = start(player)
    assert seen(player.send("resume", notice="pause", elapsed=2500)) == 2500
    before = saved()
    assert player.send("pause", study, elapsed=2500).status == 409
    assert saved() == before


def test_the_scripts_timing_is_saved_and_gets_no_page(player):
    start(player)
    player.headers["Prefer"] = "return=minimal"
    assert (player.send("pause", elapsed=1500).status, player.page.html) == (204, "")
    player.open()
    assert seen(player.send("resume")) == 1500


def test_a_pause_with_no_time_left_is_recall(player):
    start(player)
    assert player.send("pause", elapsed=6000).phase == "recall"


def test_continue_gives_a_fresh_six_seconds(player):
    reach(player, "feedback")
    assert seen(player.send("continue")) == 0


@pytest.mark.parametrize("event", ["hide", "pause", "timeout", "resume", "submit"])
@pytest.mark.parametrize("elapsed", ["-1", "NaN", "inf", "1e999", "soon", "1999"])
def test_an_impossible_time_changes_nothing(player, saved, event, elapsed):
    reach(player, "paused")
    player.send("resume")
    before = saved()
    notice = "pause" if event == "resume" else "hide"
    page = player.send(event, notice=notice, elapsed=elapsed, attempt="text")
    assert (page.status, page.phase, saved()) == (409, "paused", before)


@pytest.mark.parametrize(("elapsed", "phase"), [(5982, "paused"), (5984, "recall")])
def test_a_timeout_may_be_one_frame_early_and_no_more(player, elapsed, phase):
    start(player)
    assert player.send("timeout", elapsed=elapsed).phase == phase


def test_a_lost_reply_is_sent_again_to_the_same_page_load_only(saved):
    player = Player(**{"X-Page-Load": "one"})
    study = start(player)
    attempt(player, FIRST)
    before = saved()
    assert player.send("submit", study, attempt=FIRST).sentence == SENTENCES[1]
    player.headers["X-Page-Load"] = "two"
    assert player.send("submit", study, attempt=FIRST).sentence is None
    assert saved() == before


def test_a_repeat_shows_nothing_once_the_sentence_has_been_covered():
    player = Player(**{"X-Page-Load": "one"})
    ready = player.open()
    player.send("start")
    player.send("hide", elapsed=100)
    assert player.send("start", ready).phase == "recall"


@pytest.mark.parametrize(("again", "shown"), [("zebra", True), ("", False), (FIRST, False)])
def test_a_retried_mismatch_counts_once_whatever_text_it_carries(again, shown):
    player = Player(**{"X-Page-Load": "one"})
    study = start(player)
    attempt(player, "zebra")
    page = player.send("submit", study, attempt=again)
    assert (page.phase, page.stat("points"), "zebra" in page.text) == ("feedback", "775", shown)


def test_another_event_on_a_spent_token_is_no_retry():
    player = Player(**{"X-Page-Load": "one"})
    study = start(player)
    attempt(player, FIRST)
    page = player.send("resume", study)
    assert (page.status, page.sentence) == (409, None)
