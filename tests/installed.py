"""Builds and installs the project away from the checkout, and plays it there.

This needs a package index and takes a minute, so only `.ci/run` asks for it.
"""

import subprocess
import sys
import venv

import pytest

from tests.classes.term import Term
from tests.experiments.students import Hall, sit
from tests.sentence.classic import reach
from tests.site.pages import PAGES
from tests.support.player import RemotePlayer, form_of
from tests.support.server import ROOT, environment, launch
from tests.texts.learner import RemoteLearner


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_serves_the_game(tmp_path, source):
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        # `build` makes the wheel from the sdist, so this checks both.
        subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, ROOT], check=True)
        [package] = tmp_path.glob("*.whl")
    venv.create(tmp_path / "venv", with_pip=True)
    scripts = tmp_path / "venv" / "bin"
    pins = ["--constraint", ROOT / "requirements.txt"]
    subprocess.run([scripts / "pip", "install", "--quiet", *pins, package], check=True)

    command = [str(scripts / "sentencegame")]
    with launch([*command, "serve", "--port", "0"], tmp_path / "data", {}) as server:
        player = RemotePlayer(server.url)
        assert reach(player, "complete").stat("points") == "800"
        assert len(player.fetch("/routes/library/").all("[data-topic]")) == 18
        played = player.fetch(*form_of(player.fetch("/routes/new/?topic=fr-free-time"), "Play"))
        player.open(played.headers["Location"].removeprefix(server.url))
        player.send("start")
        assert "✓ Right!" in player.send("submit", attempt="le samedi\tje joue\tau foot").text
        assert player.fetch("/", headers={"Accept-Language": "ar"}).one("html[dir=rtl]")
        learner = RemoteLearner(server.url)
        learner.learn()
        assert len(learner.finish()) == 12
        term = Term(RemotePlayer(server.url))
        assert "has been set" in term.set_task().text
        hall = Hall("scrambled", RemotePlayer(server.url))
        sit(hall.join("Ann", RemotePlayer(server.url)))
        assert hall.board().stat("pairs") == "1"
        for path in PAGES:
            page = player.open(path)
            assert page.status == 200
            for asset in page.all("script[src], link[href]"):
                assert player.fetch(asset.get("src") or asset["href"]).status == 200

    lacking = environment(tmp_path, DATABASE_URL="postgres:///games")
    refusal = subprocess.run([*command, "check"], env=lacking, capture_output=True, text=True)
    assert "[postgres]" in refusal.stderr

    home = environment(tmp_path, SENTENCEGAME_DATA_DIR="", XDG_DATA_HOME=str(tmp_path / "home"))
    subprocess.run([*command, "migrate"], env=home, cwd=tmp_path, check=True)
    assert (tmp_path / "home" / "sentencegame" / "db.sqlite3").exists()
