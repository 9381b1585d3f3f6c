from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import OperationalError, ProgrammingError, connection
from django.test import Client

from game.models import FinishedRun
from tests.detection.playing import HISTORY, give, play, simulate
from tests.sentence.classic import attempt, reach, start
from tests.support.player import Player, RemotePlayer
from tests.support.server import manage, serve

pytestmark = pytest.mark.slow  # They start real processes.

HTTPS = {"SENTENCEGAME_SITE_URL": "https://games.example.org"}


def test_one_site_url_makes_the_deployment_check_clean(tmp_path):
    result = manage(tmp_path, "check", "--deploy", "--fail-level", "WARNING", **HTTPS)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    "wrong",
    [
        {"SENTENCEGAME_SITE_URL": "games.example.org"},
        {"SENTENCEGAME_SITE_URL": "https://example.org/games"},
        {"SENTENCEGAME_TRUST_PROXY": "maybe"},
        {"SENTENCEGAME_TIME_ZONE": "Mars/Olympus"},
        {"SENTENCEGAME_DEBUG": "1"} | HTTPS,
        {"SECRET_KEY": "short"} | HTTPS,
        {"SENTENCEGAME_DATA_DIR": __file__},
        {"DATABASE_URL": "mysql://user:hunter2@host/name"},
        {"DATABASE_URL": "user:hunter2@host"},
        {"DATABASE_URL": "sqlite:////tmp/x?timout=1"},
        {"SENTENCEGAME_SITE_URL": "https://spiele.müller.example"},
        {"SENTENCEGAME_MAX_DATABASE_MB": "2 GB"},
        {"SENTENCEGAME_HOST_NAME": "https://games.example.org"},
        {"SENTENCEGAME_HOST_NAME": "games.example.org/"},
        {"SENTENCEGAME_HOST_NAME": "games.example.org:8443"},
        {"SENTENCEGAME_HOST_NAME": "192.0.2.1"},
        {"SENTENCEGAME_HOST_NAME": "other.example.org"} | HTTPS,
        {"SENTENCEGAME_STAFF_PASSPHRASE": "hunter2"},
        {"SENTENCEGAME_PASSPHRASE": "hunter2 hunter2"},
        {"SENTENCE_GAME_STAFF_PASSPHRASE": "hunter2 hunter2"},
        {"STAFF_PASSPHRASE": "hunter2 hunter2"},
        {"SENTENCEGAME_STAFF_PASSPHRASE": " " * 10},
        {"SENTENCEGAME_HOST_NAME": "games"},
        {"SENTENCEGAME_CONTACT": "x" * 201},
        {"SECRET_KEY": "caf\udce9"},
    ],
)
def test_a_wrong_setting_stops_the_command_with_its_name(tmp_path, wrong):
    result = manage(tmp_path, "check", **wrong)
    assert result.returncode == 1
    assert next(iter(wrong)) in result.stderr
    assert result.stderr.count("\n") == 1
    assert "hunter2" not in result.stderr


def test_proxy_headers_are_trusted_only_when_asked(tmp_path):
    refused = manage(tmp_path, "serve", **HTTPS)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "Set SENTENCEGAME_TRUST_PROXY=1" in refused.stderr
    with serve(tmp_path, SENTENCEGAME_TRUST_PROXY="1", **HTTPS) as server:
        player = RemotePlayer(server.url)
        headers = {"Host": "games.example.org", "X-Forwarded-Proto": "https"}
        assert player.fetch("/", headers=headers).status == 200
        disguised = {"Host": "games.example.org", "X_Forwarded_Proto": "https"}
        assert player.fetch("/", headers=disguised).status == 301
        assert player.fetch("/healthz").status == 200
        assert player.fetch("/healthz", headers={"Host": "other.example"}).status == 400
    with serve(tmp_path) as server:
        page = RemotePlayer(server.url).fetch("/schools/", headers={"X-Forwarded-Proto": "https"})
        assert "is not encrypted" in page.text


def test_a_classroom_plays_over_plain_http_by_any_name(tmp_path):
    with serve(tmp_path, "--host", "0.0.0.0") as server:
        assert server.process.stdout.readline().startswith("Share http://")
        player = RemotePlayer(server.url, Host="teacher.local", Origin="http://teacher.local")
        player.page = player.fetch("/", headers={"Host": "teacher.local"})
        assert player.send("start").phase == "study"


def test_rotating_the_key_keeps_rounds_tokens_bests_and_history(player, settings):
    play(player)
    reach(player, "complete")
    player.send("restart")
    player.send("start")
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "the new key", [settings.SECRET_KEY]
    assert attempt(player, "wrong").stat("points") == "775"
    player.send("restart")
    player.send("start")
    settings.SECRET_KEY_FALLBACKS = []
    attempt(player, "wrong")
    player.send("continue")
    while player.page.phase == "study":
        attempt(player, player.page.sentence)
    assert (player.page.stat("points"), player.page.stat("best")) == ("775", "800")
    assert len(player.open(HISTORY).all("[data-run]")) == 1


def test_cleanup_deletes_only_what_no_browser_can_reach(db, clock, capsys):
    gone, returning, restorer = Player(), Player(), Player()
    play(gone)
    play(returning)
    clock.shift(timedelta(days=2))
    play(returning)
    give(restorer, [simulate("1.sprint.classic.1")])
    clock.shift(timedelta(days=399))
    start(Player())
    call_command("cleanup")
    assert capsys.readouterr().out.startswith("Deleted 2 sessions, 1 runs, 1 browsers, 0 classes")
    assert (Session.objects.count(), FinishedRun.objects.count()) == (1, 3)
    assert len(returning.open(HISTORY).all("[data-run]")) == 2


def test_an_absent_database_is_a_plain_503_and_the_same_move_works_afterwards(player):
    def away(*_):
        raise OperationalError("connection refused")

    study = start(player)
    with connection.execute_wrapper(away):
        line = attempt(player, "wrong")
        assert (line.status, line.headers["Retry-After"]) == (503, "5")
        assert line.html.startswith("The site cannot use its database")
        assert player.fetch("/").text_of("h1") == "Back in a moment"
        assert Client().get("/healthz").status_code == 503
    player.page = study
    assert attempt(player, "wrong").stat("points") == "775"
    assert Client().get("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("name", "content", "command", "remedy"),
    [
        ("db.sqlite3", b"damaged" * 999, "serve", "run `sentencegame restore`"),
        ("db.sqlite3", b"", "cleanup", "run `sentencegame migrate`"),
        ("db.sqlite3/x", b"", "migrate", "Let this user write to it"),
        ("secret_key", "a key".encode("utf-16"), "check", "is not UTF-8"),
        ("static", b"", "serve", "Check its permissions"),
    ],
    ids=["damaged", "unmigrated", "unwritable", "key", "folder"],
)
def test_a_wrong_set_up_is_one_line_that_says_what_to_do(tmp_path, name, content, command, remedy):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(content)
    result = manage(tmp_path, command)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    assert remedy in result.stderr


def test_an_env_file_is_read_as_systemd_reads_it(tmp_path):
    file, url = tmp_path / "env", "sqlite:////tmp/x?uri=0&timeout=5"
    lines = ["\ufeff# Keys", "SECRET_KEY_FALLBACKS=one two$x", "", f' DATABASE_URL = "{url}" ']
    file.write_text("\r\n".join(lines), encoding="utf-8")
    show = "from django.conf import settings as s; print(s.SECRET_KEY_FALLBACKS, s.DATABASES)"
    said = manage(tmp_path, "--env-file", str(file), "shell", "-c", show).stdout
    assert ("['one', 'two$x']" in said, "'timeout': 5" in said) == (True, True)
    file.write_text("DATABSE_URL=x")
    assert "for DATABASE_URL" in manage(tmp_path, "check", "--env-file", str(file)).stderr
    file.write_text("export A B")
    assert "Line 1 of" in manage(tmp_path, "--env-file", str(file), "check").stderr


def test_health_fails_when_writes_do_and_the_log_gives_the_true_cause(player, caplog):
    def refuse(cause, starts):
        def wrapper(execute, sql, *rest):
            if sql.startswith(starts):
                raise cause
            return execute(sql, *rest)

        return connection.execute_wrapper(wrapper)

    with refuse(OperationalError("database or disk is full"), "INSERT"):
        assert (player.open().status, player.open("/healthz").status) == (200, 503)
    assert "Free some space" in caplog.text
    with refuse(ProgrammingError('relation "game_finishedrun" does not exist'), "SELECT"):
        assert player.open(HISTORY).status == 503
    assert "run `sentencegame migrate`" in caplog.text
    assert (player.open("/healthz").status, Session.objects.count()) == (200, 0)


def test_hsts_covers_this_host_alone(tmp_path):
    manage(tmp_path, "migrate")
    ask = (
        "from django.test import Client;"
        "reply = Client().get('/healthz', secure=True, headers={'Host': 'games.test'});"
        "print(reply['Strict-Transport-Security'])"
    )
    said = manage(tmp_path, "shell", "-c", ask, SENTENCEGAME_SITE_URL="https://games.test")
    assert said.stdout.split()[-1] == "max-age=31536000", said.stderr
