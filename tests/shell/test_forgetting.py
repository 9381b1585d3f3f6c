import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.privacy import cleanup
from game.shell import traces
from tests.classes.school import LINES, Class, type_lines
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


@pytest.mark.slow
def test_nothing_deleted_is_left_in_sqlites_files(tmp_path):
    def query(statement):
        with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database, database:
            return [value for row in database.execute(statement) for value in row]

    def kept():
        sessions = query("SELECT session_key, session_data FROM django_session")
        return {*sessions, *query("SELECT player_id FROM game_finishedrun")}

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
        query("UPDATE game_browser SET seen_on = '2001-01-01'")
        manage(tmp_path, "cleanup")
        assert (len(theirs), on_disk(theirs)) == (3, set())


@pytest.mark.slow
def test_the_clean_up_rewrites_the_file_to_remove_stray_copies(tmp_path):
    """With zeroing off, every deleted row stands for a copy that zeroing would have missed."""
    manage(tmp_path, "migrate")
    with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database, database:
        database.execute("PRAGMA secure_delete = OFF")
        database.execute("INSERT INTO django_session VALUES ('key', 'Quokka', '2001-01-01')")
        database.execute("DELETE FROM django_session")
    assert b"Quokka" in (tmp_path / "db.sqlite3").read_bytes()
    manage(tmp_path, "cleanup")
    assert not any(b"Quokka" in path.read_bytes() for path in tmp_path.glob("db.sqlite3*"))


@pytest.mark.usefixtures("transactional_db")
def test_a_large_file_is_rewritten_once_a_week(settings, tmp_path, clock, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(traces, "QUICK_BYTES", 0)
    days = []
    for day in range(9):
        with CaptureQueriesContext(connection) as queries:
            cleanup.clean_up()
        days += [day for query in queries if query["sql"] == "VACUUM"]
        clock.shift(timedelta(days=1))
    assert days == ([0, 7] if connection.vendor == "sqlite" else [])


@pytest.mark.slow
def test_forgetting_on_a_real_server_deletes_only_that_browsers_rows(tmp_path, database):
    """CI runs this on PostgreSQL too."""

    def counts():
        models = "Session", "FinishedRun", "Seat", "Teacher", "Pupil"
        program = f"print(*(model.objects.count() for model in ({', '.join(models)})))"
        return manage(tmp_path, "shell", "-v0", "-c", program, **database).stdout.split()

    with serve(tmp_path, **database) as server:
        players = [RemotePlayer(server.url) for _ in range(2)]
        for player in players:
            start(player, "/daily/")
            play(player)
            type_lines(Class(player).join("Ann", player), *LINES)
        assert counts() == ["2"] * 5
        assert players[0].follow(players[0].submit("/forget/")).one("#forgotten")
        assert counts() == ["1", "1", "1", "1", "2"]  # A pupil's results belong to the class.
        assert [player.open("/daily/").phase == "ready" for player in players] == [True, False]
