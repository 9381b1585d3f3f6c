"""Each release's classes still open: their boards, links, codes and files.

test_going_on.py plays their pupils' games to the end.
"""

import json
from operator import itemgetter

import pytest

from tests.classes.school import read_csv
from tests.released import going_on
from tests.released.releases import RELEASES, each
from tests.support.player import Player
from tests.support.server import manage

pytestmark = pytest.mark.slow  # Each release's database is migrated by a real process.

EACH_CLASS = pytest.mark.parametrize(
    ("release", "kind"), each(lambda release: release.classes), ids=str
)


def names_on(board):
    return [name.text for name in board.all("[data-participant] bdi")]


def assert_holds_all_of(download, file, but=None):
    """Today's file may have more columns, but every released cell is as it was."""
    delimiter = ";" if "semicolons" in file.name else ","
    released = read_csv(file.read_bytes().decode(), delimiter=delimiter)
    today = read_csv(download.html, delimiter=delimiter)
    columns = [column for column in released[0] if column != but]
    cells = itemgetter(*columns)
    assert list(map(cells, today)) == list(map(cells, released))


def rows_in(dump):
    """An upgrade gives each browser a random name, so here it goes by the one that it replaces."""
    text = dump.read_text("utf-8")
    for row in json.loads(text):
        if row["model"] == "game.browser":
            text = text.replace(row["pk"], row["fields"]["replaces"])
            text = text.replace(row["fields"]["salt"], "")
    return {(row["model"], row["pk"]): row["fields"] for row in json.loads(text)}


@EACH_CLASS
def test_the_board_and_the_wall_open_by_cookie_and_by_link(release, kind, returning):
    room = release.classes[kind]
    teacher, colleague = returning(room), Player()
    by_link = colleague.follow(colleague.fetch(room["teacher's link"]))
    for board in (teacher.follow(teacher.fetch(room["board"])), by_link):
        assert (board.text_of("[data-code]"), names_on(board)) == (room["code"], room["names"])
        assert board.stat("finished") == room["finished"]
        assert room["title"] in board.text_of("h1")
    assert teacher.follow(teacher.fetch(room["wall"])).text_of("[data-code]") == room["code"]
    stranger = Player()
    assert stranger.follow(stranger.fetch(room["board"])).status == 404


@pytest.mark.parametrize(
    ("release", "kind"), each(lambda release: () if release.term else release.classes), ids=str
)
def test_a_class_from_before_reviews_has_them_off(release, kind, returning):
    room = release.classes[kind]
    settings = returning(room).fetch(f"/classes/{room['code']}/settings/")
    assert not settings.one("[name=has_review]").has_attr("checked")


@EACH_CLASS
def test_the_files_hold_what_they_held_and_then_what_pupils_add(release, kind, returning, clock):
    room = release.classes[kind]
    teacher = returning(room)
    for address, file in room["files"].items():
        assert_holds_all_of(teacher.follow(teacher.fetch(address)), release.folder / file)
    for scene in {pupil["scene"] for pupil in room["pupils"].values()}:
        recorded = release.players[scene]
        going_on.finish(going_on.reloaded(returning(recorded)), clock, recorded["sentences"])
    at_end = release.folder / f"class-{kind}-at-end.csv"
    # A trial that was on screen has been reloaded, and is flagged for that.
    assert_holds_all_of(teacher.follow(teacher.fetch(room["summary"])), at_end, but="flags")


@EACH_CLASS
def test_a_carry_on_code_opens_its_game_on_another_device(release, kind, returning, clock):
    room = release.classes[kind]
    for name, pupil in room["pupils"].items():
        recorded, device = release.players[pupil["scene"]], returning(room | {"cookies": {}})
        joined = device.submit(f"/join/{room['code']}", name=name, carry_on=pupil["carry_on"])
        device.page = device.follow(joined)
        ends = going_on.finish(device, clock, recorded["sentences"])
        expected = going_on.for_a_pupil(recorded["ends"])
        assert {stat: ends.get(stat) for stat in expected} == expected, name


@EACH_CLASS
def test_its_teacher_can_change_it_replace_its_link_and_delete_it(release, kind, returning):
    room = release.classes[kind]
    teacher, settings = returning(room), f"/classes/{room['code']}/settings/"
    assert "Group B" in teacher.press(teacher.fetch(settings), "Save", title="Group B").text
    teacher.press(teacher.fetch(settings), "Replace the link")
    assert Player().fetch(room["teacher's link"]).status == 404
    teacher.press(teacher.fetch(settings), "Delete the class")
    assert teacher.fetch(settings).status == 404


@pytest.mark.parametrize("release", [one for one in RELEASES if one.classes], ids=str)
def test_an_operators_backup_restores_to_the_same_rows(release, migrated, tmp_path):
    assert manage(tmp_path, "restore", str(release.folder / "operator.sqlite3")).returncode == 0
    assert manage(tmp_path, "dumpdata", "--output", str(tmp_path / "rows.json")).returncode == 0
    assert rows_in(tmp_path / "rows.json") == rows_in(migrated(release))
    listed = manage(tmp_path, "classes").stdout
    assert all(room["code"] in listed for room in release.classes.values())
