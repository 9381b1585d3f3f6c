import pytest
from django.contrib.sessions.models import Session

from tests.sentence.classic import SENTENCES, attempt, start
from tests.support.player import Player

pytestmark = pytest.mark.usefixtures("clock", "db")


def first_pass(player):
    start(player, way="later")
    attempt(player, "some quokka followed their leader down the wide forest path")
    for sentence in SENTENCES[1:4]:
        assert (player.page.sentence, player.page.all("[data-edit], .good")) == (sentence, [])
        attempt(player, sentence)
    return player.page


@pytest.mark.parametrize("htmx", [True, False])
def test_each_word_is_kept_lost_recovered_or_never_recalled(clock, htmx):
    player = Player(htmx=htmx)
    assert first_pass(player).phase == "wait"
    clock.shift(42)
    assert player.open().text_of("[data-cue]") == "The hikers …"
    player.send("submit", attempt="followed their guide down the quokka path")
    player.send("submit", attempt=SENTENCES[1])
    player.send("give-up")
    page = player.send("submit", attempt="mailed a heavy parcel to her brother on Friday")
    assert [word["data-fate"] for word in page.all(".recap li:first-child [data-fate]")] == [
        *(
            "cue",
            "cue",
            "kept",
            "kept",
            "recovered",
            "kept",
            "kept",
            "never recalled",
            "lost",
            "kept",
        )
    ]
    assert [page.stat(name) for name in ("now", "later", "delay")] == ["33", "23", "42"]
    assert page.stat("fates") == "22 kept, 11 lost, 1 recovered, 1 never recalled."
    assert "first recall was also practice" in page.text
    assert "quokka" not in repr(Session.objects.get().get_decoded()) + page.html
    assert player.open().stat("later") == "23"


def test_a_reload_finds_every_phase_and_never_the_sentence(player, clock):
    def reloaded():
        page = player.open()
        assert "narrow" not in page.html
        return page.phase

    start(player, way="later", wait="15")
    assert reloaded() == "paused"
    player.send("resume")
    player.send("hide")
    assert reloaded() == "recall"
    for _ in range(4):
        attempt(player, "something")
    asked = player.page.text_of("[data-sum]")
    clock.shift(14)
    assert (reloaded(), player.page.text_of("[data-sum]")) == ("wait", asked)
    assert player.page.one("noscript meta")["content"] == "1; url=/"
    clock.shift(1)
    assert reloaded() == "recall"


def test_the_wait_is_filled_with_sums_and_cannot_be_cut_short(player, clock, saved):
    first_pass(player)
    before = saved()
    assert (player.send("submit", attempt="early").phase, saved()) == ("wait", before)
    for number in range(10):
        a, _, b, _, total = player.page.text_of("[data-sum]").split()
        is_right = int(a) + int(b) == int(total)
        player.send("yes" if is_right == (number > 0) else "no")
    clock.shift(30)
    for _ in range(4):
        player.send("give-up")
    assert "9 of 10 sums right" in player.page.text
    for event in ("yes", "submit", "continue", "skip", "resume"):
        assert player.send(event, attempt="late").status == 409


def test_a_sentence_that_its_cue_would_give_away_is_refused(player):
    assert (
        "Line 2 needs three"
        in player.submit("/routes/new/", sentences="A b c\nD e", way="later").text
    )
    link = player.submit("/routes/new/", sentences="A b c\nD e").one("[data-share]")["href"]
    assert "needs three words" in start(player, link, way="later").refusal
