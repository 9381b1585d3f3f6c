import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.sentence.classic import attempt, start
from tests.support.player import RemotePlayer
from tests.support.server import ROOT, environment, manage, serve


def python(code, data_dir):
    env = environment(data_dir)
    return subprocess.check_output([sys.executable, "-c", code], env=env, cwd=ROOT, text=True)


def test_importing_the_settings_writes_nothing(tmp_path):
    python("import sentencegame.settings", tmp_path / "data")
    assert list(tmp_path.iterdir()) == []


def test_workers_that_start_together_share_one_private_key(tmp_path):
    code = "from sentencegame import data; data.prepare(); print(data.secret_key())"
    with ThreadPoolExecutor(6) as pool:
        [key] = set(pool.map(lambda _: python(code, tmp_path / "data"), range(6)))
    assert len(key) > 50
    assert (tmp_path / "data" / "secret_key").stat().st_mode & 0o077 == 0


@pytest.mark.slow
def test_a_round_survives_a_restart_and_a_taken_port_is_named(tmp_path):
    with serve(tmp_path) as server:
        player = RemotePlayer(server.url)
        start(player)
        taken = manage(tmp_path, "serve", "--port", str(server.port))
        assert f"Cannot listen on 127.0.0.1 port {server.port}" in taken.stderr
        assert "1 or more" in manage(tmp_path, "serve", "--workers", "0").stderr
    with serve(tmp_path) as server:
        player.url = server.url
        assert attempt(player, "wrong").phase == "feedback"
        assert player.open("/nowhere/").text_of("h1") == "Page not found"
        script = player.open().one("script[type=module]")["src"]
        headers = player.fetch(script, headers={"Accept-Encoding": "gzip"}).headers
        assert headers["Content-Encoding"] == "gzip"
        assert "immutable" in headers["Cache-Control"]


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
def test_make_passes_over_an_old_python_and_says_so_if_there_is_no_other(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)
    for name in ("python3", "python3.14", "python3.13", "python3.12", "python3.11", "python"):
        (tmp_path / name).write_text("#!/bin/sh\nexit 1\n")
        (tmp_path / name).chmod(0o755)

    def make():
        env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        return subprocess.run(["make", ".venv/usable"], cwd=tmp_path, env=env, capture_output=True)

    assert b"needs Python 3.11 or later" in make().stderr
    assert not (tmp_path / ".venv").exists()
    (tmp_path / "python3.12").write_text('#!/bin/sh\nmkdir -p .venv; echo "$@" >> calls\n')
    assert make().returncode == 0
    assert "-m venv --clear .venv" in (tmp_path / "calls").read_text()
