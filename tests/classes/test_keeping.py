"""Opening, changing and ending classes."""

import re
import subprocess

import pytest
from django.core.management import CommandError, call_command

from game.models import Classroom, Pupil, Seat, Teacher
from tests.classes.school import (
    HINTS,
    LINES,
    PASTED,
    Class,
    hidden_fields,
    type_lines,
)
from tests.support.player import Player, RemotePlayer
from tests.support.server import MANAGE, connect, environment, free_port, manage, wait_until


def test_the_teachers_link_lets_a_browser_in_and_leaves_the_address(french, player):
    assert re.fullmatch(r"/classes/enter/\?key=1\.[0-9a-f]{32}", french.link)
    assert "cut short" in player.fetch(french.link[:-1]).text
    assert player.fetch(french.link + "”.").headers["Location"] == french.first_task
    assert player.fetch("/classes/").text_of("[data-class]").startswith("Les vacances")
    french.change("replace-link")
    poll = player.fetch(french.first_task, None, player.headers)
    assert (poll.headers["HX-Refresh"], player.fetch("/classes/").one("[data-class]")) == (
        "true",
        None,
    )


def test_running_again_gives_a_new_code_and_an_empty_board(french):
    french.join("Ann")
    french.settle(title=" 7B\tFrench ")
    again = french.teacher.follow(french.change("tasks/1/again"))
    assert again.text_of("[data-code]") != french.code
    assert (again.text_of("h1"), again.stat("joined")) == ("7B French Les vacances", "0")
    assert list(french.people()) == ["Ann"]


def test_run_again_makes_one_class_for_a_double_click_but_another_for_a_later_press(french):
    def press(board):
        form = board.one("form[action$='/again/']")
        return french.teacher.fetch(form["action"], hidden_fields(form)).headers["Location"]

    board = french.board()
    first = press(board)
    assert press(board) == first
    assert (press(french.board()) == first, Classroom.objects.count()) == (False, 3)


def test_the_list_comes_back_in_the_maker_with_its_options(db):
    room = Class(ignore_accents="on", hold="5")
    page = room.teacher.press(room.board(), "Edit a copy")
    assert [each.text for each in page.all("[data-line], [data-hint]")] == re.split(
        "[\t\n]", PASTED
    )
    assert page.one("[name=ignore_accents][checked]")
    assert page.one("[name=hold][checked]")["value"] == "5"
    assert HINTS[0] in type_lines(room.join("Ann")).page.text


def test_a_list_too_long_for_a_link_still_makes_a_class(db):
    lines = ["".join(chr(0x4E00 + (i * 40 + j) * 7) for j in range(40)) for i in range(50)]
    assert "Open for a class" in Player().submit("/routes/new/", sentences="\n".join(lines)).text
    assert type_lines(Class(sentences="\n".join(lines)).join("Ann")).page.sentence == lines[0]


def test_removal_in_mid_round_says_so_keeps_the_text_and_frees_the_name(french):
    ann = type_lines(french.join("Ann"), LINES[0])
    french.manage("Ann", "remove")
    page = type_lines(ann, "nous allons").page
    assert (page.status, page.headers["HX-Retarget"]) == (403, "#stage")
    assert "removed your name" in page.refusal
    assert "nous allons" in page.text
    assert french.join("Ann", ann).page.phase == "ready"
    assert french.people() == {"Ann": ["", "Not started", "–", "–"]}


def test_deletion_in_mid_round_says_so_and_leaves_nothing(french):
    ann = type_lines(french.join("Ann"))
    assert "has been deleted" in french.teacher.follow(french.change("delete")).text
    assert "has been deleted" in type_lines(ann, "le chat").page.refusal
    assert "has been deleted" in french.change("delete").text
    assert not any(model.objects.exists() for model in (Classroom, Teacher, Pupil, Seat))


def test_forget_me_leaves_handed_in_work_and_classes_and_says_so(french):
    ann, link = type_lines(french.join("Ann"), *LINES), french.link
    ann.send("start")
    for who in (ann, french.teacher):
        assert "stays with your teacher" in who.fetch("/forget/").text
        assert "teacher’s link" in who.follow(who.submit("/forget/")).text
        assert not who.client.cookies["browser"].value
    assert (Seat.objects.count(), Teacher.objects.count(), french.board().status) == (0, 0, 404)
    french.teacher.fetch(link)
    assert french.people()["Ann"][1] == "Finished"
    assert french.join("Ann", carry_on=ann.carry_on).page.phase == "complete"


def test_a_key_owns_two_hundred_classes_at_the_most(french):
    [room], [teacher] = Classroom.objects.values(), Teacher.objects.values()
    for i in range(198):
        made = Classroom.objects.create(**room | {"id": None, "code": i, "secret": i, "origin": i})
        Teacher.objects.create(**teacher | {"id": None, "classroom_id": made.pk})
    assert french.change("tasks/1/again").status == 302
    assert "has 200 classes of its own" in french.change("tasks/1/again").text
    french.change("delete")
    assert french.teacher.submit("/classes/open/").status == 302


def test_an_operator_lists_classes_and_deletes_one_by_its_code(clock, french, lab, capsys):
    french.join("Ann")
    call_command("classes")
    assert f"{french.code}       1  2027-03-10  2027-03-10  Les vacances" in capsys.readouterr().out
    call_command("classes", "--delete", french.code.lower())
    assert (french.board().status, lab.board().status) == (404, 200)
    with pytest.raises(CommandError, match="No class has the code"):
        call_command("classes", "--delete", french.code)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["serve", "runserver"])
def test_the_teachers_secret_reaches_no_log(tmp_path, command):
    port, log = free_port(), tmp_path / "log"
    assert manage(tmp_path, "migrate").returncode == 0
    arguments = ["--port", str(port)] if command == "serve" else [str(port), "--noreload"]
    with (
        log.open("w") as file,
        subprocess.Popen(
            [*MANAGE, command, *arguments], env=environment(tmp_path), stdout=file, stderr=file
        ) as server,
    ):
        try:
            connect(port).close()
            room = Class(RemotePlayer(f"http://127.0.0.1:{port}"))
            link = room.link
            for address in (link, link.replace("/?", "?"), link + "x"):
                room.teacher.fetch(address)
            room.teacher.fetch(link, {})
            room.teacher.fetch(link, headers={"Host": "elsewhere.example"})
            wait_until(lambda: "elsewhere.example" in log.read_text())
        finally:
            server.kill()
    assert "/classes/enter/" in log.read_text()
    assert link.rpartition(".")[2] not in log.read_text()


def test_on_a_borrowed_computer_names_stay_hidden_and_every_class_can_be_left(french):
    french.change("hide-names")
    again = french.change("tasks/1/again").headers["Location"]
    assert "Show names" in french.teacher.fetch(again).text
    asked = french.teacher.click(french.teacher.follow(french.change("leave")), "Sign out as")
    french.teacher.press(asked, "Yes, sign out")
    assert french.teacher.fetch(again).status == 404
