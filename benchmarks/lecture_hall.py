"""Players at human pace on one `serve` with SQLite. Linux.

With the path of another checkout, such as a release's, it also runs both without classes.
"""

import os
import re
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.players import crowd, failures, times_ms
from tests.support.server import ROOT, launch

SECONDS = 100  # Long enough for every Change Detection player to finish a run.
CLASS_SIZES = [125, 125, *[25] * 10]


def processes(pid: int) -> list[Path]:
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [Path(f"/proc/{pid}"), *(each for child in children for each in processes(int(child)))]


def measure(checkout: Path, alone: int, class_sizes: Sequence[int] = ()) -> None:
    command = [sys.executable, str(checkout / "manage.py"), "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as folder, launch(command, Path(folder), {}) as server:
        with crowd([server.port], alone, pace=1, class_sizes=class_sizes) as players:
            time.sleep(SECONDS)
        own = processes(server.process.pid)
        peaks = [re.findall(r"VmHWM:\s*(\d+)", (each / "status").read_text())[0] for each in own]
        ticks = [tick for each in own for tick in (each / "stat").read_text().split()[13:15]]
    times, cpu_s = times_ms(players), sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
    centiles = statistics.quantiles(times, n=100)
    print(
        f"{checkout.name}, {alone} alone and {sum(class_sizes)} in classes: "
        f"{len(times) / SECONDS:.0f} requests a second, {failures(players).total()} errors, "
        f"median {centiles[49]:.0f} ms, p99 {centiles[98]:.0f} ms, "
        f"{sum(map(int, peaks)) / 1024:.0f} MB, {cpu_s / SECONDS:.2f} cores",
        flush=True,
    )


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    measure(ROOT, 500, CLASS_SIZES)
    for other in sys.argv[1:]:
        for count in (300, 1000):
            measure(Path(other).resolve(), count)
            measure(ROOT, count)
