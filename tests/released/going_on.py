"""Plays any open page to its end, in the same way for a release and for today's code."""

from tests.detection.playing import ON_TIME, truth

RESULTS = {
    "round": ["completed", "mismatches", "edits", "points", "best"],
    "now and later": ["now", "later", "fates"],
    "run": ["accuracy", "d-prime", "k-max", "mean-k", "scored", "streak"],
}


def finish(player, clock, sentences):
    """Answers everything rightly from here on, and returns the figures at the end."""
    for _ in range(200):
        page = player.page
        if page.phase == "complete":
            return {name: page.stat(name) for names in RESULTS.values() for name in names}
        if page.phase == "ready":
            player.send("start" if page.one("[value=start]") else "practice")
        elif page.phase == "trial":
            player.send(truth(page), **ON_TIME)
        elif page.phase == "wait":
            clock.shift(120)
            player.open(page.action)
        elif page.phase in ("paused", "feedback"):
            player.send("resume" if page.phase == "paused" else "continue")
        else:
            sentence = sentences[int(page.one("progress")["value"])]
            player.send("submit", attempt=sentence, notice="hide", elapsed=6000)
        assert player.page.status == 200, player.page.refusal
    raise AssertionError("The game did not end.")
