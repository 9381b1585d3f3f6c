import sqlite3
from contextlib import closing

import pytest
from django.core import signing
from django.test import RequestFactory
from django.views.debug import ExceptionReporter

from game.sentence import views
from game.shell.sessions import SessionStore
from tests.sentence.classic import attempt, start
from tests.support.player import RemotePlayer
from tests.support.server import serve


@pytest.mark.slow
def test_typed_words_reach_neither_the_session_the_database_nor_the_logs(tmp_path):
    with serve(tmp_path, SECRET_KEY="known") as server:
        player = RemotePlayer(server.url)
        study = start(player)
        attempt(player, "quokka " * 200)
        attempt(player, "quokka\0")
        assert "quokka" in attempt(player, "the quokka followed").text
        player.send("submit", study, attempt="quokka")
        reloaded = player.open()

    assert "quokka" not in reloaded.html
    assert reloaded.text_of("[data-edit=substitute]") == "hikers wrong"
    assert "Conflict" in server.log
    for file in filter(lambda path: path.is_file(), tmp_path.iterdir()):
        assert b"quokka" not in file.read_bytes(), file
    with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database:
        [[stored]] = database.execute("SELECT session_data FROM django_session")
    decoded = signing.loads(stored, key="known", salt="django.contrib.sessions.SessionStore")
    assert "sentence" in decoded
    assert "quokka" not in repr(decoded)


def test_an_error_report_holds_no_typed_word(db, monkeypatch):
    def crash(request, *_):
        typed = request.POST["attempt"]
        raise RuntimeError(len(typed))

    monkeypatch.setattr(views, "take_turn", crash)
    word = "tabmow"[::-1]  # The report quotes this file, so it must not spell the word.
    request = RequestFactory().post("/", {"attempt": word})
    request.session = SessionStore()
    try:
        views.play(request)
    except RuntimeError as error:
        reporter = ExceptionReporter(request, RuntimeError, error, error.__traceback__.tb_next)
    assert "RuntimeError" in reporter.get_traceback_html()
    assert word not in reporter.get_traceback_html() + reporter.get_traceback_text()
