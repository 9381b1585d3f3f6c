"""First letters, from memory, the hold, and practice of what was missed."""

import pytest

from tests.sentence.classic import FIRST, SENTENCES, attempt, start
from tests.sentence.test_list_links import NEW, link_for
from tests.sentence.test_lists import FRENCH, POEM, texts
from tests.support.player import Player

pytestmark = pytest.mark.usefixtures("clock", "db")


def test_three_rounds_take_a_poem_from_whole_lines_to_memory(player):
    start(player, link_for(player, "\n".join(POEM)))
    for line in POEM:
        attempt(player, line)
    for cues in (["T w c d t v,", "A s t o w;", "W r — a r."], ["T w c d t v,", *POEM[:2]]):
        player.send("step-down")
        for line, cue in zip(POEM, cues, strict=True):
            page = player.page
            assert (page.phase, page.text_of("[data-cue]"), line in page.html) == (
                "recall",
                cue,
                False,
            )
            assert not player.open(page.action).one("[value=again]")
            player.send("submit", attempt=line)
    assert (player.page.stat("points"), player.page.one("[value=step-down]")) == ("300", None)
    assert player.send("step-down").status == 409


def test_from_memory_a_hint_is_the_cue_and_a_mismatch_brings_a_look(player):
    page = start(player, link_for(player, FRENCH, cue="memory"))
    assert (texts(page, "[data-cue]"), "œuf" in page.html) == (["The pupil has an egg."], False)
    assert player.send("give-up").phase == "feedback"
    assert player.send("continue").sentence == "L’élève a un œuf."


def test_less_to_go_on_does_not_combine_with_now_and_later(player):
    made = player.submit(NEW, sentences=POEM[0], cue="letters", way="later")
    assert "does not go with" in made.text_of("[role=alert]")
    assert "does not go with" in start(player, cue="memory", way="later").refusal


@pytest.mark.parametrize(
    ("options", "offered"), [({}, False), ({"path": "/daily/"}, True), ({"hold": "5"}, True)]
)
def test_only_the_plain_classic_route_has_no_next_step(player, clock, options, offered):
    start(player, **options)
    while sentence := player.page.sentence:
        player.send("hide", elapsed=0)
        clock.shift(5)
        player.send("submit", attempt=sentence)
    assert bool(player.page.one("[value=step-down]")) == offered
    assert bool(player.page.stat("best")) == ("hold" not in options)


@pytest.mark.parametrize("htmx", [True, False])
def test_a_hold_stands_between_the_look_and_the_box(clock, saved, htmx):
    player = Player(htmx=htmx)
    start(player, hold="10")
    clock.shift(2)
    page = player.send("hide")
    assert (page.phase, "hikers" in page.html) == ("hold", False)
    clock.shift(6)
    before = saved()
    assert (player.send("submit", attempt=FIRST).phase, saved()) == ("hold", before)
    assert player.open().one("noscript meta")["content"].startswith("4;")
    clock.shift(4)
    assert player.open().phase == "recall"
    assert player.send("submit", attempt=FIRST).sentence == SENTENCES[1]


def test_a_hold_counts_from_the_deadline_when_no_timing_came(clock):
    player = Player(htmx=False)
    page = start(player, hold="5")
    for phase in ("hold", "recall"):
        seconds, address = page.one("noscript meta")["content"].split("; url=")
        clock.shift(int(seconds))
        page = player.open(address)
        assert (page.phase, page.one("[data-guess]")) == (phase, None)
    assert player.send("submit", attempt=FIRST).sentence == SENTENCES[1]


def test_practice_is_of_the_missed_lines_sets_no_best_and_keeps_the_summary(player):
    start(player)
    for number, sentence in enumerate(SENTENCES):
        if number in (1, 4, 6):
            attempt(player, "no")
            player.send("continue")
        attempt(player, sentence)
    for missed in ([1, 4, 6], [4]):
        player.send("practise")
        for number in missed:
            assert player.page.sentence == SENTENCES[number]
            if number == 4 and len(missed) > 1:
                attempt(player, "no")
                player.send("continue")
            attempt(player, SENTENCES[number])
        assert (player.page.stat("completed"), player.page.stat("best")) == (str(len(missed)), None)
    assert player.send("practise").status == 409
    page = player.send("back")
    assert (page.stat("points"), page.stat("best")) == ("725", "725")


def test_practice_from_memory_is_cued_by_the_lists_own_line_before(player):
    start(player, link_for(player, "\n".join(POEM), cue="memory"))
    for text in (*POEM[:2], "no"):
        player.send("submit", attempt=text)
    player.send("continue")
    attempt(player, POEM[2])
    assert player.send("practise").text_of("[data-cue]") == POEM[1]


def test_now_and_later_offers_practice_too(player, clock):
    start(player, way="later")
    for typed in (SENTENCES[:4], [*SENTENCES[:3], "mailed a parcel"]):
        for text in typed:
            attempt(player, text)
        clock.shift(30)
    assert player.send("practise").sentence == SENTENCES[3]
    attempt(player, SENTENCES[3])
    assert player.send("back").stat("lost") == "6"
