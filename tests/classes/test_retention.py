"""The one rule: a class goes, whole, a set time after it was last used."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import call_command

from game.models import Classroom, Pupil, Seat, Teacher
from tests.classes.school import LINES, Class, type_lines
from tests.support.player import RemotePlayer
from tests.support.server import manage, serve, wait_until

LONG_AGO = "Classroom.objects.update(used_on='2020-01-01', kept_until='2021-02-04')"


@pytest.fixture
def is_kept_after(clock, db):
    def clean_up(days):
        clock.shift(timedelta(days=days))
        call_command("cleanup")
        return Classroom.objects.exists()

    return clean_up


@pytest.mark.parametrize("days", [14 * 7, 250, 399])
def test_every_name_and_mark_outlasts_a_holiday(is_kept_after, term, days):
    term.set_task()
    type_lines(term.join("Ana Ruiz"), *LINES)
    before = term.marks()
    assert is_kept_after(days)
    assert (term.marks(), before["Ana Ruiz"]) == (before, ["100%"])


def test_a_class_goes_whole_after_400_days_and_its_link_says_why(is_kept_after, french, capsys):
    french.join("Ann")
    link = french.link
    assert french.board().stat("deleted-on") == "13 Apr 2028"
    assert (is_kept_after(399), is_kept_after(1)) == (True, False)
    assert "1 classes, 1 pupils" in capsys.readouterr().out
    assert not any(model.objects.exists() for model in (Teacher, Pupil, Seat))
    assert "has been deleted" in french.teacher.fetch(link).text


@pytest.mark.parametrize("day", [88, 398])
@pytest.mark.parametrize(
    "use",
    [
        lambda term, _ana: term.add_names("Newcomer"),
        lambda term, _ana: term.set_task(),
        lambda term, _ana: term.at(),
        lambda _term, ana: ana.send("start", still_here="1"),
    ],
    ids=["names", "task", "opening", "play"],
)
def test_any_use_starts_the_period_again(is_kept_after, term, day, use):
    term.set_task()
    ana = term.join("Ana Ruiz")
    assert is_kept_after(day)
    ana.reload()
    use(term, ana)
    assert is_kept_after(399)
    assert Pupil.objects.count() >= 3
    assert not is_kept_after(1)


def test_a_class_that_goes_on_keeps_its_first_marks(is_kept_after, term):
    term.set_task()
    ana = type_lines(term.join("Ana Ruiz"), *LINES)
    for _ in range(6):
        assert is_kept_after(80)
        term.set_task()
        term.do(ana, len(term.titles()), LINES[0])
    assert term.marks()["Ana Ruiz"] == ["100%", *["1 of 3"] * 6]


def test_classes_warns_for_the_last_60_days(is_kept_after, term):
    def warning():
        return term.teacher.fetch("/classes/").text_of("[data-warning]")

    assert (is_kept_after(339), warning()) == (True, None)
    assert is_kept_after(1)
    assert all(part in warning() for part in ("9A French", "13 Apr 2028", "Opening a class keeps"))
    term.at()
    assert warning() is None


def test_opening_a_class_ends_the_warning_under_a_short_period_too(is_kept_after, settings):
    settings.SENTENCEGAME_KEEP_DAYS = 30
    room = Class()
    assert is_kept_after(1)
    assert room.teacher.fetch("/classes/").one("[data-warning]")
    room.board()
    assert not room.teacher.fetch("/classes/").one("[data-warning]")


def test_a_school_chooses_its_own_period(is_kept_after, settings, player):
    settings.SENTENCEGAME_KEEP_DAYS = 120
    Class()
    privacy = player.fetch("/privacy/").text
    assert ("120 days" in privacy, "90 days" in privacy) == (True, False)
    assert (is_kept_after(119), is_kept_after(1)) == (True, False)


def test_a_shorter_period_leaves_30_days(is_kept_after, french, settings):
    assert is_kept_after(200)
    settings.SENTENCEGAME_KEEP_DAYS = 30
    assert (is_kept_after(0), is_kept_after(30), is_kept_after(1)) == (True, True, False)


def test_a_longer_period_holds_for_classes_that_exist(is_kept_after, french, settings):
    settings.SENTENCEGAME_KEEP_DAYS = 800
    assert (is_kept_after(799), is_kept_after(1)) == (True, False)


@pytest.mark.slow
def test_serve_cleans_up_by_itself_and_erases_names_from_its_files(tmp_path):
    with serve(tmp_path) as server:
        room = Class(RemotePlayer(server.url))
        room.join("Quokka", RemotePlayer(server.url))
    assert manage(tmp_path, "shell", "-c", LONG_AGO).returncode == 0
    with serve(tmp_path) as server:
        room.teacher.url = server.url
        wait_until(lambda: not room.teacher.fetch("/classes/").one("[data-class]"))
        files = list(tmp_path.glob("db.sqlite3*"))
        wait_until(lambda: not any(b"Quokka" in file.read_bytes() for file in files))


@pytest.mark.slow
def test_a_restored_class_has_30_days_and_the_clean_up_logs_its_counts(tmp_path, database):
    folder, file = tmp_path / "data", str(tmp_path / "backup.sqlite3")
    with serve(folder, **database) as server:
        room = Class(RemotePlayer(server.url))
        room.join("Quokka", RemotePlayer(server.url))
    for command in [("shell", "-c", LONG_AGO), ("backup", file)]:
        assert manage(folder, *command, **database).returncode == 0
    with serve(folder, **database) as server:
        wait_until(lambda: "1 classes, 1 pupils" in server.log)
    assert manage(folder, "restore", "--replace", file, **database).returncode == 0
    assert "0 classes, 0 pupils" in manage(folder, "cleanup", **database).stdout
    with serve(folder, **database) as server:
        room.teacher.url = server.url
        warning = room.teacher.fetch("/classes/").text_of("[data-warning]")
        assert list(room.people()) == ["Quokka"]
    said = re.search(r"deleted on (\d+ \w+ \d+)", warning)[1]
    day = datetime.strptime(said, "%d %b %Y").replace(tzinfo=UTC)
    assert day - datetime.now(UTC) > timedelta(days=29)
