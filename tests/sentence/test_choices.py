"""What a player or a maker chooses is kept, and pages say what will come of it."""

import pytest

from tests.sentence.classic import SENTENCES, reach, start

NEW = "/routes/new/"


def link_of(page):
    return page.one("a[data-share]")["href"]


def test_a_study_time_that_is_picked_on_a_link_is_remembered_but_the_links_own_is_not(player):
    start(player, link_of(player.submit(NEW, sentences="One two.", study="60")))
    assert player.open().fields["study"] == "6"
    start(player, link_of(player.submit(NEW, sentences="Three four.")), study="30")
    assert player.open().fields["study"] == "30"
    assert player.open(link_of(player.submit(NEW, sentences="Five six."))).fields["study"] == "30"


def test_the_front_page_shows_only_the_best_for_the_chosen_study_time(player):
    reach(player, "complete")
    player.send("restart")
    assert "Your best: 800" in player.page.shown(".scene")
    player.send("start", study="12")
    assert "Your best" not in player.send("restart").shown(".scene")


@pytest.mark.parametrize(
    ("around", "left_out"),
    [
        ("Homework: {}", "Homework:"),
        ("For Monday\r\n{}\r\nThanks!", "For Monday Thanks!"),
        ("宿題：{}をやってください", "宿題： をやってください"),
        ("<{}>.", None),
    ],
)
def test_a_link_among_a_few_words_opens_its_list(player, around, left_out):
    link = link_of(player.submit(NEW, sentences="One two.\nThree four.", title="Week 1"))
    page = player.submit(NEW, sentences=around.format(link))
    assert link_of(page) == link
    note = page.text_of("[data-note]")
    assert (note and note.partition("left out: ")[2]) == left_out


def test_a_link_among_many_sentences_loses_none_of_them(player):
    link = link_of(player.submit(NEW, sentences="One two."))
    page = player.submit(NEW, sentences="\n".join([*SENTENCES[:3], link]))
    assert [line.text for line in page.all("[data-line]")[:3]] == SENTENCES[:3]


def test_a_title_and_options_beside_a_link_replace_only_those_of_the_link(player):
    link = link_of(player.submit(NEW, sentences="Un deux.", title="Old", study="30", language="fr"))
    untouched = {"study": "6", "hold": "0", "way": "repeat", "language": ""}
    page = player.submit(NEW, sentences=link, title="New", cue="letters", **untouched)
    assert page.one("[data-line]")["lang"] == "fr"
    page = player.open(link_of(page))
    assert (page.text_of("h2"), page.fields["cue"], page.fields["study"]) == (
        "New",
        "letters",
        "30",
    )


@pytest.mark.parametrize(("count", "is_warned"), [(4, False), (5, True)])
def test_the_preview_says_that_now_and_later_plays_four(player, count, is_warned):
    page = player.submit(NEW, sentences="\n".join(SENTENCES[:count]), way="later")
    assert ("only the first four" in (page.text_of("[data-warning]") or "")) == is_warned
