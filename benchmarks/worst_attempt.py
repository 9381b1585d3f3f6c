"""How long the hardest attempts within the limit take, from request to reply."""

import itertools
import statistics
import string
import tempfile
from pathlib import Path

from benchmarks.wire import Wire
from game.sentence import own
from game.sentence.events import Plan
from game.sentence.routes import Route
from tests.support.server import serve

PAIRS = map("".join, itertools.product(string.ascii_lowercase, repeat=2))
ATTEMPTS = {
    "500 one-letter words": " ".join(chr(0x4E00 + i) for i in range(500)),
    "333 different words": " ".join(itertools.islice(PAIRS, 333)),
    "one word 250 times": "the " * 250,
    "one word of 1,000 letters": "x" * 1000,
    "333 words with invisible characters": "a\u200b " * 333,
}


def measure(port: int, path: str) -> None:
    tab = Wire([port], path)
    tab.request()
    tab.request({"event": "start"})
    for name, text in ATTEMPTS.items():
        times = []
        for _ in range(30):
            tab.request({"event": "submit", "attempt": text, "notice": "hide", "elapsed": 1})
            assert tab.phase == "feedback"
            times.append(tab.times_ms[-1])
            tab.request({"event": "continue"})
        print(f"  {name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, serve(Path(folder)) as server:
        print("Classic route")
        measure(server.port, "/")
        print("Own route, a sentence of 100 words")
        code = own.write_link(Plan(Route("own", ("a " * 99 + "a",))))
        measure(server.port, f"/routes/play/?route={code}")


if __name__ == "__main__":
    main()
