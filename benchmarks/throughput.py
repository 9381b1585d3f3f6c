"""Turns a second against a bare Django view, on the same server and database.

Uses SQLite, or the PostgreSQL server that DATABASE_URL names.
"""

import os
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks.people import DetectionPlayer, Player, SentencePlayer
from benchmarks.players import crowd, failures, times_ms
from tests.support.postgres import scratch_database
from tests.support.server import serve

PLAYERS, ROUNDS, SECONDS = 4, 9, 2


class BarePlayer(Player):
    def play(self) -> None:
        self.think(0, 0)
        self.move({"event": "count"})


def rate(port: int, kind: type[Player]) -> float:
    with crowd([port], PLAYERS, 0, (kind,)) as players:
        time.sleep(SECONDS)
    assert not failures(players)
    return len(times_ms(players)) / SECONDS


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = os.environ.get("DATABASE_URL", "")
        url = url and stack.enter_context(scratch_database(url))
        site, bare = (
            stack.enter_context(serve(folder, DATABASE_URL=url, DJANGO_SETTINGS_MODULE=module)).port
            for module in ("sentencegame.settings", "benchmarks.bare")
        )
        contenders = {
            "Bare view": (bare, BarePlayer),
            "Sentence": (site, SentencePlayer),
            "Detection": (site, DetectionPlayer),
        }
        # Taken in turns, so that a busy spell of the machine falls on all alike.
        rounds = [[rate(*each) for each in contenders.values()] for _ in range(ROUNDS)]
    for column, name in enumerate(contenders):
        ratios = sorted(rates[column] / rates[0] for rates in rounds)
        print(
            f"{name}: {statistics.median(rates[column] for rates in rounds):.0f} a second, "
            f"ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        )


if __name__ == "__main__":
    main()
