"""A class arriving all at once, and what its board costs."""

import re
import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.support.made_up_classes import HTMX, Playing, add_pupils, browser, cpu_ms
from benchmarks.support.people import Teacher
from benchmarks.support.players import join, open_class
from benchmarks.support.scratch import scratch_site
from benchmarks.support.wire import Wire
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


def board(name: str, fields: dict[str, str]) -> None:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    from game.models import Classroom

    teacher, queries = browser(), []
    address = teacher.post("/classes/open/", fields)["Location"]
    classroom = Classroom.objects.latest("id")
    pupil = Playing(f"/join/{classroom.code}")
    teacher.get(address)
    for numbers in (range(2), range(2, 499)):
        add_pupils(classroom, numbers)
        with CaptureQueriesContext(connection) as captured:
            stamp = re.findall(r'name="seen" value="(.*?)"', teacher.get(address).text)[0]
        queries.append(len(captured))

    assert teacher.get(address, {"seen": stamp}, headers=HTMX).status_code == 204
    whole = cpu_ms(lambda: teacher.get(address, headers={"Accept-Encoding": "gzip"}), repeats=15)
    poll = cpu_ms(lambda: teacher.get(address, {"seen": stamp}, headers=HTMX))
    print(
        f"{name}: {queries[0]} queries for 3 and {queries[1]} for 500. CPU for 500: "
        f"board {whole:.0f} ms, idle poll {poll:.1f} ms, turn {cpu_ms(pupil.any_move):.1f} ms"
    )


if __name__ == "__main__":
    arrival()
    with scratch_site():
        for each in CLASSES.items():
            board(*each)
