"""How long a sentence and a trial's displays are painted, with 300 ms added to each request."""

from collections import Counter

from benchmarks.support.painting import take_spans, watched_page

SENTENCE = "[data-sentence]"
LOOKS = 8
FRAME_MS = 1000 / 60
RUNS = 2
DISPLAYS = {"[data-array]": 30, "[data-display=blank]": 54}


def sentences() -> None:
    with watched_page([SENTENCE]) as page:
        page.goto("/")
        for name, is_split in [("whole", False), ("split by a pause", True)]:
            totals = []
            for number in range(LOOKS):
                page.keyboard.press("Enter")
                page.wait_for_selector(SENTENCE)
                if is_split:
                    page.wait_for_timeout(500 + 611 * number)
                    for key in ("Escape", "Escape", "Enter"):
                        page.keyboard.press(key)
                page.wait_for_selector("[data-phase=recall]")
                totals.append(sum(span.ms for span in take_spans(page) if span.shown))
                page.keyboard.press("F2")
                page.wait_for_selector("[data-phase=feedback]")
            print(f"{name}: {min(totals):.0f} to {max(totals):.0f} ms over {LOOKS} looks")


def trials() -> None:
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
    sentences()
    trials()
