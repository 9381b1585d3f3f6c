"""A player's moves beside large restores, stalled uploads and the deleting of classes."""

import http.client
import secrets
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

from benchmarks.support.players import crowd, failures, open_class, times_ms
from benchmarks.support.wire import Wire
from game.detection import backup
from game.detection.run import Answer, Run
from game.detection.setup import parse
from tests.support.server import connect, manage, serve

LAB, RESTORES, RUNS, STALLED = "/change-detection/lab/", 4, 4000, 30
OLD_CLASSES = 1500
ADD_OLD_CLASSES = f"""
then = {{"made_on": "2001-01-01", "used_on": "2001-01-01", "kept_until": "2001-01-01"}}
long_ago = "2001-01-01T12:00Z"
for number in range({OLD_CLASSES}):
    room = Classroom.objects.create(code=number, secret=number, origin=number, **then)
    task = room.tasks.create(number=1, total=8, set_at=long_ago, activity=[])
    pupils = [Pupil(classroom=room, name_key=n, number=n, added_at=long_ago) for n in range(30)]
    play = {{"task": task, "step": 1, "played_at": long_ago, "state": "x" * 1000}}
    plays = [Play(pupil=pupil, **play) for pupil in Pupil.objects.bulk_create(pupils)]
    Play.objects.bulk_create(plays)
"""
FILL_THE_CLASS = """
room, when = Classroom.objects.get(), "2001-01-01T12:00Z"
pupils = [Pupil(classroom=room, name_key=n, number=n, added_at=when) for n in range(500)]
pupils = Pupil.objects.bulk_create(pupils)
for number in range(2, 202):
    task = room.tasks.create(number=number, total=8, set_at=when, activity=[])
    play = {"task": task, "step": 1, "played_at": when, "state": "x" * 1000}
    Play.objects.bulk_create(Play(pupil=pupil, **play) for pupil in pupils)
"""


def upload() -> bytes:
    answers = (Answer(True, 600, 500, 900, 17, "key"),) * 36
    runs = (Run(str(uuid4()), parse("1.single.classic.1"), answers=answers) for _ in range(RUNS))
    file = backup.write((backup.Kept(run, datetime.now(UTC)) for run in runs), 0)
    head = '--x\r\nContent-Disposition: form-data; name="backup"; filename="a.json"\r\n\r\n'
    return f"{head}{file}\r\n--x--\r\n".encode()


def restore(port: int, body: bytes) -> int:
    link, token = http.client.HTTPConnection("127.0.0.1", port), secrets.token_hex(16)
    headers = {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}
    link.request("POST", LAB, body, headers | {"Content-Type": "multipart/form-data; boundary=x"})
    return link.getresponse().status


def meanwhile(port: int, name: str, job: Callable[[], object]) -> None:
    with crowd([port], 10, pace=0.05) as players:
        time.sleep(2)
        for player in players:
            player.tab.times_ms.clear()
        began, outcome = time.perf_counter(), job()
    times = times_ms(players)
    print(
        f"{name} ({time.perf_counter() - began:.1f} s, {outcome}): {len(times)} moves, "
        f"{failures(players).total()} errors, median {statistics.median(times):.0f} ms, "
        f"slowest {max(times):.0f} ms"
    )


def main() -> None:
    def restores() -> Counter[int]:
        with ThreadPoolExecutor(RESTORES) as pool:
            return Counter(pool.map(restore, [port] * RESTORES, bodies))

    def stalls() -> None:
        head = f"POST {LAB} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999\r\n\r\nx"
        with ExitStack() as stack:
            for _ in range(STALLED):
                stack.enter_context(connect(port)).sendall(head.encode())
            time.sleep(5)

    bodies = [upload() for _ in range(RESTORES)]
    with tempfile.TemporaryDirectory() as folder, serve(Path(folder)) as server:
        port = server.port
        meanwhile(port, "Nothing else", lambda: time.sleep(5))
        meanwhile(port, f"{STALLED} stalled uploads", stalls)
        meanwhile(port, f"{RESTORES} restores of {RUNS:,} runs", restores)
        teacher = Wire([port], "/")
        teacher.path = f"/classes/{open_class(teacher, {})}/delete/"
        manage(server.data_dir, "shell", "-c", FILL_THE_CLASS).check_returncode()
        meanwhile(port, "Deleting a class of 500 with 200 tasks", lambda: teacher.request({}))
        manage(server.data_dir, "shell", "-c", ADD_OLD_CLASSES).check_returncode()
        name = f"Cleaning up {OLD_CLASSES:,} classes of 30"
        meanwhile(port, name, lambda: manage(server.data_dir, "cleanup").stdout.splitlines()[-1])


if __name__ == "__main__":
    main()
