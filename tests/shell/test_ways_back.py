"""Errors, Forget me and a change of language lead back to where the person was."""

import pytest

from tests.detection.playing import GAME
from tests.sentence.classic import start

SITE = "http://testserver"


def way_back(page):
    return page.one("main a.button")["href"]


@pytest.mark.parametrize(
    ("path", "referrer", "expected"),
    [
        ("/classes/ABCDEF/markbook/", f"{SITE}/classes/", f"{SITE}/classes/"),
        (f"{GAME}replay/?run=x", "https://elsewhere.example/", GAME),
        ("/routes/play/?route=x", f"{SITE}/routes/play/?route=x", "/"),
        ("/routes/play/?route=x", "javascript:alert(1)", "/"),
    ],
)
def test_an_error_leads_back_to_the_page_before_if_it_is_ours(player, path, referrer, expected):
    page = player.fetch(path, headers={"Referer": referrer})
    assert (page.status >= 400, way_back(page)) == (True, expected)


@pytest.mark.parametrize("game", ["/", GAME])
def test_forget_me_leads_back_to_the_game_that_it_was_reached_from(player, game):
    address = player.open(game).one("footer a[href^='/forget/']")["href"]
    assert way_back(player.fetch(address)) == game
    done = player.follow(player.submit(address))
    assert (done.text_of("h1"), way_back(done)) == ("You are forgotten", game)


def test_nobody_is_told_that_they_are_forgotten_after_playing_again(player):
    done = player.submit("/forget/").headers["Location"]
    start(player)
    page = player.fetch(done)
    assert (page.text_of("h1"), page.one("main form")["action"]) == ("Forget me", "/forget/")


def test_a_change_of_language_comes_back_to_a_long_link(player):
    address = f"{SITE}/routes/play/?route={'x' * 3950}"
    reply = player.fetch("/language/", {"speak": "fr"}, {"Referer": address})
    assert reply.headers["Location"] == address
    for foreign in (f"//elsewhere.example?{'x' * 3000}", f"{address}{'x' * 20_000}"):
        assert (
            player.fetch("/language/", {"speak": "fr", "next": foreign}).headers["Location"] == "/"
        )
