from itertools import pairwise

import pytest
from django.contrib.sessions.models import Session
from hypothesis import given, settings
from hypothesis import strategies as st

from game.sentence.align import equal_places
from game.sentence.marking.after_cue import in_order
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


@pytest.mark.parametrize(
    ("answer", "earned"),
    [
        ("The walkers followed the path", "followed the path"),
        ("the narrow forest path", "the narrow forest path"),
        ("The hiker", ""),
        ("followed a forest path with their friend", "followed forest path"),
        ("followed their guide", "followed their guide"),
    ],
)
def test_equal_answers_earn_the_most_words_in_order_in_both_passes(player, clock, answer, earned):
    start(player, way="later")
    for _ in range(2):
        for text in (answer, *SENTENCES[1:4]):
            page = attempt(player, text)
        clock.shift(30)
    kept = [word.b.text.strip(".") for word in page.all(".recap li:first-child [data-fate=kept]")]
    assert (kept, page.stat("lost"), page.stat("recovered")) == (earned.split(), "0", "0")


def pairings(target, typed, after=(-1, -1)):
    yield []
    for i in range(after[0] + 1, len(target)):
        for j in range(after[1] + 1, len(typed)):
            if target[i] == typed[j]:
                yield from ([(i, j), *rest] for rest in pairings(target, typed, (i, j)))


@settings(max_examples=400)
@given(*[st.text("abc", max_size=6)] * 2)
def test_the_credit_is_the_best_that_an_exhaustive_search_finds(target, typed):
    def merit(pairs):
        return len(pairs), sum(b == (a[0] + 1, a[1] + 1) for a, b in pairwise(pairs))

    candidates = list(pairings(target, typed))
    top = max(map(merit, candidates))
    best = [[i for i, _ in pairs] for pairs in candidates if merit(pairs) == top]
    assert in_order(equal_places(target, typed), len(typed)) in best
