"""Simulated players, learners and teachers. Each player checks every reply against their moves."""

import csv
import io
import re
import threading
from collections import Counter
from random import Random
from typing import Any

from benchmarks.support import school
from benchmarks.support.wire import Wire
from game.sentence import tiles

ARRIVAL_S = 20
RETRY_S = 0.05
PATIENCE = 1200  # Retries of one move: a minute.


class Stopped(Exception):
    pass


class Player:
    path = "/"
    wire = Wire

    def __init__(self, ports: list[int], seed: int, pace: float, stop: threading.Event) -> None:
        """At `pace` 1 a player takes a person's time over each move, and at 0 none."""
        self.tab, self.random = self.wire(ports, self.path), Random(seed)
        self.pace, self.stop = pace, stop
        self.failures: Counter[int] = Counter()  # By status, with 0 for no reply.
        self.seed, self.finished, self.answered = seed, 0, 0

    def play(self) -> None:
        raise NotImplementedError

    def think(self, low_s: float, high_s: float) -> None:
        if self.stop.wait(self.pace * self.random.uniform(low_s, high_s)):
            raise Stopped

    def move(self, fields: dict[str, object] | None) -> None:
        """Sends the move until it is answered, as "Try again" does."""
        path = self.tab.path
        for _ in range(PATIENCE):
            self.tab.path = path  # A redirect may have been followed halfway.
            status = self.tab.request(fields)
            if status == 200:
                return
            assert status in (0, 503), f"{status}: {self.tab.reply}"
            assert status == 0 or "Try again" in self.tab.reply
            self.failures[status] += 1
            threading.Event().wait(RETRY_S)
        raise TimeoutError("The server did not come back.")

    def look(self) -> None:
        """As in a browser, a timing is sent once and its reply is ignored."""
        self.think(3, 6)
        study = self.tab.page
        if (status := self.tab.request({"event": "hide", "elapsed": 4000})) not in (200, 204):
            self.failures[status] += 1
        self.tab.page = study

    def arrive(self) -> None:
        self.move(None)
        self.load_assets()

    def load_assets(self) -> None:
        if self.pace == 1:
            self.tab.load_assets()

    def run(self) -> None:
        try:
            self.think(0, ARRIVAL_S)
            self.arrive()
            self.think(2, 8)
            while True:
                self.play()
                self.finished += 1
        except Stopped:
            pass


class SentencePlayer(Player):
    def play(self) -> None:
        self.move({"event": "start"})
        done, wrong_tries = 0, 0
        while done < 8:
            assert f"Sentence {done + 1} of 8" in self.tab.page
            words = self.tab.find(r"data-sentence[^>]*>([^<]+)").split()
            self.look()
            self.think(5, 12)
            slips = self.random.random() < 0.3
            attempt = " ".join(words[:3] + words[3 + slips :])
            self.move({"event": "submit", "attempt": attempt, "notice": "hide", "elapsed": 4000})
            self.answered += 1
            if slips:
                wrong_tries += 1
                self.think(2, 4)
                self.move({"event": "continue"})
            else:
                done += 1
        assert self.tab.phase == "complete"
        assert self.tab.find(r'"mismatches"[^>]*>(\d+)') == str(wrong_tries)
        self.end()

    def end(self) -> None:
        self.move({"event": "restart"})


class DetectionPlayer(Player):
    path = "/change-detection/"

    def begin(self) -> None:
        self.move({"event": "practice"})

    def play(self) -> None:
        self.begin()
        for trial in range(18):
            assert f"<b>{trial + 1} of 18</b>" in self.tab.page
            self.think(3, 3.8)
            self.move(self.answer())
            self.answered += 1
        assert self.tab.phase == "complete"

    def answer(self) -> dict[str, object]:
        # Numbered by their response times, so that a lost or doubled answer would show.
        timing = {"study_ms": 500, "delay_ms": 900, "frame_gap_ms": 17, "input": "key"}
        said = self.random.choice(["same", "different"])
        return {"event": said, "response_ms": 200 + self.answered, **timing}

    def check_history(self) -> None:
        self.tab.path = "/change-detection/history/csv/"
        self.move(None)
        stored = [int(row["response_ms"]) for row in csv.DictReader(io.StringIO(self.tab.reply))]
        assert stored == list(range(200, 200 + 18 * self.finished))


class Practising(Player):
    """Answers the lines that are due, and misses one in ten."""

    who = ""  # As `school.stored` names them.

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.first_tries: dict[tuple[str, int], bool] = {}

    def play(self) -> None:
        self.move({"event": "start"})
        if self.tab.phase == "complete":  # Nothing more is due.
            raise Stopped
        answers = 0
        while self.tab.phase != "complete":
            assert self.tab.find(r'<progress value="(\d+)"') == str(answers)
            asked = (
                self.tab.find(r"data-asks[^>]*>([^<]+)").strip(),
                int(self.tab.find(r'data-asks="(\d+)')),
            )
            self.think(5, 12)
            is_right = self.random.random() > 0.1
            attempt = school.line(*asked) if is_right else "no idea"
            self.move({"event": "submit", "attempt": attempt, "notice": "hide", "elapsed": 4000})
            self.first_tries.setdefault(asked, is_right)
            answers += 1
            if not is_right:
                self.think(2, 4)
                self.move({"event": "continue"})


class Learner(Practising):
    def arrive(self) -> None:
        self.tab.path = f"/key/?key=1.{self.who}"
        super().arrive()
        self.move({})
        self.think(2, 8)
        self.tab.path = "/texts/today/"
        super().arrive()


class InClass(Player):
    """Joins a class, plays the play that counts, and then practises."""

    who = ""  # The class's code, and their name.
    entrance = f"/tasks/{school.EARLIER_TASKS + 1}/"
    counted_answers = 0

    def arrive(self) -> None:
        code, name = self.who.split(" ", 1)
        self.tab.path = f"/join/{code}{self.entrance}"
        super().arrive()
        self.think(2, 8)
        self.move({"name": name})
        self.load_assets()
        self.tab.path = self.tab.path.partition("?")[0]  # Where the page's form posts.

    def play(self) -> None:
        super().play()
        self.counted_answers = self.counted_answers or self.answered


class Pupil(InClass, SentencePlayer):
    def end(self) -> None:
        pass


class Beginner(InClass):
    """Plays a list at tiles or gaps, and gets three in ten wrong."""

    def play(self) -> None:
        self.move({"event": "start"})
        done = 0
        while done < school.LINES_A_TASK:
            assert f"Sentence {done + 1} of {school.LINES_A_TASK}" in self.tab.page
            if self.tab.phase == "study":
                self.look()
            self.think(5, 12)
            slips = self.random.random() < 0.3
            answer = self.answer(school.line("Today", done + 1), slips)
            self.move({"event": "submit", "notice": "hide", "elapsed": 4000, **answer})
            self.answered += 1
            if slips:
                self.think(2, 4)
                self.move({"event": "continue"})
            else:
                done += 1
        assert self.tab.phase == "complete"
        self.counted_answers = self.counted_answers or self.answered

    def answer(self, line: str, slips: bool) -> dict[str, str]:
        if not (gapped := self.tab.find(r"(?s)data-gapped>(.*?)</p>")):
            return {"attempt": tiles.BETWEEN.join(line.split()[slips:])}
        around = "(.+)".join(map(re.escape, re.split("<input[^>]*>", gapped)))
        found = re.fullmatch(around, line)
        assert found
        return {f"attempt-{n}": "no" if slips else e for n, e in enumerate(found.groups(), 1)}


class Reciter(InClass, Practising):
    """Practises a text that is set for their class."""


class Student(InClass, DetectionPlayer):
    def begin(self) -> None:
        self.move({"event": "start"})
        while "data-warm-up" in self.tab.page:
            self.think(3, 3.8)
            self.move(self.answer())


class Reviewer(InClass, Practising):
    entrance = ""

    def arrive(self) -> None:
        super().arrive()
        self.tab.path = self.tab.path.partition("tasks/")[0]
        self.move(None)
        self.think(2, 4)
        self.tab.path = self.tab.find(r'href="([^"]+)"\s+data-review')
        self.move(None)


class Teacher(Player):
    """Has the board and the wall open, once their tab is on the board."""

    def run(self) -> None:
        wall = Wire([self.tab.links[0].port], f"{self.tab.path}wall/")
        wall.cookies, wall.times_ms = self.tab.cookies, self.tab.times_ms
        self.stop.wait(self.random.uniform(0, 3))
        while not self.stop.wait(3):
            for tab in (self.tab, wall):
                status = tab.request(query="?seen=" + tab.find(r'name="seen" value="(.*?)"'))
                self.failures.update([] if status in (200, 204) else [status])
