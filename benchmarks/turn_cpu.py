"""The server's CPU time for a turn, beside that of another checkout, such as a release's. Linux."""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.support.people import DetectionPlayer, Player, SentencePlayer
from benchmarks.support.players import crowd, failures, times_ms
from tests.support.server import ROOT, Server, launch

ROUNDS, SECONDS = 9, 2
GAMES = {"Sentence Memory Test": SentencePlayer, "Change Detection": DetectionPlayer}


@contextmanager
def one_worker(checkout: Path) -> Iterator[Server]:
    command = [sys.executable, str(checkout / "manage.py"), "serve", "--port=0", "--workers=1"]
    with tempfile.TemporaryDirectory() as folder, launch(command, Path(folder), {}) as server:
        yield server


def cpu_so_far_ms(server: Server) -> float:
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 10**6


def turn_ms(servers: Sequence[Server], game: type[Player]) -> list[float]:
    """For each server, the mean over every request of a player who never waits.

    They run at the same time, so that a busy spell of the machine falls on both.
    """
    before = [cpu_so_far_ms(server) for server in servers]
    with ExitStack() as stack:
        crowds = [stack.enter_context(crowd([each.port], 1, 0, (game,))) for each in servers]
        time.sleep(SECONDS)
    assert not any(map(failures, crowds))
    return [
        (cpu_so_far_ms(server) - began) / len(times_ms(players))
        for server, began, players in zip(servers, before, crowds, strict=True)
    ]


def main(other_checkout: Path) -> None:
    with one_worker(ROOT) as this, one_worker(other_checkout) as other:
        for name, game in GAMES.items():
            turn_ms([this, other], game)  # The first requests load the templates.
            pairs = [turn_ms([this, other], game) for _ in range(ROUNDS)]
            ours, theirs = map(statistics.median, zip(*pairs, strict=True))
            ratios = [one / another for one, another in pairs]
            print(
                f"{name}: {ours:.2f} ms against {theirs:.2f} ms, "
                f"ratio {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
