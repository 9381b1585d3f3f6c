"""Students who get the scores that a test chooses."""

from tests.detection.playing import truth
from tests.experiments.students import sit

OTHER = {"same": "different", "different": "same"}
FIGURES = ("pairs", "difference", "low", "high", "t", "df", "dz")


def wrong_in(a, b):
    """Says the wrong thing on the first few scored trials of each condition."""
    left = {"500": a, "100": b}

    def says(page):
        study_ms = page.one("[data-durations]")["data-durations"].split()[1]
        if page.one("[data-warm-up]") or not left[study_ms]:
            return truth(page)
        left[study_ms] -= 1
        return OTHER[truth(page)]

    return says


def with_scores(hall, *mistakes):
    for number, each in enumerate(mistakes, len(hall.rows())):
        sit(hall.join(f"Student {number}"), wrong_in(*each))
    return hall.board()
