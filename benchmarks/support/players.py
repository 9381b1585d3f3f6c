"""Sends a crowd of simulated people to a server, and adds up their times and failures."""

import itertools
import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from benchmarks.support import school
from benchmarks.support.people import (
    Beginner,
    DetectionPlayer,
    InClass,
    Learner,
    Player,
    Pupil,
    Reciter,
    Reviewer,
    SentencePlayer,
    Student,
    Teacher,
)
from benchmarks.support.wire import Wire

AT_TASK: dict[str, type[InClass]] = {
    "classic": Pupil,
    "run": Student,
    "tiles": Beginner,
    "gaps": Beginner,
    "heart": Reciter,
}


def open_class(tab: Wire, fields: dict[str, str]) -> str:
    tab.path = "/classes/"
    tab.request()
    tab.path = "/classes/open/"
    assert tab.request(fields) == 200
    return tab.find(r"data-code[^>]*>([^<]+)")


def join(tab: Wire, code: str, name: str, loads_assets: bool) -> None:
    tab.path = f"/join/{code}"
    for fields in (None, {"name": name}):
        assert tab.request(fields) == 200
        if loads_assets:
            tab.load_assets()


@contextmanager
def crowd(
    ports: list[int],
    count: int,
    pace: float,
    filled: dict[str, Any] | None = None,
) -> Iterator[list[Player]]:
    """Players, half in each game, who play until the block ends.

    The learners and classes that `school.fill` has `filled` in come on top of `count`.
    """
    stop, turns = threading.Event(), itertools.cycle([SentencePlayer, DetectionPlayer])
    players = [next(turns)(ports, seed, pace, stop) for seed in range(count)]
    for kind, who in _people(filled) if filled else ():
        players.append(person := kind(ports, len(players), pace, stop))
        person.who = who
    for each in filled["classes"] if filled and pace == 1 else ():
        players.append(teacher := Teacher(ports, len(players), pace, stop))
        board = f"/classes/{each['code']}/tasks/{school.EARLIER_TASKS + 1}/"
        for path in (f"/classes/enter/?key=1.{each['secret']}", board):
            teacher.tab.path = path
            teacher.move(None)
        teacher.tab.times_ms.clear()
    with ThreadPoolExecutor(len(players)) as pool:
        playing = [pool.submit(player.run) for player in players]
        try:
            yield players
        finally:
            stop.set()
    for each in playing:
        each.result()


def _people(filled: dict[str, Any]) -> Iterator[tuple[type[InClass | Learner], str]]:
    yield from ((Learner, secret) for secret in filled["keys"])
    for each in filled["classes"]:
        at_task = AT_TASK[each["task"]]
        for number in range(each["size"]):
            yield (
                at_task if number % school.REVIEWERS else Reviewer,
                f"{each['code']} Pupil {number}",
            )


def times_ms(players: list[Player]) -> list[float]:
    return [ms for player in players for ms in player.tab.times_ms]


def failures(players: list[Player]) -> Counter[int]:
    return sum((player.failures for player in players), Counter())
