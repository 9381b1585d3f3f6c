import pytest
from django.contrib.sessions.models import Session

from tests.sentence.classic import attempt, reach, start
from tests.support.player import Player


@pytest.mark.parametrize("forge", [lambda t: "", lambda t: t[:-1], lambda t: t.replace(".1", ".2")])
def test_a_forged_token_changes_nothing_and_keeps_the_text(player, saved, forge):
    page = reach(player, "recall")
    before = saved()
    page = player.send("submit", token=forge(page.fields["token"]), attempt="my words")
    assert (page.status, page.phase, saved()) == (409, "recall", before)
    assert page.text_of("textarea") == "my words"


def test_a_spent_token_changes_nothing(player, saved):
    recall = reach(player, "recall")
    player.send("submit", attempt="wrong")
    before = saved()
    page = player.send("restart", recall)
    assert (page.status, page.phase, saved()) == (409, "feedback", before)


def test_no_token_comes_back_to_life_after_restart(player, saved):
    pages = [player.open(), player.send("start"), player.send("restart")]
    player.send("start")
    player.send("restart")
    before = saved()
    for page in pages:
        assert player.send("start", page).status == 409
    assert saved() == before


@pytest.mark.parametrize(("phase", "event"), [("ready", "start"), ("recall", "give-up")])
def test_another_players_token_changes_nothing(player, saved, phase, event):
    theirs = reach(Player(), phase).fields["token"]
    reach(player, phase)
    before = saved()
    assert (player.send(event, token=theirs).status, saved()) == (409, before)


def test_the_first_start_stays_spent_when_its_session_is_lost(player):
    ready = player.open()
    player.send("start")
    Session.objects.all().delete()
    assert player.send("start", ready).status == 409
    assert player.send("start").phase == "study"


def test_the_first_start_stays_spent_when_its_session_and_cookie_expire(player, clock):
    ready = player.open()
    player.send("start")
    clock.shift(15 * 86400)
    del player.client.cookies["sessionid"]
    assert player.send("start", ready).status == 409


def test_a_timing_does_not_spend_the_token(player):
    study = start(player)
    player.send("hide", elapsed=10)
    assert player.send("submit", study, attempt="wrong").phase == "feedback"


def test_an_expired_session_gets_a_plain_message_and_a_way_on(player):
    start(player)
    Session.objects.update(expire_date="2001-01-01T00:00Z")
    page = attempt(player, "my words")
    assert "has expired" in page.refusal
    assert "my words" in page.refusal
    assert player.send("start").phase == "study"


def test_a_turn_is_one_read_and_one_write(player, django_assert_num_queries):
    start(player)
    with django_assert_num_queries(2):
        attempt(player, "wrong")
