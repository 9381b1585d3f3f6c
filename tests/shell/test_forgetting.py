import sqlite3
from contextlib import closing

from tests.detection.playing import play
from tests.sentence.classic import attempt, reach, start
from tests.support.player import RemotePlayer
from tests.support.server import manage, serve


def test_forgetting_removes_the_round_the_best_and_every_token(player, saved):
    ready = player.open()
    reach(player, "complete")
    assert player.submit("/forget/").status == 302
    assert saved() == []
    assert [name for name, kept in player.client.cookies.items() if kept.value] == ["csrftoken"]
    fresh = player.open().fields
    assert player.send("start", token=ready.fields["token"]).status == 409
    assert player.send("start", **fresh).phase == "study"


def test_a_session_whose_cookie_never_arrived_is_forgotten_too(player, saved):
    start(player)
    del player.client.cookies["sessionid"]
    player.submit("/forget/")
    assert saved() == []


def test_a_double_click_ends_on_the_same_page_but_a_forgery_deletes_nothing(player, saved):
    start(player)
    assert (player.fetch("/forget/", {}).status, len(saved())) == (403, 1)
    form = {"csrfmiddlewaretoken": player.page.fields["csrfmiddlewaretoken"]}
    replies = [player.fetch("/forget/", form).headers["Location"] for _ in range(2)]
    assert replies == ["/forget/done/"] * 2


def test_a_move_in_another_tab_is_told_the_true_cause(player):
    start(player)
    player.submit("/forget/")
    page = attempt(player, "my words")
    assert "Forget me" in page.refusal
    assert "allow cookies" not in page.text
    page = player.send("submit", attempt=page.text_of("textarea"))
    assert (page.phase, "Forget me" in page.refusal, "my words" in page.text) == (
        "ready",
        True,
        True,
    )


def test_nothing_deleted_is_left_in_sqlites_files(tmp_path):
    def query(statement):
        with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database, database:
            return [value for row in database.execute(statement) for value in row]

    def kept():
        sessions = query("SELECT session_key, session_data FROM django_session")
        return {*sessions, *query("SELECT player FROM game_finishedrun")}

    def on_disk(values):
        files = b"".join(path.read_bytes() for path in tmp_path.glob("db.sqlite3*"))
        return {value for value in values if value[-60:].encode() in files}

    with serve(tmp_path) as server:
        player = RemotePlayer(server.url)
        start(player)
        earlier = kept()
        play(player)
        theirs = earlier | kept()
        assert on_disk(theirs) == theirs
        player.submit("/forget/")
        assert on_disk(theirs) == set()

        play(player)
        theirs = kept()
        query("UPDATE django_session SET expire_date = '2001-01-01'")
        query("UPDATE game_finishedrun SET stored_at = '2001-01-01'")
        manage(tmp_path, "cleanup")
        assert (len(theirs), on_disk(theirs)) == (3, set())
