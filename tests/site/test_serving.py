"""`serve` itself, over raw connections."""

import http.client
import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing

import pytest

from tests.classes.term import Term
from tests.sentence.classic import FIRST, attempt, start
from tests.support.player import RemotePlayer
from tests.support.server import ROOT, connect, launch, serve, wait_until

pytestmark = pytest.mark.slow  # They start real processes.

LAB = "/change-detection/lab/"
IMPATIENT_SERVE = """
from django.core.management import BaseCommand
from sentencegame import cli

def execute(command, *args, usual=BaseCommand.execute, **options):
    from game.serving import workers
    workers.%s = 1
    return usual(command, *args, **options)

BaseCommand.execute = execute
cli.main()
"""
# As on Windows: select() takes 512 sockets, and a client that leaves at once fails its accept.
WINDOWS_SERVE = """
import select, selectors, socket
from pathlib import Path
from django.core.management import BaseCommand
from sentencegame import cli

def limited(*sockets, usual=select.select):
    if max(map(len, sockets[:3])) > 512:
        raise ValueError("too many file descriptors in select()")
    return usual(*sockets)

def accept(listener, usual=socket.socket.accept, failed=Path(%r)):
    if not failed.exists():
        failed.touch()
        raise OSError(22, "The specified network name is no longer available")
    return usual(listener)

def execute(command, *args, usual=BaseCommand.execute, **options):
    from game.serving import workers
    workers.IS_WINDOWS, workers.CAN_FORK = True, False
    return usual(command, *args, **options)

select.select, selectors.SelectSelector._select = limited, staticmethod(limited)
socket.socket.accept, BaseCommand.execute = accept, execute
cli.main()
"""


def serve_impatiently(folder, limit):
    command = [sys.executable, "-c", IMPATIENT_SERVE % limit, "serve", "--port", "0"]
    return launch(command, folder, {"PYTHONPATH": str(ROOT)})


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("data")) as running:
        yield running


def send_head(server, path, header):
    link = connect(server.port)
    link.sendall(f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{header}\r\n\r\n".encode())
    return link


def is_listening(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.port)) == 0


def reply_to(link):
    reply = http.client.HTTPResponse(link)
    reply.begin()
    return reply.status, reply.read().decode()


def test_head_has_no_body_so_the_connection_goes_on(server):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as link:
        for path in ("/", "/change-detection/history/csv/", "/static/game/icon.svg"):
            link.request("HEAD", path)
            assert link.getresponse().read() == b""
            link.request("GET", "/healthz")
            assert link.getresponse().read() == b"ok\n"


@pytest.mark.parametrize(("path", "megabytes"), [("/", 1), (LAB, 32)])
def test_a_body_over_the_limit_is_refused_before_any_of_it_is_sent(server, path, megabytes):
    with send_head(server, path, f"Content-Length: {megabytes * 2**20 + 1}") as link:
        status, page = reply_to(link)
    assert (status, f"the limit is {megabytes} MB" in page) == (413, True)


def test_a_body_of_no_stated_length_is_refused_at_the_limit(server):
    with send_head(server, "/", "Transfer-Encoding: chunked") as link:
        link.sendall((b"10000\r\n" + b"x" * 0x10000 + b"\r\n") * 17)
        assert reply_to(link)[0] == 413


def test_endless_headers_are_refused(server):
    with connect(server.port) as link:
        link.sendall(b"GET / HTTP/1.1\r\nX: " + b"x" * 2**18)
        assert reply_to(link)[0] == 400


def test_stalled_uploads_hold_up_nobody(server):
    with ExitStack() as stack:
        for _ in range(30):
            stack.enter_context(send_head(server, LAB, "Content-Length: 5000000")).sendall(b"x")
        player = RemotePlayer(server.url)
        start(player)
        assert attempt(player, "wrong").phase == "feedback"
    assert "Traceback" not in server.log


def test_writers_queue_and_each_makes_way_however_it_ends(server):
    fcntl = pytest.importorskip("fcntl")
    term, player = Term(RemotePlayer(server.url)), RemotePlayer(server.url)
    term.set_task()
    ways_to_end = {
        "a single write": lambda: attempt(player, FIRST).status == 200,
        "a commit": lambda: term.join("Ana Ruiz", RemotePlayer(server.url)).page.status == 200,
        "a rollback": lambda: term.join("Ana Ruiz", RemotePlayer(server.url)).page.status == 409,
    }
    start(player)
    with ThreadPoolExecutor() as pool:
        for way, write in ways_to_end.items():
            with (server.data_dir / "writers.lock").open("ab") as queue:
                fcntl.flock(queue, fcntl.LOCK_EX | fcntl.LOCK_NB)
                written = pool.submit(write)
                assert not wait([written], timeout=0.5).done, way
            assert written.result(), way
    with (server.data_dir / "writers.lock").open("ab") as queue:
        fcntl.flock(queue, fcntl.LOCK_EX | fcntl.LOCK_NB)


def test_a_kept_static_file_is_still_sent_as_it_is_asked_for(server):
    player = RemotePlayer(server.url)
    script = player.open().one("script[type=module]")["src"]
    for _ in range(3):
        packed, plain = (player.fetch(script, None, {"Accept-Encoding": e}) for e in ("gzip", ""))
        assert (packed.headers["Content-Encoding"], "addEventListener" in plain.html) == (
            "gzip",
            True,
        )
        assert player.fetch(script, None, {"If-None-Match": plain.headers["ETag"]}).status == 304


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has one process, and no SIGKILL")
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM", "SIGINT"])
def test_however_serve_is_ended_nothing_is_left_running(tmp_path, ending):
    with serve(tmp_path, "--workers", "3") as server:
        assert RemotePlayer(server.url).open().status == 200
        os.kill(server.process.pid, getattr(signal, ending))
        assert server.process.stdout.read() == ""  # Every worker holds this pipe open.
        wait_until(lambda: not is_listening(server))
    assert "Traceback" not in server.log


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@pytest.mark.skipif(not has_ipv6(), reason="This machine has no IPv6")
def test_every_address_means_ipv4_too(tmp_path):
    with serve(tmp_path, "--host", "::") as server:
        for host in ("[::1]", "127.0.0.1"):
            assert RemotePlayer(f"http://{host}:{server.port}").open().status == 200


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has one process")
def test_every_worker_finishes_its_requests_when_told_to_stop(tmp_path):
    with serve(tmp_path, "--workers", "3") as server, ExitStack() as stack:
        links = []
        for _ in range(24):
            head = "Content-Length: 8\r\nExpect: 100-continue"
            links.append(stack.enter_context(send_head(server, "/language/", head)))
        for link in links:
            assert link.recv(100).startswith(b"HTTP/1.1 100")  # A worker has the request.
        server.process.terminate()
        wait_until(lambda: not is_listening(server))
        for link in links:
            link.sendall(b"speak=fr")
            assert reply_to(link)[0] == 302


@pytest.mark.parametrize(
    ("header", "afterwards"), [("Content-Length: 0", b"\r\n"), ("Content-Length: 9000000", b"x")]
)
def test_a_connection_that_falls_silent_is_closed(tmp_path, header, afterwards):
    with (
        serve_impatiently(tmp_path, "IDLE_S") as server,
        send_head(server, "/language/", header) as link,
    ):
        reply_to(link)
        link.sendall(afterwards)
        assert link.recv(1) == b""


def test_a_connection_that_has_carried_only_files_is_closed_first(tmp_path):
    def get(link, path):
        link.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        return reply_to(link)[0]

    with (
        serve_impatiently(tmp_path, "SPARE_S") as server,
        connect(server.port) as playing,
        connect(server.port) as spare,
    ):
        assert [get(playing, path) for path in ("/healthz", "/static/game/icon.svg")] == [200, 200]
        assert get(spare, "/static/game/icon.svg") == 200
        assert spare.recv(1) == b""
        assert get(playing, "/healthz") == 200


@pytest.mark.parametrize("charset", ["utf-7", "unicode_escape", "hex"])
def test_a_body_in_a_strange_encoding_is_refused(server, charset):
    body = b'--b\r\nContent-Disposition: form-data; name="attempt"\r\n\r\n+2AA-\\ud800\r\n--b--\r\n'
    header = f"Content-Type: multipart/form-data; boundary=b; charset={charset}"
    with send_head(server, "/", f"{header}\r\nContent-Length: {len(body)}") as link:
        link.sendall(body)
        status, page = reply_to(link)
    assert (status, "Send that as UTF-8" in page) == (400, True)


def test_windowss_loop_outlives_a_failed_accept_and_holds_over_512_connections(tmp_path):
    failed = tmp_path / "failed"
    command = [sys.executable, "-c", WINDOWS_SERVE % str(failed), "serve", "--port", "0"]
    with launch(command, tmp_path, {"PYTHONPATH": str(ROOT)}) as server, ExitStack() as stack:
        links = [stack.enter_context(connect(server.port)) for _ in range(700)]
        for link in links[::-1]:
            link.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert reply_to(link)[0] == 200
    assert failed.exists()
