"""Runs the examples in docs/deploy for real: gunicorn behind nginx, and `serve` behind Caddy.

This needs those two and openssl, so only `.ci/run` asks for it.
"""

import http.client
import shlex
import ssl
import subprocess
import sys
import urllib.request
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random

import pytest

from tests.classes.school import LINES, Class, type_lines
from tests.detection.playing import play
from tests.sentence.classic import reach
from tests.sentence.test_list_links import noise
from tests.support.player import RemotePlayer
from tests.support.server import ROOT, connect, environment, free_port, wait_until

CERTIFICATE = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost"
CERTIFICATE += " -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
NGINX_MAIN = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include games.conf;
}
"""


class Examples:
    """The example files, with a folder and ports of their own."""

    def __init__(self, folder):
        self.folder = folder
        self.plain, self.secure, self.app = free_port(), free_port(), free_port()
        self.url = f"https://localhost:{self.secure}"
        settings = dict(line.split("=") for line in self.read("sentencegame.env").split())
        self.env = environment(folder, XDG_DATA_HOME=str(folder), XDG_CONFIG_HOME=str(folder))
        self.env |= settings

    def read(self, name):
        text = (ROOT / "docs" / "deploy" / name).read_text()
        for theirs, ours in {
            "/etc/letsencrypt/live/games.example.org": self.folder,
            "/var/log/nginx": self.folder,
            "/var/lib/sentencegame": self.folder / "data",
            "https://games.example.org": self.url,
            "games.example.org": "localhost",
            "listen 80": f"listen 127.0.0.1:{self.plain}",
            "listen 443": f"listen 127.0.0.1:{self.secure}",
            "8000": self.app,
            "/opt/sentencegame/bin/sentencegame": f"{sys.executable} manage.py",
            "/opt/sentencegame/bin": Path(sys.executable).parent,
        }.items():
            text = text.replace(theirs, str(ours))
        return text

    def commands(self, unit):
        lines = self.read(unit).splitlines()
        return [shlex.split(line.partition("=")[2]) for line in lines if line.startswith("Exec")]

    @contextmanager
    def running(self, server, proxy):
        with ExitStack() as stack:
            for command, port in [(server, self.app), (proxy, self.secure)]:
                process = stack.enter_context(subprocess.Popen(command, env=self.env, cwd=ROOT))
                stack.callback(process.terminate)
                connect(port).close()
            yield

    def player(self):
        player = RemotePlayer(self.url, handlers=[urllib.request.HTTPSHandler(context=self.trust)])
        player.opener.addheaders.append(("Origin", self.url))
        return player


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Examples(folder := tmp_path_factory.mktemp("site"))
    *preparations, gunicorn = site.commands("sentencegame.service")
    for command in preparations + site.commands("sentencegame-cleanup.service"):
        subprocess.run(command, env=site.env, cwd=ROOT, check=True)
    subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    (folder / "games.conf").write_text(site.read("nginx.conf"))
    (folder / "nginx.conf").write_text(NGINX_MAIN)
    site.trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
    with site.running(gunicorn, ["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]):
        yield site


@pytest.fixture
def player(site):
    return site.player()


def test_serve_plays_a_class_behind_caddy(tmp_path):
    site = Examples(tmp_path)
    own = f"{{\nadmin off\nskip_install_trust\nhttp_port {site.plain}\nhttps_port {site.secure}\n"
    (tmp_path / "Caddyfile").write_text(site.read("caddy/Caddyfile").replace("{\n", own, 1))
    [serve] = site.commands("caddy/sentencegame.service")
    with site.running(serve, ["caddy", "run", "--config", tmp_path / "Caddyfile"]):
        wait_until(lambda: list(tmp_path.glob("caddy/certificates/*/*/*.json")))
        site.trust = ssl.create_default_context(
            cafile=next(tmp_path.glob("caddy/pki/*/*/root.crt"))
        )
        room = Class(site.player())
        assert type_lines(room.join("Ann", site.player()), *LINES).page.phase == "complete"


def test_both_games_play_over_tls_with_secure_cookies(site, player):
    headers = player.open().headers
    assert headers["Strict-Transport-Security"] == "max-age=31536000"
    assert "Secure" in headers["Set-Cookie"]
    assert "immutable" in player.fetch(player.page.one("script")["src"]).headers["Cache-Control"]
    assert reach(player, "complete").stat("points") == "800"
    assert play(player).one("a[data-share]")["href"].startswith(site.url)
    assert player.fetch("/healthz").html == "ok\n"


def test_plain_http_is_sent_to_https(site):
    link = http.client.HTTPConnection("127.0.0.1", site.plain)
    link.request("GET", "/privacy/")
    assert link.getresponse().headers["Location"] == f"{site.url}/privacy/"


def test_the_logs_hold_no_query_string(site, player):
    player.open("/routes/play/?route=quokka")
    room = Class(player)
    assert player.fetch(room.link).status == 302
    player.open("/")
    logs = "".join(file.read_text() for file in site.folder.glob("*.log"))
    assert "GET /routes/play/ 400" in logs
    assert "quokka" not in logs
    assert room.link.rpartition(".")[2] not in logs


def test_an_oversized_body_gets_a_plain_413(player):
    page = player.fetch("/", {"attempt": "x" * 2**20})
    assert (page.status, page.headers["Content-Type"]) == (413, "text/plain; charset=utf-8")
    assert "the limit is 1 MB" in page.html


def test_a_class_may_arrive_together_but_a_flood_of_uploads_gets_a_plain_429(site):
    link = http.client.HTTPSConnection(site.url.removeprefix("https://"), context=site.trust)

    def replies(method, path, count):
        for _ in range(count):
            link.request(method, path)
            reply = link.getresponse()
            yield reply.status, reply.read()

    assert {status for status, _ in replies("GET", "/static/game/icon.svg", 2100)} == {200}
    *_, (status, body) = replies("POST", "/change-detection/lab/", 340)
    assert (status, body[:17]) == (429, b"Too many requests")


def test_the_longest_link_plays_with_a_tracking_parameter_and_in_another_language(site, player):
    lines = [noise(30, Random(number).random) for number in range(50)]
    while not (page := player.submit("/routes/new/", sentences="\n".join(lines))).one("#share"):
        lines.pop()
    link = f"{page.one('#share')['href']}&utm_source={'x' * 400}"
    assert len(link) > 4200
    assert player.open(link.removeprefix(site.url)).phase == "ready"
    reply = player.fetch("/language/", {"speak": "fr", "next": link})
    assert (reply.status, reply.headers["Location"]) == (302, link)
