"""How many frames each display is painted for, with 300 ms latency and a processor slowed 4x."""

from collections import Counter

from benchmarks.painting import take_spans, watched_page

FRAME_MS = 1000 / 60
RUNS = 2
DISPLAYS = {"[data-array]": 30, "[data-display=blank]": 54}


def main() -> None:
    with watched_page(list(DISPLAYS), slowdown=4) as page:
        page.goto("/change-detection/")
        spans = []
        for _ in range(RUNS):
            page.click("[value=benchmark]")
            for _trial in range(60):
                page.wait_for_selector("[data-display=fixation]")
                page.wait_for_timeout(2700)  # Polling the page would add to its load.
                page.wait_for_selector("[data-probe]")
                spans += take_spans(page)
                page.keyboard.press("s")
    for selector, wanted in DISPLAYS.items():
        lengths = Counter(round(span.ms / FRAME_MS) for span in spans if span.shown == selector)
        print(f"{selector} should last {wanted} frames; trials by frames: {dict(lengths)}")


if __name__ == "__main__":
    main()
