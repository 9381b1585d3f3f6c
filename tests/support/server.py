"""A real server process, for tests and benchmarks."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]


def environment(data_dir: Path, **settings: str) -> dict[str, str]:
    ours = ("SENTENCEGAME_", "SECRET_KEY", "DATABASE_URL", "DJANGO_")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {"SENTENCEGAME_DATA_DIR": str(data_dir)} | settings


def manage(data_dir: Path, *arguments: str, **settings: str) -> subprocess.CompletedProcess[str]:
    env = environment(data_dir, **settings)
    return subprocess.run([*MANAGE, *arguments], env=env, capture_output=True, text=True)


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
def serve(
    data_dir: Path, *arguments: str, command: list[str] = MANAGE, **settings: str
) -> Iterator[Server]:
    data_dir.mkdir(parents=True, exist_ok=True)
    with (
        (data_dir / "stderr.log").open("a") as log,
        subprocess.Popen(
            [*command, "serve", "--port", "0", *arguments],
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
