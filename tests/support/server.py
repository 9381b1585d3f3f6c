"""A real server process, for tests and benchmarks."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]
_SPARE, _COPYING = tempfile.TemporaryDirectory(), threading.Lock()


def environment(data_dir: Path, **settings: str) -> dict[str, str]:
    ours = ("SENTENCEGAME_", "SECRET_KEY", "DATABASE_URL", "DJANGO_")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {"SENTENCEGAME_DATA_DIR": str(data_dir)} | settings


def manage(data_dir: Path, *arguments: str, **settings: str) -> subprocess.CompletedProcess[str]:
    env = environment(data_dir, **settings)
    return subprocess.run([*MANAGE, *arguments], env=env, capture_output=True, text=True)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def connect(port: int) -> socket.socket:
    """Waits up to a minute for something to listen."""
    for _ in range(600):
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), timeout=60)
        time.sleep(0.1)
    raise TimeoutError(f"Nothing came to listen on port {port}.")


def wait_until(is_so: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not is_so():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)


@dataclass
class Server:
    process: subprocess.Popen[str]
    data_dir: Path
    url: str

    @property
    def port(self) -> int:
        return int(self.url.rpartition(":")[2])

    @property
    def log(self) -> str:
        return (self.data_dir / "stderr.log").read_text()


@contextmanager
def serve(data_dir: Path, *arguments: str, **settings: str) -> Iterator[Server]:
    """After the first, servers are handed its static files, which take seconds to compress."""
    collected, static = Path(_SPARE.name) / "static", data_dir / "static"
    with _COPYING:
        if collected.exists() and not static.exists():
            shutil.copytree(collected, static)
    with launch([*MANAGE, "serve", "--port", "0", *arguments], data_dir, settings) as server:
        with _COPYING:
            if not collected.exists():
                shutil.copytree(static, collected)
        yield server


@contextmanager
def launch(command: list[str], data_dir: Path, settings: dict[str, str]) -> Iterator[Server]:
    data_dir.mkdir(parents=True, exist_ok=True)
    with (
        (data_dir / "stderr.log").open("a") as log,
        subprocess.Popen(
            command,
            env=environment(data_dir, **settings),
            cwd=data_dir,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        ) as process,
    ):
        try:
            assert process.stdout
            address = re.search(r"http://\S+:\d+", process.stdout.readline())
            assert address, (data_dir / "stderr.log").read_text()
            yield Server(process, data_dir, address[0])
        finally:
            process.kill()
