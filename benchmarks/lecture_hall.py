"""Players at human pace on one `serve` with SQLite: a thousand, and then half as many. Linux.

With the path of another checkout, such as a release's, it also runs both without classes or texts.
"""

import os
import re
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from benchmarks.support import school
from benchmarks.support.players import crowd, failures, times_ms
from tests.support.server import ROOT, launch

SECONDS = 100  # Long enough for every Change Detection player to finish a run.
CLASS_SIZES = [125, 125, *[25] * 10]
ALONE, LEARNERS = 400, 100


def processes(pid: int) -> list[Path]:
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [Path(f"/proc/{pid}"), *(each for child in children for each in processes(int(child)))]


def measure(checkout: Path, alone: int, class_sizes: Sequence[int] = (), learners: int = 0) -> None:
    command = [sys.executable, str(checkout / "manage.py"), "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        filled = school.run(folder, {}, "fill", class_sizes, learners) if class_sizes else None
        server = stack.enter_context(launch(command, folder, {}))
        with crowd([server.port], alone, pace=1, filled=filled) as players:
            time.sleep(SECONDS)
        own = processes(server.process.pid)
        peaks = [re.findall(r"VmHWM:\s*(\d+)", (each / "status").read_text())[0] for each in own]
        ticks = [tick for each in own for tick in (each / "stat").read_text().split()[13:15]]
    times, cpu_s = times_ms(players), sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
    centiles = statistics.quantiles(times, n=100)
    print(
        f"{checkout.name}, {len(players)} people: "
        f"{len(times) / SECONDS:.0f} requests a second, {failures(players).total()} errors, "
        f"median {centiles[49]:.0f} ms, p99 {centiles[98]:.0f} ms, "
        f"{sum(map(int, peaks)) / 1024:.0f} MB, {cpu_s / SECONDS:.2f} cores",
        flush=True,
    )


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    measure(ROOT, ALONE, CLASS_SIZES, LEARNERS)
    measure(ROOT, ALONE // 2, CLASS_SIZES[::2], LEARNERS // 2)
    for other in sys.argv[1:]:
        for count in (300, 1000):
            measure(Path(other).resolve(), count)
            measure(ROOT, count)
