"""Runs the steps in docs/larger-sites.md as they are written, on a site with a class in it.

Only paths and addresses are changed, and two small scripts stand in for runuser and systemctl. This
needs a PostgreSQL server in DATABASE_URL, so only `.ci/run` asks for it.
"""

import os
import re
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import psycopg
import pytest

from tests.classes.school import LINES, Class, type_lines
from tests.detection.playing import HISTORY, play
from tests.support.player import RemotePlayer
from tests.support.postgres import scratch_database
from tests.support.server import MANAGE, ROOT, connect, environment, free_port, manage, serve

MANUAL = (ROOT / "docs" / "larger-sites.md").read_text(encoding="utf-8")
SERVER = "postgres://{PGUSER}:{PGPASSWORD}@localhost:{PGPORT}/postgres".format(**os.environ)
SYSTEMCTL = """
cd "$(dirname "$0")"
if [ "$1" = stop ]; then
  kill -- -"$(cat pid)"
  while kill -0 "$(cat pid)" 2>/dev/null && ! grep -q zombie /proc/"$(cat pid)"/status; do
    sleep 0.1
  done
else
  setsid ./sentencegame --env-file ../env serve --port {port} >>log 2>&1 </dev/null &
  echo $! >pid
fi
"""


def steps(heading):
    section = MANUAL.partition(f"\n## {heading}")[2].partition("\n## ")[0]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)[-1]


@pytest.fixture
def empty_database():
    with scratch_database(SERVER) as url:
        yield url


@pytest.fixture
def follow(tmp_path, empty_database):
    tools, port = tmp_path / "bin", free_port()
    for folder in (tools, tmp_path / "backups"):
        folder.mkdir()
    scripts = {
        "runuser": 'shift 3; exec "$@"',
        "sentencegame": f'exec {" ".join(MANAGE)} "$@"',
        "systemctl": SYSTEMCTL.format(port=port),
    }
    for name, script in scripts.items():
        (tools / name).write_text(f"#!/bin/bash\n{script}\n")
        (tools / name).chmod(0o755)
    settings = f"SENTENCEGAME_DATA_DIR={tmp_path}/data\nSECRET_KEY_FALLBACKS=one two\n"
    (tmp_path / "env").write_text(settings)
    function = steps("A public site").partition("\nsentencegame check")[0]

    def follow(script):
        script = f"{function}\n{script}"
        for theirs, ours in {
            "/opt/sentencegame/bin": tools,
            "/etc/sentencegame.env": tmp_path / "env",
            "/var/backups/sentencegame": tmp_path / "backups",
            "2027-03-10": date.today(),  # noqa: DTZ011 (as `date` gives it)
            "postgres://user:password@host/name": empty_database,
            "sslmode=require": "sslmode=prefer",
        }.items():
            script = script.replace(theirs, str(ours))
        env = {name: value for name, value in environment(tmp_path).items() if name[:2] != "PG"}
        env["PATH"] = f"{tools}:{Path(sys.executable).parent}:{env['PATH']}"
        said = subprocess.check_output(["bash", "-ec", script], env=env, text=True)
        connect(port).close()
        return said

    follow("systemctl start sentencegame")
    follow.url = f"http://127.0.0.1:{port}"
    yield follow
    subprocess.run([tools / "systemctl", "stop"], check=True)


def test_backing_up_restoring_and_moving_keep_a_class_and_a_history(follow, tmp_path):
    player, room = RemotePlayer(follow.url), Class(RemotePlayer(follow.url))
    play(player)
    ann = type_lines(room.join("Ann", RemotePlayer(follow.url)), LINES[0], "nous")

    def kept():
        return room.rows(), player.fetch(HISTORY + "csv/").html

    def back_up_lose_and_restore():
        before = kept()
        said = follow(steps("Backing up"))
        room.change("delete")
        follow(steps("Restoring"))
        assert kept() == before
        return said

    assert "db.sqlite3 to" in back_up_lose_and_restore()
    before, move = kept(), steps("Moving to PostgreSQL")
    assert "&" in move.partition("DATABASE_URL")[2].partition("\n")[0]
    assert "1 runs, 1 keys, 1 classes, 1 teachers, 1 pupils, 1 seats" in follow(move)
    for file in (tmp_path / "data").glob("db.sqlite3*"):
        file.unlink()
    assert kept() == before
    assert "moved already" in follow("sentencegame move_to_postgres 2>&1 || true")
    assert type_lines(ann, *LINES[1:]).page.phase == play(player).phase == "complete"
    assert room.join("Bob", RemotePlayer(follow.url)).page.phase == "ready"
    assert "on PostgreSQL" in back_up_lose_and_restore()


def test_a_wrong_postgresql_is_one_line_that_says_what_to_do(tmp_path, empty_database):
    with psycopg.connect(empty_database, autocommit=True) as connection:
        connection.execute("CREATE USER visitor PASSWORD 'hunter2'")
    as_visitor = re.sub("//.*@", "//visitor:hunter2@", empty_database)
    shutil.copy(ROOT / "tests/released/049860c/db.sqlite3", tmp_path)
    for url, remedy in {
        f"{empty_database}?sslmod=1": "Correct that option",
        f"{empty_database}x": "createdb",
        as_visitor: "ALTER DATABASE",
        as_visitor.replace("hunter2", "hunter2x"): "Check the user and password",
        re.sub(r":\d+/", f":{free_port()}/", as_visitor): "Check that it is running",
    }.items():
        for command in ("serve", "move_to_postgres"):
            said = manage(tmp_path, command, DATABASE_URL=url).stderr
            assert (remedy in said, said.count("\n"), "hunter2" in said) == (True, 1, False), said


@pytest.mark.parametrize("command", ["migrate", "serve", "move_to_postgres"])
def test_a_database_that_is_not_in_utf_8_is_refused_with_the_command_to_use(tmp_path, command):
    with serve(tmp_path) as server:
        Class(RemotePlayer(server.url))
    with scratch_database(SERVER, encoding="SQL_ASCII") as url:
        result = manage(tmp_path, command, DATABASE_URL=url)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "SQL_ASCII" in result.stderr
    assert re.search(r"`(createdb --encoding.*?)`", MANUAL)[1] in result.stderr
