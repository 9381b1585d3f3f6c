"""The server's CPU time for each kind of move in the lecture hall, one at a time. Linux."""

import statistics
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from benchmarks.support import people, school
from benchmarks.support.players import crowd, failures
from benchmarks.support.wire import Wire
from tests.support.server import serve

SECONDS, PACE = 25, 0.06
ALONE, CLASS_SIZES, LEARNERS = 12, [10] * 5, 10
WHO = {
    people.SentencePlayer: "Alone, at sentences",
    people.DetectionPlayer: "Alone, at squares",
    people.Pupil: "A pupil, at the classic sentences",
    people.Beginner: "A pupil, at tiles or gaps",
    people.Student: "A pupil, at squares",
    people.Learner: "A learner",
    people.Reviewer: "A pupil, in their review",
    people.Reciter: "A pupil, at a text",
}


class Metered(Wire):
    """Everyone takes turns, so a busy spell of the machine falls on all kinds alike."""

    turn = threading.RLock()
    server: Path

    def __init__(self, ports: list[int], path: str) -> None:
        super().__init__(ports, path)
        self.moves_ms: list[float] = []
        self.notices_ms: list[float] = []

    def request(self, fields: Mapping[str, object] | None = None, query: str = "") -> int:
        with self.turn:
            before = self.cpu_ms()
            status = super().request(fields, query)
            if fields and "event" in fields:
                kind = self.notices_ms if fields["event"] == "hide" else self.moves_ms
                kind.append(self.cpu_ms() - before)
            return status

    def cpu_ms(self) -> float:
        threads = self.server.glob("task/*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 10**6


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        filled = school.run(Path(name), {}, "fill", CLASS_SIZES, LEARNERS)
        with serve(Path(name), "--workers=1") as server:
            people.Player.wire, Metered.server = Metered, Path(f"/proc/{server.process.pid}")
            with crowd([server.port], ALONE, PACE, filled=filled) as players:
                time.sleep(SECONDS)
    assert not failures(players)
    moves: dict[type, list[float]] = defaultdict(list)
    notices: dict[type, list[float]] = defaultdict(list)
    for each in players:
        assert isinstance(each.tab, Metered)
        moves[type(each)] += each.tab.moves_ms
        notices[type(each)] += each.tab.notices_ms
    alone = statistics.fmean(moves[people.SentencePlayer] + moves[people.DetectionPlayer])
    for kind, who in WHO.items():
        mean = statistics.fmean(moves[kind])
        notice = f"; {statistics.fmean(notices[kind]):.2f} ms a notice" if notices[kind] else ""
        print(f"{who}: {mean:.2f} ms a move, {mean / alone:.2f} of one alone{notice}")


if __name__ == "__main__":
    main()
