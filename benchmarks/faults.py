"""Two servers on one PostgreSQL, servers killed outright, and PostgreSQL restarted, under load.

Run it inside pg_virtualenv, whose throwaway cluster is the one that it restarts. The players stop
it with an error as soon as a turn is lost or doubled.
"""

import os
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.players import DetectionPlayer, Player, crowd, failures, times_ms
from benchmarks.wire import Wire
from tests.support.server import free_port, serve

POSTGRES = {"DATABASE_URL": "postgres:///postgres", "SECRET_KEY": "shared by both servers"}
PLAYERS, PACE, KILLS, BURSTS = 40, 0.03, 20, 100


def report(name: str, players: list[Player]) -> None:
    runners = [player for player in players if isinstance(player, DetectionPlayer)]
    for runner in runners:
        runner.check_history()
    runs, failed = sum(runner.finished for runner in runners), failures(players)
    print(
        f"{name}: {len(times_ms(players)) - failed[503]:,} requests answered, "
        f"{sum(player.finished for player in players) - runs} rounds and {runs} runs finished, "
        f"{failed[0]:,} unanswered, {failed[503]:,} given a 503; nothing lost or doubled",
        flush=True,
    )


def accepted_of_a_burst(tab: Wire, ports: list[int]) -> int:
    gate = threading.Barrier(16)

    def send(number: int) -> int:
        twin = Wire([ports[number % 2]], tab.path)
        twin.cookies, twin.page = dict(tab.cookies), tab.page
        gate.wait()
        return twin.request({"event": "give-up", "notice": "hide", "elapsed": 1})

    with ThreadPoolExecutor(16) as pool:
        statuses = list(pool.map(send, range(16)))
    assert set(statuses) <= {200, 409}
    return statuses.count(200)


def two_servers(folder: Path) -> None:
    with serve(folder / "a", **POSTGRES) as a, serve(folder / "b", **POSTGRES) as b:
        ports = [a.port, b.port]
        with crowd(ports, PLAYERS, PACE) as players:
            time.sleep(15)
        report("Two servers in turn", players)

        tab, judged_once = Wire(ports, "/"), 0
        tab.request()
        tab.request({"event": "start"})
        for _ in range(BURSTS):
            judged_once += accepted_of_a_burst(tab, ports) == 1
            tab.request()
            tab.request({"event": "continue"})
        print(f"Bursts of 16 duplicates judged exactly once: {judged_once} of {BURSTS}")

        control = ["pg_ctlcluster", os.environ["PGVERSION"], "regress"]
        with crowd(ports, PLAYERS, PACE) as players:
            for mode in ("fast", "immediate", "immediate"):
                time.sleep(4)
                subprocess.run([*control, "stop", "--mode", mode], check=True)
                time.sleep(1)
                subprocess.run([*control, "start"], check=True)
            time.sleep(4)
        report("PostgreSQL stopped once and crashed twice", players)


def kills(folder: Path, name: str, settings: dict[str, str]) -> None:
    port, random = free_port(), Random(1)
    start = partial(serve, folder / name, "--port", str(port), **settings)
    with ExitStack() as survivor:
        with crowd([port], PLAYERS, PACE) as players:
            for _ in range(KILLS):
                with start():  # Ends with SIGKILL.
                    time.sleep(random.uniform(0.5, 1.5))
            survivor.enter_context(start())
            time.sleep(2)
        report(f"Killed {KILLS} times on {name}", players)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        two_servers(Path(folder))
        kills(Path(folder), "SQLite", {})
        kills(Path(folder), "PostgreSQL", POSTGRES)


if __name__ == "__main__":
    main()
