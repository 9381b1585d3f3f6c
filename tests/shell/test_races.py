"""Two real servers, started together on one empty data folder."""

import sqlite3
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from http.client import HTTPException

import pytest

from tests.classes.school import LINES, Class, hidden_fields, type_lines
from tests.classes.term import Term
from tests.detection.playing import HISTORY, ON_TIME, begin
from tests.sentence.classic import attempt, start
from tests.support.player import RemotePlayer
from tests.support.server import serve, wait_until

pytestmark = pytest.mark.slow  # They start real processes.


@pytest.fixture(scope="module")
def servers(tmp_path_factory, database):
    folder = tmp_path_factory.mktemp("data")
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        yield list(pool.map(lambda _: stack.enter_context(serve(folder, **database)), range(2)))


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
    for wrong_tries in range(1, 11):
        posts = [
            {"event": "submit", "attempt": "no " * length, "notice": "hide", "elapsed": 1}
            for length in range(1, 17)
        ]
        assert burst(player, servers, posts) == [200] + [409] * 15
        assert player.open().stat("points") == str(800 - 25 * wrong_tries)
        player.send("continue")


def test_racing_answers_count_once_and_store_one_run(servers):
    player = RemotePlayer(servers[0].url)
    begin(player)
    posts = [ON_TIME | {"event": event} for event in ("same", "different")] * 8
    for _ in range(12):
        assert burst(player, servers, posts) == [200] + [409] * 15
        if player.reload().phase == "paused":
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


def at_once(*actions):
    gate = threading.Barrier(len(actions))
    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(lambda action: (gate.wait(), action())[1], actions))


@pytest.fixture
def room(servers):
    return Class(RemotePlayer(servers[0].url))


def test_of_racing_joins_of_one_name_one_wins_and_the_rest_are_told(servers, room):
    browsers = [RemotePlayer(server.url) for server in servers * 6]
    at_once(*(partial(room.join, "Ann", browser) for browser in browsers))
    assert sorted(browser.page.status for browser in browsers) == [200] + [409] * 11
    assert sum("That name is taken" in browser.page.text for browser in browsers) == 11
    assert list(room.people()) == ["Ann"]


def test_one_browsers_racing_posts_make_one_class_one_pupil_and_one_move(servers, room):
    def post_eight(browser, page, action, **fields):
        form = browser.fetch(page).one(f"main form[action='{action}']")
        post = partial(browser.fetch, form["action"], hidden_fields(form) | fields, None)
        replies = at_once(*(partial(post, server.url) for server in servers * 4))
        [address] = {reply.headers["Location"] for reply in replies}
        return browser.open(address)

    teacher = RemotePlayer(servers[0].url)
    assert post_eight(teacher, "/classes/", "/classes/open/").one("[data-code]")
    assert post_eight(teacher, "/classes/", "/classes/new/", title="7B").one("[data-code]")
    assert len(teacher.fetch("/classes/").all("[data-class]")) == 2
    ann = RemotePlayer(servers[0].url)
    post_eight(ann, f"/join/{room.code}", f"/join/{room.code}", name="Ann")
    type_lines(ann, *LINES[:2])
    posts = [{"event": "submit", "attempt": LINES[2], "notice": "hide"}] * 16
    assert burst(ann, servers, posts) == [200] + [409] * 15
    assert room.people() == {"Ann": ["", "Finished", "16 of 16", "3"]}


def test_racing_guesses_at_a_carry_on_code_are_all_counted(servers, room):
    room.join("Ann", RemotePlayer(servers[0].url))
    guesses = [RemotePlayer(server.url) for server in servers * 6]
    at_once(*(partial(room.join, "Ann", each, carry_on="BBBBBB") for each in guesses))
    assert sum("Too many" not in each.page.text for each in guesses) == 4


@pytest.mark.parametrize("ending", ["remove", "delete"])
def test_moves_and_joins_that_race_an_ending_are_answered_plainly(servers, room, ending):
    ann = type_lines(room.join("Ann", RemotePlayer(servers[1].url)))
    page = room.page_of("Ann").replace("tasks/1/people", "pupils")
    path = f"{page}remove/" if ending == "remove" else f"{room.address}delete/"
    late = [RemotePlayer(server.url) for server in servers * 3]

    def play_on():
        while ann.page.status == 200:
            if ann.page.phase == "feedback":
                ann.send("continue")
            else:
                type_lines(ann, "no")

    joins = (partial(room.join, str(number), each) for number, each in enumerate(late))
    at_once(play_on, partial(room.teacher.submit, path), *joins)
    assert f"{ending}d" in ann.page.refusal
    assert all(each.page.status == 200 or "deleted" in each.page.text for each in late)


def test_moves_and_claims_that_race_a_correction_and_a_decision_lose_nothing(servers):
    lines = [f"Frase número {word}." for word in ("uno", "dos", "tres", "cuatro")]
    pasted = "\n".join(f"{line}\thint" for line in lines)
    room = Class(RemotePlayer(servers[0].url), sentences=pasted, cue="memory")
    pupils = [
        type_lines(room.join(f"Pupil {number}", RemotePlayer(server.url)), lines[0], "Otra")
        for number, server in enumerate(servers * 4)
    ]
    pupils[0].send("claim")
    question = room.teacher.fetch(f"{room.address}tasks/1/lines/1/leave-out/")

    def play_on(pupil):
        if pupil.page.phase == "feedback":
            pupil.send("claim")
        type_lines(pupil, *lines[2:])

    at_once(
        partial(room.teacher.press, question, "Leave it out"),
        partial(room.teacher.press, room.board(), "Accept"),
        *(partial(play_on, pupil) for pupil in pupils),
    )
    assert not room.board().all("[data-claim]")
    assert [cells[1:] for cells in room.people().values()] == [["Finished", "9 of 9", "3"]] * 8


def test_tasks_that_are_set_at_once_are_all_kept_and_a_repeat_sets_nothing(servers):
    term = Term(RemotePlayer(servers[0].url), roster="Ann")
    previews = [term.preview(title=f"Week {week}") for week in range(4)]
    at_once(*(partial(term.teacher.press, each, "Set task") for each in previews * 3))
    assert sorted(term.titles()) == [f"Week {week}" for week in range(4)]


def test_names_that_are_pasted_while_pupils_join_make_one_pupil_each(servers):
    term, names = Term(RemotePlayer(servers[0].url), roster=""), [f"Pupil {n}" for n in "ABCDEF"]
    browsers = [RemotePlayer(server.url) for server in servers * 3]
    joins = [partial(term.join, *each) for each in zip(names, browsers, strict=True)]
    at_once(*joins, *[partial(term.add_names, "\n".join(names))] * 2)
    assert [browser.page.text_of("[data-name]") for browser in browsers] == names
    assert list(term.marks()) == names


def test_no_move_is_lost_while_its_pupil_is_merged_and_tasks_are_set(servers):
    term = Term(RemotePlayer(servers[0].url), roster="")
    term.set_task()
    ann = type_lines(term.join("Ann", RemotePlayer(servers[1].url)), "no")
    term.join("Ann B", RemotePlayer(servers[1].url))
    at_once(
        partial(type_lines, ann, *["no"] * 14), partial(term.merge, "Ann", "Ann B"), term.set_task
    )
    type_lines(ann, "no")  # The merge may have come after all of those.
    assert (ann.page.status, ann.page.text_of("[data-name]")) == (200, "Ann B")
    assert term.people() == {"Ann B": ["16 tries at sentence 1", "0 of 3", "0 of 6", "16"]}


def test_two_merges_that_cross_leave_one_name_with_all_the_results(servers):
    term = Term(RemotePlayer(servers[0].url), roster="")
    term.set_task()
    term.set_task()
    for number, name in enumerate(["Ann", "Annie"], 1):
        term.do(term.join(name, RemotePlayer(servers[1].url)), number, *LINES)
    ann, annie = (term.pupil_address(name) for name in ("Ann", "Annie"))
    at_once(
        partial(term.teacher.submit, f"{ann}merge/", kept=annie.split("/")[-2], confirmed="1"),
        partial(term.teacher.submit, f"{annie}merge/", kept=ann.split("/")[-2], confirmed="1"),
    )
    assert list(term.marks().values()) == [["100%", "100%"]]


def test_a_server_killed_under_a_class_loses_no_acknowledged_move(tmp_path, database):
    def play_on(pupil):
        with suppress(OSError, HTTPException):
            while pupil.page.status == 200:
                type_lines(pupil, "no")
                tries[pupil] += pupil.page.phase == "feedback"

    with ThreadPoolExecutor(6) as pool, serve(tmp_path, **database) as server:
        room, tries = Class(RemotePlayer(server.url)), Counter()
        pupils = [room.join(name, RemotePlayer(server.url)) for name in "ABCDEF"]
        playing = pool.map(play_on, pupils)
        wait_until(lambda: min(tries[pupil] for pupil in pupils) > 2)
    list(playing)
    with serve(tmp_path, **database) as server:
        room.teacher.url = server.url
        for pupil, row in zip(pupils, room.people().values(), strict=True):
            assert int(row[-1]) - tries[pupil] in (0, 1)  # One reply may have died with the server.
            pupil.url = server.url
            assert pupil.reload().phase in ("feedback", "paused", "recall")
