from datetime import timedelta

import pytest
from django.core import serializers
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Play, Pupil, Task
from tests.classes.school import LINES, Class, hidden_fields, type_lines
from tests.sentence.classic import SENTENCES, attempt, start
from tests.support.factories import factory
from tests.support.player import Player


def missed(page):
    lines = page.all(".shaded")
    return [[int(word["data-missed"]) for word in line.select("[data-missed]")] for line in lines]


@factory
def lesson(french):
    type_lines(french.join("Ann"), *LINES)
    bob = type_lines(french.join("Bob"), "le chat dort sur le sofa", "le chien", LINES[0], "x", "y")
    bob.send("skip")
    type_lines(french.join("Cy"), "le gros chat dort sur canape", "chat", study="12")
    french.join("Di")
    return french


def test_the_board_counts_first_attempts_out_of_those_who_have_tried(lesson):
    board = lesson.board()
    assert lesson.people() == {
        "Ann": ["", "Finished", "16 of 16", "3"],
        "Bob": ["1 skip", "2 of 3", "5 of 12", "5"],
        "Cy": ["2 tries at sentence 1 · 12 seconds a look", "0 of 3", "4 of 6", "2"],
        "Di": ["", "Not started", "–", "–"],
    }
    assert missed(board) == [[0, 0, 0, 0, 1, 2], [1] * 6, [0] * 4]
    assert [each.text for each in board.all("[data-tried]")] == ["3", "2", "1"]
    assert (
        board.text_of("[data-hardest]")
        == "canapé 2 of 3 missed it, in sentence 1 1 accent, 1 wrong word"
    )
    assert board.text_of("[data-stuck]") == "Cy 2 tries at sentence 1"
    assert (board.stat("joined"), board.stat("finished")) == ("4", "1")
    own = lesson.teacher.fetch(lesson.page_of("Cy"))
    assert [mark.text for mark in own.all(".recap mark")] == ["le", "canapé."]


def test_the_csv_has_a_row_for_each_pupil_and_line(lesson):
    columns = ("name", "line", "words", "first_time", "tries", "skipped", "missed", "study_s")
    rows = [",".join(row[name] for name in columns) for row in lesson.rows()]
    assert len(rows) == 12
    assert rows[3:7] == [
        "Bob,1,6,5,3,0,canapé,6",
        "Bob,2,6,0,2,1,Nous allons à la plage demain,6",
        "Bob,3,4,,0,0,,6",
        "Cy,1,6,4,2,0,le canapé,12",
    ]
    assert lesson.teacher.fetch(f"{lesson.first_task}csv/trials/").status == 404


def test_no_typed_word_is_stored(lesson, saved):
    stored = serializers.serialize("json", [*Task.objects.all(), *Play.objects.all()])
    assert "chat" in stored
    assert not any(word in stored for word in ("chien", "gros", "canape"))
    assert saved() == []


def test_hiding_names_takes_them_out_of_every_page_of_that_browser(lesson):
    bob = lesson.page_of("Bob")
    for number, name in enumerate(["Cy", "Di", "Bob", "Ann"], 1):
        Pupil.objects.filter(name=name).update(number=number)
    lesson.change("hide-names")
    assert [row[1] for row in lesson.people().values()][:2] == ["0 of 3", "Not started"]
    assert list(lesson.people()) == ["Pupil 1", "Pupil 2", "Pupil 3", "Pupil 4"]
    assert "Bob" not in lesson.board().text + lesson.teacher.fetch(bob).text
    assert not lesson.teacher.fetch(bob).one("[name=name]")
    lesson.change("show-names")
    assert "Bob" in lesson.people()


def test_now_and_later_shows_both_passes(db, clock):
    room = Class(way="later", wait="15")
    ann = type_lines(room.join("Ann"), LINES[0], "nous allons à la mer demain", LINES[2])
    assert room.people()["Ann"] == ["", "3 of 6", "9 of 10", "–"]
    clock.shift(timedelta(seconds=15))
    ann.reload()
    type_lines(ann, "dort", LINES[1], "beau")
    assert room.people()["Ann"] == ["", "Finished", "9 of 10", "6 of 10"]
    assert missed(room.board())[:3] == [[0] * 6, [0, 0, 0, 1, 1, 1], [0, 0, 0, 0, 1, 0]]
    cells = [[row[name] for name in ("words", "first_time", "later")] for row in room.rows()]
    assert cells == [["4", "4", "1"], ["4", "3", "4"], ["2", "2", "1"]]


def test_without_spaces_the_hardest_word_is_a_run_of_characters(db):
    room = Class(sentences="私は図書館へ行きます。", language="ja")
    type_lines(room.join("Ann"), "私はへ行きます")
    assert room.board().text_of("[data-hardest] bdi") == "図書館"
    assert missed(room.board()) == [[0, 0, 1, 1, 1, 0, 0, 0, 0, 0]]


def test_the_teachers_options_hold_but_for_more_study_time(db):
    room, ann = Class(study="12", cue="letters"), Player()
    start(ann, study="60")
    page = room.join("Ann", ann).page
    assert [each["value"] for each in page.all("[name=study]")] == ["12", "30", "60", "untimed"]
    assert page.fields["study"] == "12"
    assert "not less" in ann.send("start", study="3").refusal
    page = ann.send("start", study="untimed", cue="whole", way="later", route="daily")
    assert page.text_of("[data-cue]") == "L c d s l c."
    assert room.people()["Ann"][0] == "Untimed"
    ann.open()
    assert ann.send("restart").fields["study"] == "60"


def test_the_first_play_counts_and_later_ones_are_private(french):
    ann = type_lines(french.join("Ann"), "le chat")
    assert not ann.reload().one("[value=restart], [data-ask], [data-boss], #boss")
    assert "cannot be restarted" in ann.send("restart").refusal
    assert ann.send("start", replace="1").status == 409
    assert "Your teacher has your results" in type_lines(ann, *LINES).page.text
    before = french.people(), french.rows()
    for again in ("practise", "start", "step-down"):
        ann.send(again)
        assert "Private practice" in type_lines(ann, "no").page.text
        assert ann.send("restart").stat("mismatches") == "1"
    ann.send("start")
    assert "private practice" in type_lines(ann, *LINES).page.text_of(".handed-in")
    assert (french.people(), french.rows()) == before


def test_a_class_disturbs_no_other_round_and_sets_no_best(french, player):
    classic = Class(french.teacher, sentences="One two three.")
    own = attempt(player, start(player).sentence)
    first = type_lines(french.join("Ann", player), LINES[0]).page
    type_lines(classic.join("Annie", player), "one two three")
    assert player.send("submit", first, attempt=LINES[1], notice="hide").sentence == LINES[2]
    assert player.send("submit", own, attempt=SENTENCES[1], notice="hide").sentence == SENTENCES[2]


def test_the_classic_sentences_are_a_class_in_one_click(player):
    form = player.open("/classes/").one("form[action='/classes/open/']")
    code = player.follow(player.fetch(form["action"], hidden_fields(form))).text_of("[data-code]")
    ann = Player(htmx=False)
    ann.page = ann.follow(ann.submit(f"/join/{code}", name="Ann"))
    page = type_lines(ann, *SENTENCES).page
    assert (page.stat("completed"), page.stat("best")) == ("8", None)
    assert "options" not in ann.client.cookies


def test_progress_outlives_the_session_and_a_lost_last_reply(french):
    ann = Player(**{"X-Page-Load": "1"})
    last = type_lines(french.join("Ann", ann), *LINES[:2]).page
    for _ in range(2):
        page = ann.send("submit", last, attempt=LINES[2], notice="hide")
        assert (page.phase, page.refusal, page.stat("completed")) == ("complete", None, "3")
    assert french.people() == {"Ann": ["", "Finished", "16 of 16", "3"]}


def test_an_extra_look_shows_on_the_board(french):
    ann = type_lines(french.join("Ann"))
    ann.reload()
    ann.send("again")
    assert french.people()["Ann"][0] == "1 extra look"


def test_a_poll_sends_the_board_only_when_it_has_changed(french, clock):
    def poll(seen):
        return french.teacher.fetch(
            f"{french.first_task}?seen={seen}", None, {"HX-Request": "true"}
        )

    ann, stamp = Player(), french.board().one("#stamp")["value"]
    for change in [
        lambda: french.join("Ann", ann),
        lambda: ann.send("start"),
        lambda: attempt(ann, "no"),
        lambda: clock.shift(timedelta(minutes=6)),
        lambda: french.manage("Ann", "edit", name="Anne"),
        lambda: french.change("hide-names"),
        lambda: french.manage(*french.people(), "remove"),
    ]:
        assert poll(stamp).status == 204
        change()
        stamp = poll(stamp).one("#stamp")["value"]


@pytest.mark.parametrize("fixture", ["french", "lab"])
def test_the_board_takes_as_many_queries_for_500_as_for_3(request, fixture):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            people = room.board().html.count("data-participant")
        return people, len(captured)

    room = request.getfixturevalue(fixture)
    for name in "ABC":
        room.join(name).send("start")
    people, few = queries()
    one = Pupil.objects.values().first()
    Pupil.objects.bulk_create(Pupil(**one | {"id": None, "name_key": i}) for i in range(497))
    assert (people, queries()) == (3, (500, few))


def test_the_wall_shows_no_name_and_no_sentence_until_asked_and_five_have_finished(french):
    for name in ("Ann", "Bob", "Cyril", "Dina"):
        type_lines(french.join(name), "le chat", *LINES)
    last = type_lines(french.join("Eve"), *LINES[:2])
    assert "once five have finished" in french.wall("?results").text
    assert "canapé" not in french.wall("?results").html
    type_lines(last, LINES[2])
    wall, results = french.wall(), french.wall("?results")
    assert (wall.stat("joined"), wall.stat("finished"), missed(wall)) == ("5", "5", [])
    assert missed(results)[0] == [0, 0, 4, 4, 4, 4]
    assert not any(name in wall.text + results.text for name in french.people())
    assert french.link.rpartition(".")[2] not in wall.html + results.html


@pytest.mark.parametrize(
    ("host", "warns"),
    [("localhost:8000", True), ("127.0.0.2", True), ("[::1]:80", True), ("10.0.0.7:8000", False)],
)
def test_the_wall_says_when_pupils_cannot_reach_its_address(french, settings, host, warns):
    settings.ALLOWED_HOSTS = ["*"]
    wall = french.teacher.fetch(f"{french.first_task}wall/", headers={"Host": host})
    assert wall.text_of("[data-address]") == f"http://{host}/join"
    assert ("--host 0.0.0.0" in wall.text) == warns


def test_someone_who_has_left_is_not_stuck_now(french, clock):
    type_lines(french.join("Ann"), "no", "no")
    clock.shift(timedelta(minutes=6))
    assert (french.board().one("[data-stuck]"), french.people()["Ann"][0]) == (None, "Away")


def test_the_first_passs_misses_stay_hardest_once_a_pupil_reaches_the_second(db, clock):
    room = Class(way="later", wait="15")
    type_lines(room.join("Bob"), "le chat dort sur le")
    ann = type_lines(room.join("Ann"), *LINES)
    clock.shift(timedelta(seconds=15))
    ann.reload()
    type_lines(ann, LINES[0])
    assert (
        room.board().text_of("[data-hardest]") == "canapé 1 of 3 missed it, in sentence 1 1 missing"
    )


def test_one_wrong_try_is_not_being_stuck_and_nor_is_having_got_past_two(french):
    ann = french.join("Ann")
    stuck = []
    for text in ("no", "no", LINES[0]):
        type_lines(ann, text)
        stuck.append(bool(french.board().one("[data-stuck]")))
    assert stuck == [False, True, False]


def test_a_wall_without_results_is_sent_again_only_when_someone_joins_or_finishes(french):
    def is_sent_after(change):
        seen = french.wall().one("[name=seen]")["value"]
        change()
        address = f"{french.first_task}wall/?seen={seen}"
        return french.teacher.fetch(address, headers={"HX-Request": "true"}).status == 200

    ann = french.join("Ann")
    assert is_sent_after(lambda: french.join("Bob"))
    assert not is_sent_after(lambda: type_lines(ann, LINES[0]))
    assert is_sent_after(lambda: type_lines(ann, *LINES[1:]))
