"""Plays any open page to its end, in the same way for a release and for today's code."""

from tests.classes.school import HINTS, LINES
from tests.detection.playing import ON_TIME, truth
from tests.experiments.students import sit

ROUND = ["completed", "mismatches", "edits", "points", "best", "first-time", "words"]
NOW_AND_LATER = ["now", "later", "fates"]
RUN = ["accuracy", "d-prime", "k-max", "mean-k", "scored", "streak"]
LONGEST_LOOK_AND_HOLD_S = 20


def for_a_pupil(recorded):
    """A release showed pupils points too. They follow from the other figures."""
    return {name: value for name, value in recorded.items() if name != "points"}


def figures(page):
    stats = {name: page.stat(name) for name in ROUND + NOW_AND_LATER + RUN}
    return {name: value for name, value in stats.items() if value is not None}


def reloaded(player):
    player.page = player.follow(player.reload())
    if player.page.phase == "who":
        player.press(player.page, "Yes")
    return player


def finish(player, clock, sentences):
    """Answers everything rightly from here on, and returns the figures at the end."""
    for _ in range(200):
        page = player.page
        if page.phase == "complete":
            return figures(page)
        if page.phase == "ready":
            player.send("start" if page.one("[value=start]") else "practice")
        elif page.phase == "trial":
            player.send(truth(page), **ON_TIME)
        elif page.phase == "wait":
            clock.shift(120)
            player.open(page.action)
        elif page.phase == "paused":
            player.send("resume")
        elif page.phase in ("feedback", "break"):
            player.send("continue")
        else:
            sentence = sentences[int(page.one("progress")["value"])]
            clock.shift(LONGEST_LOOK_AND_HOLD_S)
            player.send("submit", attempt=sentence, notice="hide", elapsed=6000)
        assert player.page.status == 200, player.page.refusal
    raise AssertionError("The game did not end.")


def finish_experiment(student):
    if student.page.phase == "paused":
        student.send("resume")
    sit(student)
    return [each.text for each in student.page.all("[data-stat]")]


def asked_in_review(page):
    return next(line for line, hint in zip(LINES, HINTS, strict=True) if hint in page.text)


def marked_words(page):
    return [mark.text for mark in page.all(".recap mark")]


def list_in_maker(page):
    """A list with its options, as the maker shows it."""
    ticked = page.all("#list input[checked]:not([name=keep])")
    return {
        "lines": [each.text for each in page.all("[data-line]")],
        "hints": [each.text for each in page.all("[data-hint]")],
        "title": page.one("[name=title]").get("value", ""),
        "language": page.one("[name=language] [selected]")["value"],
        "options": {each["name"]: each.get("value", "on") for each in ticked},
    }
