"""Backups, restores and the move, on whichever database the tests use."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from django.apps import apps

from game.serving import tables
from tests.classes.school import LINES, Class, type_lines
from tests.classes.term import Term
from tests.detection.playing import HISTORY, play
from tests.experiments.students import Hall, sit
from tests.released.releases import RELEASES
from tests.sentence.classic import attempt, start
from tests.support.player import RemotePlayer
from tests.support.server import manage, serve
from tests.texts.learner import RemoteLearner

pytestmark = pytest.mark.slow  # They start real processes.


def test_a_backup_made_while_serving_restores_everything(tmp_path, database):
    folder, file = tmp_path / "data", tmp_path / "backup.sqlite3"
    with serve(folder, **database) as server:
        player, room = RemotePlayer(server.url), Class(RemotePlayer(server.url))
        play(player)
        study = start(player)
        ann = type_lines(room.join("Ann", RemotePlayer(server.url)), LINES[0], "nous")
        before = room.rows(), player.fetch(HISTORY + "csv/").html
        made = manage(folder, "backup", str(file), **database)
        assert "1 runs, 1 keys, 1 classes, 1 teachers, 1 pupils, 1 seats" in made.stdout
        assert set(tmp_path.iterdir()) == {file, folder}
        assert file.stat().st_mode & 0o777 == 0o600
        room.change("delete")
        too_soon = manage(folder, "restore", "--replace", str(file), **database)
        assert "Stop the site first" in too_soon.stderr
    refused = manage(folder, "restore", str(file), **database)
    assert "already holds 1 sessions" in refused.stderr
    said = manage(folder, "restore", "--replace", str(file), **database).stdout
    assert ("has come back" in said, "work again" in said) == (True, True)
    [replaced] = folder.glob("replaced-*")
    assert (
        "1 runs, 1 keys, 0 classes" in manage(tmp_path / "other", "restore", str(replaced)).stdout
    )
    with serve(folder, **database) as server:
        player.url = ann.url = room.teacher.url = server.url
        assert (room.rows(), player.fetch(HISTORY + "csv/").html) == before
        player.page = study
        assert attempt(player, "wrong").stat("points") == "775"
        assert type_lines(ann, *LINES[1:]).page.phase == "complete"
        assert room.join("Bob", RemotePlayer(server.url)).page.phase == "ready"


def test_a_backup_has_every_table():
    own = apps.get_app_config("game").get_models(include_auto_created=True)
    assert {each._meta.model_name for each in own} < set(tables.NAMES)


def test_a_terms_markbook_key_and_slips_survive_a_restore(tmp_path, database):
    folder, file = tmp_path / "data", tmp_path / "backup.sqlite3"
    with serve(folder, **database) as server:
        term = Term(RemotePlayer(server.url))
        term.set_task("2020-01-01")
        type_lines(term.join("Bo Chen", RemotePlayer(server.url)), *LINES)
        _code, slip = term.slips()["Bo Chen"]
        term.merge("Bo Chen", "Ana Ruiz")
        before, key = term.marks(), term.key
        assert manage(folder, "backup", str(file), **database).returncode == 0
        term.change("delete")
    assert manage(folder, "restore", "--replace", str(file), **database).returncode == 0
    with serve(folder, **database) as server:
        term.teacher = laptop = RemotePlayer(server.url)
        laptop.press(laptop.fetch(key), "Yes")
        assert term.marks() == before
        assert RemotePlayer(server.url).fetch(slip).text_of("h2") == "Are you Ana Ruiz?"
        assert "has been set" in term.set_task().text


def test_a_text_and_its_half_done_practice_survive_a_restore(tmp_path, database):
    folder, file = tmp_path / "data", tmp_path / "backup.sqlite3"
    with serve(folder, **database) as server:
        learner = RemoteLearner(server.url)
        learner.learn()
        learner.send("start")
        for _answer in range(10):
            learner.answer()
        asking = learner.page
        assert "1 texts, 14 cards" in manage(folder, "backup", str(file), **database).stdout
        learner.press(learner.text_page(), "Delete the text")
    assert manage(folder, "restore", "--replace", str(file), **database).returncode == 0
    with serve(folder, **database) as server:
        learner.url, learner.page = server.url, asking
        assert learner.home.stat("learning") == "2"
        assert learner.finish() == [[3], [4]]


def test_an_experiments_order_and_results_link_survive_a_restore(tmp_path, database):
    folder, file = tmp_path / "data", tmp_path / "backup.sqlite3"
    with serve(folder, **database) as server:
        hall = Hall("scrambled", RemotePlayer(server.url))
        for name in "PQRST":
            sit(hall.join(name, RemotePlayer(server.url)))
        link = hall.publish()
        assert manage(folder, "backup", str(file), **database).returncode == 0
        hall.change("delete")
    assert manage(folder, "restore", "--replace", str(file), **database).returncode == 0
    with serve(folder, **database) as server:
        hall.teacher.url = server.url
        assert RemotePlayer(server.url).fetch(link).stat("pairs") == "5"
        hall.join("U", RemotePlayer(server.url)).send("start")
        assert hall.rows()[-1]["order"] == "BA"


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"damaged" * 999, "It is damaged"), (b"", "run `sentencegame migrate`")],
    ids=["damaged", "empty"],
)
def test_a_failed_backup_leaves_the_earlier_one_alone(tmp_path, content, cause):
    (tmp_path / "db.sqlite3").write_bytes(content)
    (earlier := tmp_path / "backup").write_text("the earlier one")
    result = manage(tmp_path, "backup", str(earlier))
    assert (result.returncode, earlier.read_text()) == (1, "the earlier one")
    assert (cause in result.stderr, result.stderr.count("\n")) == (True, 1)
    assert not list(tmp_path.glob("*.draft"))


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_a_released_database_restores_whole_and_is_not_changed(tmp_path, release):
    released = release.folder / "db.sqlite3"
    file = shutil.copy(released, tmp_path / "old.sqlite3")
    assert manage(tmp_path, "restore", str(file)).returncode == 0
    assert file.read_bytes() == released.read_bytes()

    def runs(path):
        with closing(sqlite3.connect(path)) as database:
            rows = database.execute("SELECT * FROM game_finishedrun ORDER BY id")
            names = [column[0] for column in rows.description]
            runs = [dict(zip(names, row, strict=True)) for row in rows]
        # The upgrade gives each player a new id, so only who shares one is compared.
        players = [run.pop("player", None) or run.pop("player_id") for run in runs]
        return runs and (runs, list(map(players.index, players)))

    assert runs(tmp_path / "db.sqlite3") == runs(file) != []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["restore", "nowhere"], "There is no file"),
        (["restore", __file__], "not a database"),
        (["move_to_postgres"], "names no PostgreSQL database"),
    ],
)
def test_a_copy_that_would_move_nothing_says_so(tmp_path, arguments, cause):
    result = manage(tmp_path, *arguments)
    assert (result.returncode, cause in result.stderr, result.stderr.count("\n")) == (1, True, 1)


def test_a_database_with_no_data_replaces_no_backup(tmp_path):
    (earlier := tmp_path / "backup").write_text("the earlier one")
    assert manage(tmp_path, "migrate").returncode == 0
    assert "holds no data" in manage(tmp_path, "backup", str(earlier)).stderr
    assert earlier.read_text() == "the earlier one"


def test_a_backup_replaces_only_a_backup(tmp_path):
    shutil.copy(RELEASES[0].folder / "db.sqlite3", tmp_path / "db.sqlite3")
    (tmp_path / "notes").write_text("my notes")
    assert manage(tmp_path, "migrate").returncode == 0
    for name, cause in {"notes": "not a backup", "db.sqlite3": "own", "no/x": "exists"}.items():
        assert cause in manage(tmp_path, "backup", str(tmp_path / name)).stderr
    assert (tmp_path / "notes").read_text() == "my notes"


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["classes"], ["backup", "copy"]])
def test_a_site_that_has_moved_never_falls_back_on_sqlite(tmp_path, command):
    (tmp_path / "moved-to-postgresql").touch()
    done = manage(tmp_path, *command)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "has moved to PostgreSQL" in done.stderr
    assert not (tmp_path / "db.sqlite3").exists()
