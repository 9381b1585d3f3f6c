"""The session engine, and the games' slots in it."""

import pytest
from asgiref.sync import async_to_sync
from django.contrib.sessions.backends import db as stock
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session

from game.shell.sessions import SessionStore
from game.shell.versions import Format
from tests.detection.playing import GAME, begin
from tests.sentence.classic import FIRST, attempt, start
from tests.support.player import Player


@pytest.fixture
def twins(db):
    """Two requests that have read the same session."""
    made = stock.SessionStore()
    made.update({"a": 1, "b": 1, "list": [1]})
    made.save()
    twins = SessionStore(made.session_key), SessionStore(made.session_key)
    assert [each["a"] for each in twins] == [1, 1]
    return twins


def stored():
    return Session.objects.get().get_decoded()


def test_a_swap_loses_to_a_later_write_and_then_sees_it(twins):
    first, second = twins
    assert first.swap({"a": 2})
    assert not second.swap({"a": 3})
    assert second["a"] == stored()["a"] == 2


@pytest.mark.parametrize("save", [SessionStore.save, async_to_sync(SessionStore.asave)])
def test_a_save_merges_only_the_keys_that_it_changed(twins, save):
    turn, page = twins
    turn.swap({"a": 2, "new": 2})
    del page["b"]
    page["list"].append(2)
    save(page)
    assert stored() == {"a": 2, "new": 2, "list": [1, 2]}


def test_the_save_after_a_turn_does_nothing(twins, django_assert_num_queries):
    first, second = twins
    first.swap({"a": 2})
    second.swap({"a": 3}) or second.swap({"a": 3})
    with django_assert_num_queries(0):
        first.save()
    assert stored()["a"] == 3


def test_a_projects_sliding_expiry_and_clearing_still_work(clock, twins, settings):
    settings.SESSION_SAVE_EVERY_REQUEST = True
    before = Session.objects.get().expire_date
    clock.shift(3600)
    twins[0].save()
    assert (Session.objects.get().expire_date - before).seconds == 3600
    unread = SessionStore(twins[0].session_key)
    unread.clear()
    unread.save()
    assert stored() == {}


def test_a_save_does_not_bring_a_deleted_session_back(twins):
    twins[0].flush()
    twins[1]["a"] = 2
    with pytest.raises(UpdateError):
        twins[1].save()
    assert not Session.objects.exists()


@pytest.mark.parametrize("reloads", [False, True])
def test_a_first_start_whose_reply_is_lost_makes_one_session(db, reloads):
    player = Player(**{"X-Page-Load": "one"})
    ready = player.open(GAME)
    player.send("sprint")
    lost = player.client.cookies.pop("sessionid").value
    if reloads:
        assert player.open(GAME).phase == "paused"
    assert (player.send("resume") if reloads else player.send("sprint", ready)).phase == "trial"
    assert player.client.cookies["sessionid"].value == lost
    assert Session.objects.count() == 1


def test_the_csrf_cookie_opens_no_session_that_has_moved_on(player):
    start(player)
    attempt(player, FIRST)
    other = Player()
    other.client.cookies["csrftoken"] = player.client.cookies["csrftoken"].value
    assert start(other).sentence == FIRST
    assert other.client.cookies["sessionid"].value != player.client.cookies["sessionid"].value


def test_a_browser_starts_again_after_its_first_session_has_expired(player, clock):
    start(player)
    clock.shift(15 * 86400)
    del player.client.cookies["sessionid"]
    assert start(player).sentence == FIRST


@pytest.mark.parametrize(("key", "path"), [("sentence", "/"), ("detection", GAME)])
@pytest.mark.parametrize(
    "slot", [[99, "s", 3, "", {}], [1, "s", 3, "", ["junk"]], [2, "s", 3, "", {}], [], "junk", 7]
)
def test_a_slot_that_cannot_be_read_gives_a_fresh_start_and_a_message(player, key, path, slot):
    begin(player)
    start(player)
    session = player.client.session
    session[key] = slot
    session.save()
    page = player.open(path)
    assert (page.status, page.phase) == (200, "ready")
    assert "cannot be read" in page.refusal
    page = player.send("start" if key == "sentence" else "sprint")
    assert (page.status, page.refusal) == (200, None)
    assert player.open(GAME if key == "sentence" else "/").phase == "paused"


def test_each_upgrade_is_applied_in_turn():
    grown = Format(lambda saved: [*saved, 2], lambda saved: [*saved, 3])
    assert [grown.upgrade([], version) for version in (1, 2, 3)] == [[2, 3], [3], []]
    assert grown.version == 3


def test_a_move_that_is_always_overtaken_gives_up_and_keeps_the_text(db, monkeypatch):
    player = Player(htmx=False)
    start(player)
    monkeypatch.setattr(SessionStore, "swap", lambda *_: False)
    reply = attempt(player, "My own words")
    assert (reply.status, "My own words" in reply.html) == (503, True)
