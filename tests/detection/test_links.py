import inspect
import sys
import types

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.detection import setup, sharing
from game.detection.run import Run
from game.shell.links import seal
from game.shell.refusal import Refused
from tests.detection.playing import GAME, HISTORY, ON_TIME, begin, finish, simulate
from tests.support.player import Player

REPLAY = "/change-detection/replay/?run="
CODE = seal(1, "1.sprint.classic.42")


def test_a_link_gives_the_same_trials_labelled_and_sets_no_best_or_streak(player, clock):
    begin(player, "daily", palette="safe")
    shown = finish(player)
    friend = Player()
    clock.shift(2 * 86400)
    assert "Replay: Daily" in friend.open(player.page.one("a[data-share]")["href"]).text
    assert "(replay)" in friend.send("start").text
    assert finish(friend) == shown
    page = friend.open(HISTORY)
    assert (page.stat("streak"), page.all("[data-best]")) == ("0", [])
    assert "replay" in page.text_of("[data-run]")


def test_a_link_asks_before_it_ends_a_run_in_progress(player, saved):
    begin(player, "practice")
    player.send("same", **ON_TIME)
    before = saved()
    assert "starting this one ends it" in player.open(REPLAY + CODE).text
    assert saved() == before
    assert "1 of 12" in player.send("start").text
    assert player.page.action == GAME


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (CODE.replace(".42", ".43"), "altered"),
        (CODE + "7", "altered"),
        ("hello", "altered"),
        (seal(2, "anything"), "newer version"),
        (seal(1, "2.sprint.classic.42"), "newer version"),
        (seal(1, "1.marathon.classic.42"), "not one that this site knows"),
        (seal(1, "1.benchmark.classic.6"), "Seed: 6 is out of range"),
        (seal(1, "1.daily.classic.20270231"), "date, 20270231, is out of range"),
        (seal(1, "1.custom.safe.4-13.2.single.500.900.each.1"), "Set size: 13 is out of range"),
        (
            seal(1, "1.custom.safe.4.3.single.500.900.each.1"),
            "Trials at each set size: 3 is out of range",
        ),
        (seal(1, "1.custom.safe.4-5.200.whole.500.900.each.1"), "Trials: 400 is out of range"),
        (seal(1, "1.custom.safe.4.2.single.49.900.each.1"), "Study time: 49 is out of range"),
        (seal(1, "1.custom.safe.4.2.single.50.10001.end.1"), "Delay: 10,001 is out of range"),
    ],
)
def test_a_bad_link_gets_a_message_that_names_the_cause(player, code, cause):
    page = player.open(REPLAY + code)
    assert page.status == 400
    assert cause in page.text_of(".lede")


def test_a_link_cut_anywhere_is_named_as_cut():
    for length in range(len(CODE)):
        with pytest.raises(Refused, match="cut short"):
            sharing.read(CODE[:length])


def test_punctuation_from_the_sentence_around_a_link_is_ignored():
    assert sharing.read(CODE + ").").seed == 42


PIECES = st.sampled_from(["1", "0", "custom", "daily", "safe", "4-6", "whole", "end", "50", "100"])


@given(st.lists(PIECES | st.text()))
def test_any_body_gives_a_setup_or_a_refusal(parts):
    try:
        read = sharing.read(seal(1, ".".join(parts)))
    except Refused:
        return
    assert sharing.read(sharing.write(read)) == read


@pytest.mark.parametrize("link", [REPLAY + CODE, GAME + "lab/run/?mode=single&palette=classic"])
def test_a_link_offers_the_players_own_palette_and_never_changes_it(player, link):
    begin(player, palette="safe")
    player.send("restart")
    page = player.open(link)
    assert page.fields["palette"] == "safe"
    assert "The link asks for Classic colours" in page.text
    player.send("start", palette="classic")
    assert player.send("restart").one("[value=start]")
    assert player.open(GAME).fields["palette"] == "safe"


def test_a_palette_just_chosen_in_the_lab_stands(player):
    begin(player, palette="safe")
    from_lab = {"Referer": f"http://testserver{GAME}lab/"}
    page = player.fetch(GAME + "lab/run/?mode=single&palette=classic", headers=from_lab)
    assert page.fields["palette"] == "classic"


def test_a_setup_keeps_its_version_and_its_trials_under_a_newer_generator(monkeypatch):
    before = simulate("1.sprint.classic.42").trial(0)
    newer = types.ModuleType("newer")
    monkeypatch.setitem(sys.modules, "newer", newer)
    exec(inspect.getsource(setup).replace("VERSION = 1 ", "VERSION = 2 "), vars(newer))
    parsed = newer.parse("1.sprint.classic.42")
    assert (newer.VERSION, parsed.code) == (2, "1.sprint.classic.42")
    assert Run("", parsed).trial(0) == before
