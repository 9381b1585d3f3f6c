"""Follows docs/deploying.md, with the real image, Compose, Caddy and a certificate authority.

It needs root and takes a few minutes, so only `.ci/run` asks for it.
"""

import re
import shutil
import socket
import urllib.request
from contextlib import suppress
from datetime import UTC, datetime

import pytest

from game import __version__
from tests.classes.school import LINES, type_lines
from tests.classes.term import Term
from tests.released.releases import RELEASES
from tests.support.containers import ADDRESS, PIN_BRIDGE, Machine
from tests.support.player import RemotePlayer
from tests.support.server import ROOT, wait_until

MANUAL = (ROOT / "docs" / "deploying.md").read_text(encoding="utf-8")
HOST, PASSPHRASE = "games.example.org", "owls $pend #1 night"
SETTINGS = {
    "HOST_NAME=": f"HOST_NAME={HOST}",
    "PASSPHRASE=''": f"PASSPHRASE='{PASSPHRASE}'",
    "OPERATOR=''": "OPERATOR='École St Anne’s'",
}
# The images are those that the test has built.
OVERRIDE = """
services:
  app: { image: localhost/app, pull_policy: never }
  caddy: { image: localhost/caddy }
"""
LOCAL_AUTHORITY = f"{{\nacme_ca https://{ADDRESS}:14000/dir\nacme_ca_root /etc/caddy/pebble.pem\n"


def steps(heading):
    section = re.split(r"\n#+ ", MANUAL.partition(f"# {heading}\n")[2])[0]
    dated = section.replace("2027-03-10", str(datetime.now(UTC).date()))
    return re.findall(r"```sh\n(.*?)```", dated, re.DOTALL)


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    machine = Machine(tmp_path_factory.mktemp("vm"))
    machine.build()
    with machine.switched_on():
        yield machine


class School:
    def __init__(self, machine, folder):
        self.machine, self.folder = machine, folder
        shutil.copytree(ROOT / "docs" / "deploy", folder / "docs" / "deploy")
        for name in ("compose.yaml", ".env.example"):
            shutil.copy(ROOT / name, folder)
        (folder / "compose.override.yaml").write_text(OVERRIDE)
        caddyfile = folder / "docs" / "deploy" / "caddy" / "Caddyfile"
        caddyfile.write_text(caddyfile.read_text().replace("{\n", LOCAL_AUTHORITY, 1))
        shutil.copy(machine.folder / "pebble.pem", caddyfile.parent)

    def run(self, script):
        lines = steps("Looking after it")[0], script, PIN_BRIDGE
        return self.machine.run("\n".join(lines), self.folder)

    def write_settings(self, changes):
        self.run(steps("In ten minutes")[1].replace("nano .env", ""))
        text = (self.folder / ".env").read_text()
        for empty, filled in changes.items():
            text = text.replace(empty, filled)
        (self.folder / ".env").write_text(text)

    def browser(self):
        handler = urllib.request.HTTPSHandler(context=self.machine.trust())
        player = RemotePlayer(f"https://{HOST}", handlers=[handler])
        player.opener.addheaders.append(("Origin", player.url))
        return player

    def wait(self):
        def is_up():
            with suppress(OSError):
                return browser.fetch("/healthz").status == 200

        browser = self.browser()
        wait_until(is_up)


@pytest.fixture
def school(machine, tmp_path, monkeypatch):
    look_up = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _host, *rest: look_up(ADDRESS, *rest))
    school = School(machine, tmp_path)
    yield school
    school.run(f"SENTENCEGAME_HOST_NAME={HOST} docker compose down --volumes --remove-orphans")


@pytest.fixture
def term(school):
    school.write_settings(SETTINGS)
    assert school.run(steps("In ten minutes")[2]).endswith("All is well.\n")
    school.wait()
    term = Term(school.browser(), passphrase=PASSPHRASE)
    term.set_task()
    term.ana = type_lines(term.join("Ana Ruiz", school.browser()), LINES[0])
    return term


def test_a_class_plays_over_https_and_survives_replacing_the_containers(school, term):
    page = school.browser().fetch("/schools/")
    assert ("École St Anne’s" in page.text, "is encrypted" in page.text) == (True, True)
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    plain = RemotePlayer(f"http://{HOST}").fetch("/join/")
    assert plain.headers["Location"] == f"https://{HOST}/join/"
    assert school.run("sentencegame --version; docker compose exec app id -u").split() == [
        __version__,
        "10001",
    ]
    link = term.link
    school.run("docker compose stop app")
    assert school.machine.run("podman inspect -f {{.State.ExitCode}} sentencegame-app-1") == "0\n"
    away = school.browser().fetch(link, headers={"Referer": link})
    assert (away.status, away.html[:22]) == (503, "The site is restarting")
    assert link.rpartition(".")[2] not in school.run("docker compose logs")

    school.run("docker compose down; docker compose up -d")
    school.wait()
    assert type_lines(term.ana, *LINES[1:]).page.phase == "complete"
    assert term.marks()["Ana Ruiz"] == ["100%"]
    assert "obtaining certificate" not in school.run("docker compose logs caddy")

    said = school.run(f"sentencegame classes --link {term.code}")
    term.teacher = laptop = school.browser()
    laptop.press(laptop.fetch(re.search(f"https://{HOST}(.*)", said)[1]), "Yes")
    assert term.marks()["Ana Ruiz"] == ["100%"]


def test_a_backup_is_restored_here_and_on_a_new_server(school, term):
    before = term.marks()
    name = re.search(r"[\w-]+-at-\d+", school.run(steps("Backups")[0]))[0]
    term.change("delete")
    here, elsewhere = (re.sub(r"[\d-]+-daily", name, each) for each in steps("Restoring"))
    assert "has come back" in school.run(here)
    school.wait()
    assert term.marks() == before
    school.run("docker compose down --volumes --remove-orphans; mv backups/* .")
    school.run(steps("In ten minutes")[2])
    school.run(elsewhere)
    school.wait()
    assert term.marks() == before


def test_an_upgrade_can_be_gone_back_on(school):
    [release] = (each for each in RELEASES if each.name == "cd59960")
    school.write_settings(SETTINGS)
    old = release.folder / "db.sqlite3"
    school.run(f"docker compose run --rm -T app sh -c 'cat > db.sqlite3' < {old}")
    assert "before-upgrade-from-0008" in school.run(steps("In ten minutes")[2])
    before = school.run("sentencegame classes")
    school.run(f"sentencegame classes --delete {release.term['code']}")
    school.run(steps("Going back")[0].replace("git checkout EARLIER", ""))
    assert school.run("sentencegame classes") == before


def test_a_missing_or_wrong_setting_stops_the_start_with_one_line(school):
    def refusal():
        tried = school.machine.attempt(steps("In ten minutes")[2], school.folder)
        assert tried.returncode > 0
        return tried.stderr.splitlines()

    school.write_settings({})
    [line] = refusal()
    assert "write the site's host name" in line
    school.write_settings({"HOST_NAME=": f"HOST_NAME=https://{HOST}/"})
    assert "SENTENCEGAME_HOST_NAME must be only a whole name" in refusal()[-1]
    school.run("docker compose up -d app")
    wait_until(lambda: school.run("docker compose logs app"))
    assert "must be only a whole name" in school.run("docker compose logs app").splitlines()[0]
