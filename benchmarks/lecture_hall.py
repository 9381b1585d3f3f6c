"""Players at human pace on one `serve` with SQLite, in growing numbers until it fails. Linux."""

import re
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.players import crowd, failures, times_ms
from tests.support.server import serve

SECONDS = 100  # Long enough for every Change Detection player to finish a run.
COUNTS = range(300, 1300, 100)


def holds(count: int) -> bool:
    with tempfile.TemporaryDirectory() as folder, serve(Path(folder)) as server:
        with crowd([server.port], count, pace=1) as players:
            time.sleep(SECONDS)
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak_mb = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024
    times, errors = times_ms(players), failures(players).total()
    centiles = statistics.quantiles(times, n=100)
    print(
        f"{count} players: {len(times) / SECONDS:.0f} requests a second, {errors} errors, "
        f"median {centiles[49]:.0f} ms, p99 {centiles[98]:.0f} ms, {peak_mb:.0f} MB",
        flush=True,
    )
    return not errors and centiles[98] < 100 and peak_mb < 100


if __name__ == "__main__":
    all(map(holds, COUNTS))
