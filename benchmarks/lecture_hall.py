"""A thousand people at human pace, on one `serve` with SQLite. Linux.

With the path of a checkout of cd59960, that release fills a hall too, and the two take turns at it.
"""

import os
import re
import resource
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.support import school
from benchmarks.support.players import crowd, failures, times_ms
from tests.support.server import ROOT, launch, wait_until

SECONDS = 100  # Long enough for every Change Detection player to finish a run.
CLASS_SIZES = [125, 125, *[25] * 10]
ALONE, LEARNERS = 400, 100
RUNS = 3


class Result(NamedTuple):
    requests_a_second: float
    errors: float
    median_ms: float
    p99_ms: float
    megabytes: float
    cores: float
    cpu_ms_a_request: float

    def __str__(self) -> str:
        return ", ".join(f"{name} {value:.4g}" for name, value in self._asdict().items())


def processes(pid: int) -> list[Path]:
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [Path(f"/proc/{pid}"), *(each for child in children for each in processes(int(child)))]


def cpu_s(pid: int) -> float:
    ticks = [tick for each in processes(pid) for tick in (each / "stat").read_text().split()[13:15]]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def measure(checkout: Path, data: Path, filled: dict[str, Any]) -> Result:
    command = [sys.executable, str(checkout / "manage.py"), "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as name:
        shutil.copytree(data, name, dirs_exist_ok=True)
        with launch(command, Path(name), {}) as server:
            if checkout == ROOT:  # The night's jobs end with the backup.
                wait_until(lambda: list(Path(name).glob("backups/*-daily.sqlite3")))
            time.sleep(5)
            began_s = cpu_s(pid := server.process.pid)
            with crowd([server.port], ALONE, pace=1, filled=filled) as players:
                time.sleep(SECONDS)
            spent_s = cpu_s(pid) - began_s
            statuses = "".join((each / "status").read_text() for each in processes(pid))
    times = times_ms(players)
    centiles = statistics.quantiles(times, n=100)
    return Result(
        len(times) / SECONDS,
        failures(players).total(),
        centiles[49],
        centiles[98],
        sum(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) / 1024,
        spent_s / SECONDS,
        1000 * spent_s / len(times),
    )


def main(folder: Path, release: Path | None) -> None:
    ours, theirs = folder / "ours", folder / "theirs"
    halls = {"The whole hall": (ROOT, ours, school.run(ours, {}, "fill", CLASS_SIZES, LEARNERS))}
    if release:
        filled = school.fill_with(release, theirs, CLASS_SIZES, LEARNERS)
        halls["The release's hall"] = ROOT, theirs, filled
        halls["The release itself"] = release, theirs, filled
    results: dict[str, list[Result]] = {name: [] for name in halls}
    for _ in range(RUNS):
        for name, hall in halls.items():
            results[name].append(measure(*hall))
            print(f"{name}: {results[name][-1]}", flush=True)
    for name, runs in results.items():
        print(f"Median. {name}: {Result(*map(statistics.median, zip(*runs, strict=True)))}")


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), Path(sys.argv[1]).resolve() if sys.argv[1:] else None)
