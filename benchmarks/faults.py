"""Two servers on one PostgreSQL, servers killed outright, and PostgreSQL restarted, under load.

Run it inside pg_virtualenv, whose throwaway cluster is the one that it restarts. The players stop
it with an error as soon as a turn is lost or doubled.
"""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.support import school
from benchmarks.support.people import DetectionPlayer, InClass, Player, Practising
from benchmarks.support.players import crowd, failures, times_ms
from benchmarks.support.wire import Wire
from tests.support.server import free_port, serve

POSTGRES = {"DATABASE_URL": "postgres:///postgres", "SECRET_KEY": "shared by both servers"}
ALONE, CLASS_SIZES, LEARNERS = 12, [5] * 5, 8
PACE, KILLS, BURSTS = 0.03, 20, 100


def report(name: str, players: list[Player], stored: dict[str, Any]) -> None:
    for each in players:
        if type(each) is DetectionPlayer:
            each.check_history()
        elif isinstance(each, Practising):
            assert sorted(stored["reviews"].get(each.who, [])) == sorted(each.first_tries.values())
        elif isinstance(each, InClass):
            assert stored["answers"].get(each.who, 0) == each.counted_answers
    alone = [each for each in players if not isinstance(each, InClass | Practising)]
    failed = failures(players)
    print(
        f"{name}: {len(times_ms(players)) - failed[503]:,} requests answered, "
        f"{sum(each.finished for each in alone)} rounds and runs, {len(stored['answers'])} tasks, "
        f"{sum(map(len, stored['reviews'].values())):,} reviews, "
        f"{failed[0]:,} unanswered, {failed[503]:,} given a 503; nothing lost or doubled",
        flush=True,
    )


@contextmanager
def checked_crowd(
    name: str, ports: list[int], folder: Path, settings: dict[str, str]
) -> Iterator[None]:
    filled = school.run(folder, settings, "fill", CLASS_SIZES, LEARNERS)
    with crowd(ports, ALONE, PACE, filled=filled) as players:
        yield
    report(name, players, school.run(folder, settings, "stored"))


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
        with checked_crowd("Two servers in turn", ports, folder / "a", POSTGRES):
            time.sleep(15)

        tab, judged_once = Wire(ports, "/"), 0
        tab.request()
        tab.request({"event": "start"})
        for _ in range(BURSTS):
            judged_once += accepted_of_a_burst(tab, ports) == 1
            tab.request()
            tab.request({"event": "continue"})
        print(f"Bursts of 16 duplicates judged exactly once: {judged_once} of {BURSTS}")

        control = ["pg_ctlcluster", os.environ["PGVERSION"], "regress"]
        name = "PostgreSQL stopped once and crashed twice"
        with checked_crowd(name, ports, folder / "a", POSTGRES):
            for mode in ("fast", "immediate", "immediate"):
                time.sleep(4)
                subprocess.run([*control, "stop", "--mode", mode], check=True)
                time.sleep(1)
                subprocess.run([*control, "start"], check=True)
            time.sleep(4)


def kills(folder: Path, name: str, settings: dict[str, str]) -> None:
    port, random = free_port(), Random(1)
    start = partial(serve, folder / name, "--port", str(port), **settings)
    title = f"Killed {KILLS} times on {name}"
    with ExitStack() as survivor, checked_crowd(title, [port], folder / name, settings):
        for _ in range(KILLS):
            with start():  # Ends with SIGKILL.
                time.sleep(random.uniform(0.5, 1.5))
        survivor.enter_context(start())
        time.sleep(2)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        two_servers(Path(folder))
        kills(Path(folder), "SQLite", {})
        kills(Path(folder), "PostgreSQL", POSTGRES)


if __name__ == "__main__":
    main()
