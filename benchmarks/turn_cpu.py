"""The server's CPU time for a turn, beside that of another checkout, such as a release's. Linux."""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.players import DetectionPlayer, Player, SentencePlayer, crowd, failures, times_ms
from tests.support.server import ROOT, Server, launch

ROUNDS, SECONDS = 15, 1.5
GAMES = {"Sentence Memory Test": SentencePlayer, "Change Detection": DetectionPlayer}


@contextmanager
def one_worker(checkout: Path) -> Iterator[Server]:
    command = [sys.executable, str(checkout / "manage.py"), "serve", "--port=0", "--workers=1"]
    with tempfile.TemporaryDirectory() as folder, launch(command, Path(folder), {}) as server:
        yield server


def cpu_so_far_ms(server: Server) -> float:
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 10**6


def turn_ms(server: Server, game: type[Player]) -> float:
    """The mean over every request of a player who never waits."""
    before = cpu_so_far_ms(server)
    with crowd([server.port], 1, pace=0, kinds=(game,)) as players:
        time.sleep(SECONDS)
    assert not failures(players)
    return (cpu_so_far_ms(server) - before) / len(times_ms(players))


def main(other_checkout: Path) -> None:
    with one_worker(ROOT) as this, one_worker(other_checkout) as other:
        for name, game in GAMES.items():
            for server in (this, other):
                turn_ms(server, game)  # The first requests load the templates.
            # The servers take turns, so that a busy spell of the machine falls on both.
            pairs = [(turn_ms(this, game), turn_ms(other, game)) for _ in range(ROUNDS)]
            ours, theirs = map(statistics.median, zip(*pairs, strict=True))
            ratios = [one / another for one, another in pairs]
            print(
                f"{name}: {ours:.2f} ms against {theirs:.2f} ms, "
                f"ratio {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
