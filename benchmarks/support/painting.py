"""Watches from outside the games' scripts what each frame paints, on the real clock."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from tests.support import chromium
from tests.support.server import serve

LATENCY_MS = 300

# A resize observer runs after every animation-frame callback and just before the paint.
WATCHER = """
addEventListener("DOMContentLoaded", () => {
  const selectors = SELECTORS;
  const pulse = document.body.appendChild(document.createElement("div"));
  pulse.style.position = "fixed";
  let now;
  window.painted = [];
  new ResizeObserver(() => {
    const isShown = (each) => document.querySelector(each)?.getClientRects().length;
    if (now) painted.push([now, selectors.find(isShown) ?? ""]);
  }).observe(pulse);
  requestAnimationFrame(function frame(time) {
    now = time;
    pulse.style.width = pulse.style.width === "1px" ? "2px" : "1px";
    requestAnimationFrame(frame);
  });
});
"""


class Span(NamedTuple):
    shown: str
    frames: int
    ms: float


@contextmanager
def watched_page(selectors: list[str], slowdown: int = 1) -> Iterator[Page]:
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        page = chromium.launch(playwright).new_page(base_url=server.url)
        page.add_init_script(WATCHER.replace("SELECTORS", json.dumps(selectors)))
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        devtools.send("Network.emulateNetworkConditions", {"latency": LATENCY_MS} | unlimited)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        yield page


def take_spans(page: Page) -> list[Span]:
    """What has been on screen since the last call, each until the frame that replaced it."""
    page.wait_for_timeout(100)
    frames = page.evaluate("painted.splice(0)")
    runs = [(shown, [time for time, _ in run]) for shown, run in groupby(frames, lambda f: f[1])]
    return [
        Span(shown, len(times), following[0] - times[0])
        for (shown, times), (_, following) in pairwise(runs)
    ]
