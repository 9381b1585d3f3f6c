"""A class arriving all at once, and what its board costs."""

import re
import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.players import Teacher, join, open_class
from benchmarks.scratch import median_ms, scratch_site
from benchmarks.wire import HIDDEN_FIELD, Wire
from tests.support.server import serve

PUPILS, ARRIVAL_S = 300, 8
LONGEST_LIST = "\n".join(" ".join(f"w{i % 10}{j % 10}rd" for j in range(50)) for i in range(50))
CLASSES = {
    "The classic sentences": {},
    "50 sentences of 50 words": {"sentences": LONGEST_LIST},
    "Benchmark": {"setup": "1.benchmark.classic.1"},
    "12 set sizes": {
        "setup": "1.custom.classic.1-2-3-4-5-6-7-8-9-10-11-12.24.single.500.900.end.1"
    },
}


def arrival() -> None:
    def arrive(number: int) -> int:
        time.sleep(ARRIVAL_S * number / PUPILS)
        tabs.append(tab := Wire([server.port], ""))
        join(tab, code, f"Pupil {number}", loads_assets=True)
        return tab.request({"event": "start"})

    tabs: list[Wire] = []
    with tempfile.TemporaryDirectory() as folder, serve(Path(folder)) as server:
        stop = threading.Event()
        teacher = Teacher([server.port], 0, 1, stop)
        code = open_class(teacher.tab, {})
        with ThreadPoolExecutor(PUPILS + 1) as pool:
            watching, began = pool.submit(teacher.run), time.perf_counter()
            statuses = Counter(pool.map(arrive, range(PUPILS)))
            took = time.perf_counter() - began
            time.sleep(4)
            stop.set()
        watching.result()
    times = [ms for tab in tabs for ms in tab.times_ms]
    print(
        f"{PUPILS} pupils joined and started in {took:.1f} s, with replies {dict(statuses)}; "
        f"p99 {statistics.quantiles(times, n=100)[98]:.0f} ms. The open board had "
        f"{teacher.failures.total()} errors and shows {teacher.tab.page.count('data-participant')}"
    )


cpu_ms = partial(median_ms, repeats=51, clock=time.process_time)


def finished(activity: Any, random: Random) -> dict[str, Any]:
    """The progress of someone who got about a quarter wrong."""
    from game.detection.run import Answer, Run
    from game.sentence.round import Round, Tally

    if activity.kind == "detection":
        run = Run("", activity.setup)
        said = [each.changed != (random.random() < 0.25) for each in run.schedule]
        answers = tuple(Answer(each, 600, 500, 900, 17, "key") for each in said)
        return dict(activity.progress(replace(run, answers=answers)))
    widths = (len(activity.plan.route.words(line)) for line in activity.lines)
    slips = (random.getrandbits(width) & random.getrandbits(width) for width in widths)
    tallies = tuple(Tally(1, slips=each) for each in slips)
    return dict(activity.progress(Round(activity.plan, None, done=tallies)))


def board(name: str, fields: dict[str, str]) -> None:
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext
    from django.utils import timezone

    from game.classes import activities
    from game.models import Pupil

    teacher, pupil = (Client(headers={"Host": "localhost"}) for _ in range(2))
    address, random = teacher.post("/classes/open/", fields)["Location"], Random(1)
    game = pupil.post(f"/join/{address.split('/')[2]}", {"name": "Ann"})["Location"]
    row, queries = Pupil.objects.values().latest("id"), []
    activity = activities.activity_for(Pupil.objects.latest("id").classroom)
    for numbers in (range(2), range(2, 499)):
        Pupil.objects.bulk_create(
            Pupil(
                **row
                | {"id": None, "name": f"Pupil {number}", "name_key": number}
                | {"finished_at": timezone.now(), "progress": finished(activity, random)}
            )
            for number in numbers
        )
        with CaptureQueriesContext(connection) as captured:
            stamp = re.findall(r'name="seen" value="(.*?)"', teacher.get(address).text)[0]
        queries.append(len(captured))

    htmx = {"HX-Request": "true"}
    assert teacher.get(address, {"seen": stamp}, headers=htmx).status_code == 204
    whole = cpu_ms(lambda: teacher.get(address, headers={"Accept-Encoding": "gzip"}), repeats=15)
    poll = cpu_ms(lambda: teacher.get(address, {"seen": stamp}, headers=htmx))
    page = pupil.get(game).text

    def turn() -> None:
        nonlocal page
        phase = re.findall(r'data-phase="(\w+)"', page)[0]
        event = {"ready": "start", "study": "give-up", "trial": "same"}.get(phase, "continue")
        timing = dict.fromkeys(("response_ms", "study_ms", "delay_ms", "frame_gap_ms"), "500")
        move = timing | {"event": event, "notice": "hide", "input": "key"}
        reply = pupil.post(game, dict(HIDDEN_FIELD.findall(page)) | move, headers=htmx)
        assert reply.status_code == 200
        page = reply.text

    print(
        f"{name}: {queries[0]} queries for 3 and {queries[1]} for 500. CPU for 500: "
        f"board {whole:.0f} ms, idle poll {poll:.1f} ms, turn {cpu_ms(turn):.1f} ms"
    )


if __name__ == "__main__":
    arrival()
    with scratch_site():
        for each in CLASSES.items():
            board(*each)
