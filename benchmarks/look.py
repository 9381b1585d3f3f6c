"""How long a sentence is painted, with 300 ms added to each request."""

from benchmarks.painting import take_spans, watched_page

SENTENCE = "[data-sentence]"
LOOKS = 8


def main() -> None:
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


if __name__ == "__main__":
    main()
