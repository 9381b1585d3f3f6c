"""The processor time that the hardest inputs within each limit take, from request to reply."""

import gzip
import itertools
import logging
import re
import statistics
import string
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlencode

from django.test import Client

from benchmarks.support.scratch import scratch_site
from benchmarks.support.wire import HIDDEN_FIELD
from game.detection.run import TRIALS_BETWEEN_BREAKS
from game.sentence import list_links, routes, tiles
from game.sentence.events import Action, Event, Plan
from game.sentence.look import Cover, Timing
from game.sentence.marking.forgiving import splitting
from game.sentence.marking.wordings import closest
from game.sentence.routes import Route
from game.sentence.rules import advance
from game.sentence.steps import Step
from game.shell.refusal import Refused

Case = tuple[str, Callable[[], float]]
REPEATS = 5
HIDDEN = Timing(Cover.HIDE, 1)
MARKS = "\u0301\u0316"
PAIRS = map("".join, itertools.product(string.ascii_lowercase, repeat=2))
HAN = "".join(chr(0x4E00 + i) for i in range(1000))
ATTEMPTS = [
    " ".join(HAN[:500]),
    HAN,
    " ".join(itertools.islice(PAIRS, 333)),
    "a " * 500,
    "x" * 1000,
    "a\u200b " * 333,
    "a" + MARKS * 499,
    HAN[299::-1] * 3,
    HAN[0] * 1000,
    "".join(f"{letter}\u0301 " for letter in HAN[:333]),
    "A-" * 500,
    "c " * 5 + "a " * 139 + "b",
    HAN[400:410:2] + HAN[:274] + HAN[0],
    "x" * 10_000,
]
LINES = {
    "150 words": "a " * 149 + "a",
    "300 different clusters": HAN[:300],
    "one cluster 300 times": HAN[0] * 299 + HAN[1],
    "100 words with marks": "".join(f"{letter}\u0301 " for letter in "abcdefghij" * 10).strip(),
}
CHOICES = "".join(f"[{HAN[n]}/{HAN[n + 1]}]" for n in range(400, 410, 2))
WORDINGS = {
    "32 wordings of 280 clusters": CHOICES + HAN[:275],
    "32 wordings of 140 words": "b/c " * 5 + "a " * 139 + "a",
}


def builder(rows: int, columns: int) -> str:
    return "\n".join("\t".join(f"a{r}x{c} (b{r})" for c in range(columns)) for r in range(rows))


LISTS = {
    "50 lines of 32 wordings": "".join(f"{CHOICES}{HAN[n : n + 275]}\ta\n" for n in range(50)),
    "50 lines of far too many wordings": "".join(f"{'(a)' * 98}{n}\ta\n" for n in range(50)),
    "50 lines of open brackets": "".join(f"{'a/b ' * 5}{'(' * 270}{n}\ta\n" for n in range(50)),
    "the longest list, in Latin letters": "".join(
        f"{n}. {'Où? é ' * 49}\t{'a, b. ' * 49}\n" for n in range(1, 51)
    ),
    "the longest list, in Han": "".join(f"{HAN[n : n + 300]}\t{HAN[:300]}\n" for n in range(50)),
    "ten times as much": f"{'é a ' * 75}\n" * 500,
    "a run of marks": "a" + MARKS * 29_000,
    "30,000 lines": "a\n" * 30_000,
    "15,000 sentences in a line": "Oh! " * 15_000,
    "60,000 tabs": "a" + "\t" * 59_000 + "b",
    "30,000 columns": "a\t" * 30_000,
    "60,000 quotes": '"' * 59_999,
    "a sentence builder of 8 sentences": builder(2, 3),
    "a sentence builder of 10,000 million sentences": builder(10, 10),
    "a sentence builder of 300 rows and 10 columns": builder(300, 10),
    "300 lines with brackets": "".join(f"{'a (b) ' * 30}{n} (c)\n" for n in range(300)),
    "300 wide rows": ('"a\t' * 25 + "\n") * 300,
}


class Tab:
    def __init__(self, path: str) -> None:
        self.client = Client(headers={"Host": "localhost", "Accept-Encoding": "gzip"})
        self.path, self.fields = path, dict[str, str]()

    def cpu_ms(self, **fields: object) -> float:
        """Posts the page's form, or with no fields loads the page."""
        body, form = urlencode(self.fields | fields), "application/x-www-form-urlencoded"
        began = time.process_time()
        reply: Any = (
            self.client.post(self.path, body, form) if fields else self.client.get(self.path)
        )
        spent = 1000 * (time.process_time() - began)
        assert reply.status_code in (200, 400, 409), reply.status_code
        self.fields = dict(HIDDEN_FIELD.findall(gzip.decompress(reply.content).decode()))
        return spent


def attempt_ms(path: str, way: str, attempt: str) -> float:
    tab = Tab(path)
    tab.cpu_ms()
    tab.cpu_ms(event="start", way=way)
    forget_lists()
    return tab.cpu_ms(event="submit", attempt=attempt, notice="hide", elapsed=1)


def worst_attempt_ms(path: str, way: str) -> float:
    return max(median_ms(partial(attempt_ms, path, way, attempt)) for attempt in ATTEMPTS)


def judging_ms(route: Route, wait_s: int | None, attempt: str) -> float:
    """The rules alone, from reading the link to the new state."""
    link, event = (
        list_links.write_link(Plan(route, wait_s=wait_s)),
        Event(Action.SUBMIT, attempt, HIDDEN),
    )
    forget_lists()
    began = time.process_time()
    state = advance(None, Event(Action.START, plan=list_links.read_link(link)), now=0)
    with suppress(Refused):
        advance(state, event, now=1)
    return 1000 * (time.process_time() - began)


def worst_judging_ms() -> float:
    lists = [Route("own", (line,), has_alternatives=True) for line in (LINES | WORDINGS).values()]
    every = itertools.product(lists, (None, 30), ATTEMPTS)
    return max(median_ms(partial(judging_ms, *each)) for each in every)


def refusing_ms() -> float:
    route = Route("own", ("(a)" * 100,), has_alternatives=True)
    forget_lists()
    began = time.process_time()
    assert list_links.fault(route, 0)
    return 1000 * (time.process_time() - began)


def first_screen_ms(step: Step) -> float:
    """With one hint for all, every line is another right answer to each."""
    lines = tuple(CHOICES + HAN[n : n + 275] for n in range(50))
    route = Route("own", lines, hints=("a",) * 50, has_alternatives=True)
    tab = Tab(f"/routes/play/?route={list_links.write_link(Plan(route, step=step))}")
    tab.cpu_ms()
    forget_lists()
    return tab.cpu_ms(event="start")


def paste_ms(pasted: str) -> float:
    forget_lists()
    return Tab("/routes/new/").cpu_ms(sentences=pasted)


def forget_lists() -> None:
    """A process remembers the lines that it has read, but another may get the next request."""
    authors = routes._authors_words, closest._authors_outline, splitting._authors_parts
    for cached in (routes._wordings, tiles._every_line, tiles.extras, *authors):
        cached.cache_clear()


def median_ms(measure: Callable[[], float]) -> float:
    return statistics.median(measure() for _ in range(REPEATS))


def longest_run_ms() -> float:
    """The slowest of its last answer, its results and its review."""
    query = "probe=whole&sizes=12&per_size=300&study_ms=500&delay_ms=900&feedback=each"
    tab = Tab(f"/change-detection/lab/run/?{query}&palette=classic&mode=custom")
    tab.cpu_ms()
    tab.cpu_ms(event="start")
    tab.path = "/change-detection/"
    times = {"response_ms": 600, "study_ms": 500, "delay_ms": 900, "frame_gap_ms": 17}
    for number in range(300):
        if number and number % TRIALS_BETWEEN_BREAKS == 0:
            tab.cpu_ms(event="continue")
        last = tab.cpu_ms(event="same", input="key", **times)
    history = tab.client.get("/change-detection/history/", headers={"Accept-Encoding": ""})
    results = re.findall(r"/change-detection/runs/[\w-]+/", history.content.decode())[0]
    spent = [last]
    for tab.path in (results, f"{results}review/"):
        spent.append(median_ms(tab.cpu_ms))
    return max(spent)


def longest_summary_ms() -> float:
    """Fifty lines of 300 clusters, with every other one missed."""
    line = HAN[:300]
    tab = Tab(f"/routes/play/?route={list_links.write_link(Plan(Route('own', (line,) * 50)))}")
    tab.cpu_ms()
    tab.cpu_ms(event="start")
    for _ in range(50):
        tab.cpu_ms(event="submit", attempt=line[::2], notice="hide", elapsed=1)
        tab.cpu_ms(event="continue")
        last = tab.cpu_ms(event="submit", attempt=line, notice="hide", elapsed=1)
    return last


def cases() -> Iterator[Case]:
    yield "Judging the worst line and answer", worst_judging_ms
    yield "Refusing a line with too many wordings", partial(median_ms, refusing_ms)
    yield "Attempts on the classic route", partial(worst_attempt_ms, "/", "repeat")
    for (name, line), way in itertools.product(LINES.items(), ("repeat", "later")):
        path = f"/routes/play/?route={list_links.write_link(Plan(Route('own', (line,))))}"
        yield f"Attempts against {name}, way={way}", partial(worst_attempt_ms, path, way)
    for (name, line), way in itertools.product(WORDINGS.items(), ("repeat", "later")):
        link = list_links.write_link(Plan(Route("own", (line,), has_alternatives=True)))
        path = f"/routes/play/?route={link}"
        yield f"Attempts against {name}, way={way}", partial(worst_attempt_ms, path, way)
    for step in (Step.TILES, Step.GAPS):
        yield (
            f"Starting the longest list at {step}",
            partial(median_ms, partial(first_screen_ms, step)),
        )
    for name, pasted in LISTS.items():
        yield f"Pasting {name}", partial(median_ms, partial(paste_ms, pasted))
    lab = Tab(f"/change-detection/lab/run/?mode=custom&sizes={MARKS * 20_000}")
    yield "40,000 marks as set sizes", partial(median_ms, lab.cpu_ms)
    yield "The summary of the longest list", longest_summary_ms
    yield "A run of 300 trials of 12 squares", longest_run_ms


def main() -> None:
    with scratch_site():
        logging.disable(logging.WARNING)
        for name, measure in cases():
            print(f"{name}: {measure():.0f} ms", flush=True)


if __name__ == "__main__":
    main()
