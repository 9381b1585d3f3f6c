"""The automatic backups, `status` and the version."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from game import __version__
from game.serving import upkeep
from tests.classes.school import Class
from tests.released.databases import released_database
from tests.released.releases import RELEASES
from tests.support.player import RemotePlayer
from tests.support.server import manage, serve, wait_until

LAST = next(each for each in RELEASES if each.name == "cd59960")
slow = pytest.mark.slow  # They start real processes.


def day(back=0):
    return datetime.now(UTC).date() - timedelta(days=back)


def rows_of(file):
    with closing(sqlite3.connect(file)) as database:
        names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB 'game_*'"
        found = {}
        for table in ["django_session", *(name for (name,) in database.execute(names))]:
            columns = sorted(row[1] for row in database.execute(f"PRAGMA table_info({table})"))
            listed = ", ".join(f'"{each}"' for each in columns)
            found[table] = (
                columns,
                sorted(database.execute(f"SELECT {listed} FROM {table}"), key=str),
            )
        return found


def test_the_version_is_this_projects_own(tmp_path):
    for arguments in (["--version"], ["version"], ["serve", "--version"]):
        assert manage(tmp_path / "data", *arguments).stdout == f"{__version__}\n" != "1.0.0\n"
    assert not (tmp_path / "data").exists()


@slow
def test_an_upgrade_first_saves_the_last_releases_data_as_it_was_and_that_restores(tmp_path):
    with released_database(LAST, tmp_path) as database:
        with serve(tmp_path, **database) as server:
            before = manage(tmp_path, "classes", **database).stdout
            added = Class(RemotePlayer(server.url))
        [backup] = (tmp_path / "backups").glob("*-before-upgrade-from-0008.sqlite3")
        assert str(backup) in server.log
        assert backup.stat().st_mode & 0o777 == 0o600
        saved, recorded = rows_of(backup), rows_of(LAST.folder / "db.sqlite3")
        if database:  # PostgreSQL writes JSON in its own way.
            saved, recorded = (
                {table: (columns, len(rows)) for table, (columns, rows) in each.items()}
                for each in (saved, recorded)
            )
        assert saved == recorded
        assert added.code in manage(tmp_path, "classes", **database).stdout
        assert manage(tmp_path, "restore", "--replace", str(backup), **database).returncode == 0
        assert manage(tmp_path, "classes", **database).stdout == before
        assert LAST.term["code"] in before


@slow
def test_serve_backs_up_once_a_day_and_deletes_only_its_own_after_seven(tmp_path, database):
    with serve(tmp_path, **database) as server:
        room = Class(RemotePlayer(server.url))
        wait_until((todays := tmp_path / "backups" / f"{day()}-daily.sqlite3").exists)
    kept = [f"{day(6)}-daily.sqlite3", f"{day(30)}.sqlite3", "notes"]
    gone = [f"{day(7)}-daily.sqlite3", f"{day(7)}-before-upgrade-from-0008.sqlite3"]
    todays.unlink()
    for name in [*kept, *gone, ".sentencegame-cut-off.draft"]:
        todays.with_name(name).touch()
    with serve(tmp_path, **database):
        wait_until(todays.exists)
        status = manage(tmp_path, "status", **database)
    assert {each.name for each in todays.parent.iterdir()} == {*kept, todays.name}
    assert (status.returncode, "1 classes" in status.stdout) == (0, True)
    assert all(each in status.stdout for each in (__version__, "of 5,000 MB", "running", kept[0]))
    assert manage(tmp_path / "other", "restore", str(todays)).returncode == 0
    assert room.code in manage(tmp_path / "other", "classes").stdout
    before = todays.read_bytes()
    manage(tmp_path, "classes", "--delete", room.code, **database)
    assert f"{day()}-at-" in manage(tmp_path, "backup", **database).stdout
    assert todays.read_bytes() == before


def with_old_backups(folder):
    """A site with a class, that was last on over a week ago."""
    with serve(folder) as server:
        room = Class(RemotePlayer(server.url))
    shutil.rmtree(folder / "backups", ignore_errors=True)
    (folder / "backups").mkdir()
    files = [folder / "backups" / f"{day(back)}-daily.sqlite3" for back in (9, 8)]
    for file in files:
        assert manage(folder, "backup", str(file)).returncode == 0
    return room, files


@slow
def test_the_last_backup_of_a_damaged_database_is_kept(tmp_path):
    room, [_older, last] = with_old_backups(tmp_path)
    with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database:
        [[page]] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'game_play'")
        [[size]] = database.execute("PRAGMA page_size")
    with (tmp_path / "db.sqlite3").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    with serve(tmp_path) as server:
        wait_until(lambda: "The daily backup failed" in server.log)
    assert list(last.parent.iterdir()) == [last]
    assert f"{last} is kept" in server.log
    assert manage(tmp_path / "other", "restore", str(last)).returncode == 0
    assert room.code in manage(tmp_path / "other", "classes").stdout


@slow
def test_a_site_whose_database_has_gone_waits_for_its_backup(tmp_path):
    room, [_older, last] = with_old_backups(tmp_path)
    for file in tmp_path.glob("db.sqlite3*"):
        file.unlink()
    manage(tmp_path, "cleanup")
    for command in ("migrate", "serve", "status"):
        [line] = manage(tmp_path, command).stderr.splitlines()
        assert f"sentencegame restore {last}" in line
    (cut := tmp_path / "cut").write_bytes(last.read_bytes()[:100_000])
    assert (
        f"{cut}: database disk image is malformed" in manage(tmp_path, "restore", str(cut)).stderr
    )
    assert manage(tmp_path, "restore", str(last)).returncode == 0
    assert manage(tmp_path, "migrate").returncode == 0
    assert room.code in manage(tmp_path, "classes").stdout


def test_each_day_has_its_jobs_and_a_failed_one_is_tried_again(
    clock, settings, tmp_path, monkeypatch, caplog
):
    settings.SENTENCEGAME_BACKUPS, done = tmp_path, []

    def back_up():
        done.append("backup")
        if done.count("backup") == 1:
            raise OSError("No space left on device")
        (tmp_path / f"{day()}-daily.sqlite3").touch()

    def sleep(seconds):
        clock.shift(seconds)
        if datetime.now(UTC) >= datetime(2027, 3, 11, 23, tzinfo=UTC):
            raise KeyboardInterrupt

    monkeypatch.setattr(upkeep, "back_up", back_up)
    monkeypatch.setattr(upkeep, "clean_up", lambda: done.append("clean-up") or {})
    monkeypatch.setattr(upkeep.time, "sleep", sleep)
    monkeypatch.setattr(connection, "close", lambda: None)
    with pytest.raises(KeyboardInterrupt):
        upkeep.keep_up()
    assert done == ["clean-up", "backup", "backup", "clean-up", "backup"]
    assert "The daily backup failed. No space left" in caplog.text


@slow
def test_with_no_room_for_a_backup_nothing_is_migrated(tmp_path):
    file = shutil.copy(LAST.folder / "db.sqlite3", tmp_path)
    (tmp_path / "sitecustomize.py").write_text(
        "import shutil, types\nshutil.disk_usage = lambda _: types.SimpleNamespace(free=40 * 2**20)"
    )
    for command in ("serve", "migrate"):
        said = manage(tmp_path, command, PYTHONPATH=str(tmp_path)).stderr
        assert ("has not been upgraded" in said, "has 40 MB" in said, said.count("\n")) == (1, 1, 1)
    assert rows_of(file) == rows_of(LAST.folder / "db.sqlite3")
    assert list((tmp_path / "backups").iterdir()) == []


@slow
def test_a_database_from_a_newer_version_stops_the_start(tmp_path):
    assert manage(tmp_path, "migrate").returncode == 0
    with closing(sqlite3.connect(tmp_path / "db.sqlite3")) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (999, 'game', '9999_next', '2030')")
    said = manage(tmp_path, "serve").stderr
    assert ("from a newer version" in said, said.count("\n")) == (True, 1)


@pytest.fixture
def well(db, clock, settings, tmp_path):
    settings.DATA_DIR, settings.SENTENCEGAME_BACKUPS = tmp_path, tmp_path / "backups"
    Class()
    with pytest.raises(CommandError, match=r"(?s)no backup yet.*no clean-up yet"):
        call_command("status")
    upkeep.note(upkeep.BACKED_UP)
    call_command("cleanup")
    call_command("status")


@pytest.mark.usefixtures("well")
class TestStatus:
    def test_overdue_jobs(self, clock):
        clock.shift(timedelta(days=1))
        call_command("status")
        clock.shift(timedelta(days=1))
        with pytest.raises(
            CommandError, match=r"(?s)no backup since 2027-03-10.*no clean-up since"
        ):
            call_command("status")

    def test_the_ceiling(self, settings):
        settings.SENTENCEGAME_MAX_DATABASE_MB = upkeep.database.size() / 2**20 / 0.95
        with pytest.raises(CommandError, match="Raise SENTENCEGAME_MAX_DATABASE_MB"):
            call_command("status")

    def test_a_full_disk(self, monkeypatch):
        monkeypatch.setattr(upkeep, "free_bytes", lambda: 2**20)
        with pytest.raises(CommandError, match="no room for a backup"):
            call_command("status")

    def test_what_a_restore_set_aside(self, tmp_path):
        (file := tmp_path / "replaced-20270101-120000.sqlite3").touch()
        os.utime(file, (0, 0))
        with pytest.raises(CommandError, match="keeps what people have deleted"):
            call_command("status")
