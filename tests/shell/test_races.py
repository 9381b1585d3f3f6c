"""Two real servers, started together on one empty data folder."""

import os
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from django.db import connection

from tests.detection.playing import HISTORY, ON_TIME, begin
from tests.sentence.classic import attempt, start
from tests.support.player import RemotePlayer
from tests.support.postgres import scratch_database
from tests.support.server import serve


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    settings = {}
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        if connection.vendor == "postgresql":
            scratch = scratch_database(os.environ["DATABASE_URL"])
            settings["DATABASE_URL"] = stack.enter_context(scratch)
        yield list(pool.map(lambda _: stack.enter_context(serve(folder, **settings)), range(2)))


def burst(player, servers, posts):
    """Send every post on the current page's token at once, half to each server."""
    page, gate = player.page, threading.Barrier(len(posts))

    def send(number):
        gate.wait()
        url = servers[number % 2].url
        return player.fetch(page.action, page.fields | posts[number], player.headers, url)

    with ThreadPoolExecutor(len(posts)) as pool:
        return sorted(reply.status for reply in pool.map(send, range(len(posts))))


def test_of_sixteen_conflicting_posts_exactly_one_is_judged(servers):
    player = RemotePlayer(servers[0].url)
    start(player)
    for mismatches in range(1, 11):
        posts = [
            {"event": "submit", "attempt": "no " * length, "notice": "hide", "elapsed": 1}
            for length in range(1, 17)
        ]
        assert burst(player, servers, posts) == [200] + [409] * 15
        assert player.open().stat("points") == str(800 - 25 * mismatches)
        player.send("continue")


def test_racing_answers_count_once_and_store_one_run(servers):
    player = RemotePlayer(servers[0].url)
    begin(player)
    posts = [ON_TIME | {"event": event} for event in ("same", "different")] * 8
    for _ in range(12):
        assert burst(player, servers, posts) == [200] + [409] * 15
        if player.open(player.page.action).phase == "paused":
            player.send("resume")
    assert player.page.stat("scored") == "12"
    assert len(player.open(HISTORY).all("[data-run]")) == 1


def test_racing_first_starts_make_one_session(servers):
    player = RemotePlayer(servers[0].url)
    player.open()
    assert burst(player, servers, [{"event": "start"}] * 16) == [200] + [409] * 15


def test_a_request_waits_while_sqlite_is_busy(tmp_path):
    with serve(tmp_path) as server, closing(sqlite3.connect(tmp_path / "db.sqlite3")) as other:
        player = RemotePlayer(server.url)
        start(player)
        other.execute("BEGIN IMMEDIATE")
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(attempt, player, "wrong")
            with pytest.raises(TimeoutError):
                waiting.result(timeout=0.3)
            other.commit()
        assert waiting.result().phase == "feedback"
