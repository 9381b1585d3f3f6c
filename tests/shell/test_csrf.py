import pytest

from game.sentence import views
from tests.detection.playing import ON_TIME, begin
from tests.sentence.classic import FIRST, SENTENCES, reach
from tests.support.player import Player


@pytest.mark.parametrize("htmx", [True, False])
def test_a_lost_cookie_runs_no_view_and_keeps_the_round_and_the_text(saved, monkeypatch, htmx):
    player = Player(htmx=htmx)
    reach(player, "recall")
    del player.client.cookies["csrftoken"]
    before = saved()
    with monkeypatch.context() as patch:
        patch.setattr(views, "play_turn", lambda *_: 1 / 0)
        page = player.send("submit", attempt=FIRST)
    assert (page.status, page.phase, saved()) == (403, "recall", before)
    assert "cookie" in page.refusal
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert player.send("submit", attempt=page.text_of("textarea")).sentence == SENTENCES[1]


def test_an_answer_is_kept_too(player):
    begin(player)
    del player.client.cookies["csrftoken"]
    page = player.send("same", **ON_TIME)
    assert "2 of 12" in player.send(page.one("button[name=event]")["value"]).text


def test_a_pasted_list_is_kept_too(player):
    page = player.fetch("/routes/new/", {"sentences": "<b>One</b> line.", "study": "12"})
    assert (page.status, page.text_of("textarea[name=sentences]")) == (403, "<b>One</b> line.")
    assert page.fields["study"] == "12"


def test_blocked_cookies_get_a_plain_message(player):
    player.open()
    player.client.cookies.clear()
    assert "allow cookies" in player.send("start").refusal


def test_a_post_from_another_site_changes_nothing_and_is_not_offered_again(player, saved):
    player.open()
    player.headers = {"Origin": "https://elsewhere.example"}
    page = player.send("start")
    assert (page.status, page.all("main form"), saved()) == (403, [], [])


def test_a_forgers_own_token_does_nothing_even_if_the_player_sends_it_on(player, saved):
    forged = reach(Player(), "recall").fields["token"]
    reach(player, "recall")
    before = saved()
    assert player.send("restart", token=forged, csrfmiddlewaretoken="").status == 403
    assert (player.send("restart").status, saved()) == (409, before)
