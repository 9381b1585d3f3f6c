"""The classic game, the Daily and each recent list keep their own round, and summaries last."""

from datetime import timedelta

import pytest

from tests.classes.school import LINES, Class, type_lines
from tests.detection.playing import GAME, begin, play
from tests.sentence.classic import FIRST, SENTENCES, attempt, reach, start
from tests.support.player import Player

pytestmark = pytest.mark.usefixtures("clock", "db")
POEM = ["The wind came down.", "It shook the wall."]


def list_link(player, title, lines=POEM):
    page = player.submit("/routes/new/", sentences="\n".join(lines), title=title)
    return page.one("a[data-share]")["href"]


def place(player, address):
    return player.open(address).text_of(".hud span")


def finish_with_one_miss(player):
    link = list_link(player, "Homework")
    start(player, link)
    attempt(player, "The wind came.")
    player.send("continue")
    for line in POEM:
        attempt(player, line)
    assert (player.page.phase, player.page.stat("first-time")) == ("complete", "7")
    return link


def header_link(page, name):
    return next(link["href"] for link in page.all(".masthead a") if name in link.text)


@pytest.mark.parametrize("htmx", [True, False])
def test_a_classic_round_the_daily_and_two_lists_go_on_at_once(htmx):
    player = Player(htmx=htmx)
    addresses = ["/", "/daily/", *(list_link(player, title, SENTENCES) for title in "AB")]
    pages = []
    for done, address in enumerate(addresses):
        assert not player.open(address).all(".screen .notice")
        player.send("start")
        for _ in range(done):
            attempt(player, player.page.sentence)
        pages.append(player.page)
    for page in pages:  # Each was left open in a tab of its own.
        player.page = page
        assert attempt(player, page.sentence).status == 200
    assert [place(player, each) for each in addresses] == [
        f"Sentence {number} of 8" for number in (2, 3, 4, 5)
    ]
    assert player.send("restart").phase == "ready"
    assert place(player, addresses[2]) == "Sentence 4 of 8"


def test_a_sixth_list_says_which_it_will_delete_and_deletes_only_that(player):
    links = [list_link(player, f"Week {number}") for number in range(1, 8)]
    start(player)
    for link in links[:5]:
        assert not player.open(link).all(".screen .notice")
        player.send("start")
    player.open(links[0])
    player.send("resume")
    assert player.open(links[5]).text_of(".screen .notice bdi") == "Week 2"
    player.send("start")
    phases = [player.open(link).phase for link in ("/", *links[:6])]
    assert phases == ["paused", "paused", "ready", "paused", "paused", "paused", "paused"]

    player.send("restart")  # A list with no round makes room first, and needs no warning.
    assert not player.open(links[6]).all(".screen .notice")
    player.send("start")
    assert player.open(links[2]).phase == "paused"


def test_a_start_page_that_was_opened_before_the_fifth_list_warns_before_it_deletes(player):
    links = [list_link(player, f"Week {number}") for number in range(1, 7)]
    early = player.open(links[5])
    for link in links[:5]:
        start(player, link)
    page = player.send("start", early)
    assert (page.status, page.text_of(".screen .notice bdi")) == (409, "Week 1")
    assert player.fetch(links[0]).phase == "paused"
    assert player.send("start").phase == "study"


def test_forget_me_deletes_every_round(player, saved):
    for address in ("/", "/daily/", list_link(player, "A")):
        start(player, address)
    player.submit("/forget/")
    assert saved() == []


def test_a_list_keeps_its_summary_and_its_step_for_days(player, clock):
    link = finish_with_one_miss(player)
    clock.shift(timedelta(days=3))
    assert player.open(link).stat("first-time") == "7"
    player.send("step-down")
    clock.shift(timedelta(days=3))
    assert player.open(link).text_of("[data-cue]") == "T w c d."


@pytest.mark.parametrize("onward", ["practise", "step-down"])
@pytest.mark.parametrize("way_out", ["back", "restart"])
def test_a_summary_survives_practice_and_the_next_step(player, onward, way_out):
    finish_with_one_miss(player)
    pages = [player.send(onward), attempt(player, "no"), player.send("continue")]
    pages.append(player.reload())
    ways_back = [page.text_of("[value=back], [data-earlier]") for page in pages]
    assert ways_back == ["Back to the full summary"] * 4
    assert player.send(way_out).stat("first-time") == "7"


def test_a_half_done_step_waits_while_the_summary_before_it_is_read(player):
    finish_with_one_miss(player)
    player.send("step-down")
    summary = player.open(attempt(player, POEM[0]).one("[data-earlier]")["href"])
    assert summary.stat("first-time") == "7"
    assert place(player, summary.one(".onward a")["href"]) == "Sentence 2 of 2"


def test_every_finished_step_can_be_read_and_restart_warns_of_them_all(player):
    link = finish_with_one_miss(player)
    for _ in range(2):
        player.send("step-down")
        for line in POEM:
            last = attempt(player, line)
    earlier = [player.fetch(each["href"]) for each in last.all("a[data-earlier]")]
    assert [page.stat("first-time") for page in earlier] == ["7", "8"]
    assert ["First letters" in page.text_of(".tags") for page in earlier] == [False, True]
    assert not earlier[0].all("#phase .screen [name=event]")
    assert "From memory" in player.open(earlier[0].one(".onward a")["href"]).text_of(".tags")
    assert player.send("back").status == 409
    assert "your earlier ones" in player.open(link).text_of("#restart")
    assert player.send("restart").phase == "ready"


def test_practice_in_a_class_leads_back_to_its_summary_and_to_the_play_that_counted():
    pupil = type_lines(Class().join("Ann"), "non", *LINES)
    counted = pupil.page.stat("first-time")
    assert pupil.send("practise").one("[value=back]")
    assert pupil.send("back").stat("first-time") == counted
    pupil.send("start")
    type_lines(pupil, LINES[0], "non", *LINES[1:])
    pupil.send("practise")
    assert "Your teacher has your results" in pupil.send("restart").text


def test_in_a_class_an_earlier_summary_is_still_the_one_that_counted():
    pupil = type_lines(Class().join("Ann"), *LINES)
    pupil.send("step-down")
    page = type_lines(pupil, *LINES).page
    assert "clears this summary" in page.text
    assert "Your teacher has your results" in pupil.fetch(page.one("[data-earlier]")["href"]).text


def test_the_header_leads_to_the_start_page_which_says_what_start_would_end(player):
    start(player)
    front = header_link(player.open(), "Sentence")
    page = player.open(front)
    assert (page.phase, page.text_of("[value=start]")) == ("ready", "Start anyway")
    assert player.open(page.one(".screen .notice a")["href"]).phase == "paused"
    player.send("restart")

    assert "Restart clears this summary" in reach(player, "complete").text
    page = player.open(front)
    assert player.fetch(page.one(".hint a[href*=summary]")["href"]).stat("points") == "800"
    assert player.send("start").sentence == FIRST


def test_the_header_leads_to_the_start_page_of_change_detection(player):
    play(player)
    front = header_link(player.open(GAME), "Change")
    assert (player.open(front).phase, player.page.all(".screen .notice")) == ("ready", [])
    player.send("sprint")
    assert "run in progress" in player.open(front).text_of(".screen .notice")
    page = player.send("practice")
    assert (page.phase, page.action, "Practice" in page.text) == ("trial", GAME, True)
    assert begin(player, "sprint").status == 409  # Only the page that warned may replace a run.
