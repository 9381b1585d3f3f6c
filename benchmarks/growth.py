"""What a turn costs with 10,000 stored runs and sessions, and with 100,000."""

import sqlite3
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from benchmarks.people import DetectionPlayer
from benchmarks.players import crowd, times_ms
from tests.support.server import Server, serve

SIZES = (10_000, 100_000)
RANDOM, NUMBERED = "lower(hex(randomblob(16)))", "printf('%032x', i)"
NEW_KEYS = {
    "game_browser": {"id": NUMBERED},
    "game_finishedrun": {"id": "NULL", "player_id": NUMBERED, "uid": RANDOM},
    "django_session": {"session_key": RANDOM},
}


def fill(server: Server, count: int) -> None:
    """Copies one real browser, run and session under new keys."""
    with crowd([server.port], 1, 0, (DetectionPlayer,)) as [player]:
        while not player.finished:
            time.sleep(0.01)
    with closing(sqlite3.connect(server.data_dir / "db.sqlite3")) as database, database:
        for table, keys in NEW_KEYS.items():
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = dict(zip(names, names, strict=True)) | keys
            database.execute(
                f"WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < {count}) "
                f"INSERT INTO {table} SELECT {', '.join(values[name] for name in names)} "
                f"FROM n, (SELECT * FROM {table} LIMIT 1)"
            )


def mean_turn_ms(server: Server) -> float:
    """The mean, so that the turns which store a run count too."""
    with crowd([server.port], 2, 0) as players:
        time.sleep(3)
    return statistics.fmean(times_ms(players))


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        servers = [stack.enter_context(serve(folder / str(size))) for size in SIZES]
        for server, size in zip(servers, SIZES, strict=True):
            fill(server, size)
        rounds = [[mean_turn_ms(server) for server in servers] for _ in range(7)]
        megabytes = (servers[1].data_dir / "db.sqlite3").stat().st_size / 2**20
    small, large = map(statistics.median, zip(*rounds, strict=True))
    print(f"{small:.2f} ms at 10,000, {large:.2f} ms at 100,000: {large / small:.2f} times")
    print(f"The larger database takes {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
