"""The classic route written out, so that no test takes its word from the fixture."""

SENTENCES = [
    "The hikers followed their guide down the narrow forest path.",
    "My aunt arranged her old postcards on the kitchen table.",
    "The baker stacked his empty boxes on the shelf behind the counter.",
    "Our teacher mailed a heavy parcel to her brother on Friday.",
    "A small shop near the bridge rents bicycles to summer visitors.",
    "The nurse faxed the signed form to the clinic before lunch.",
    "The young cook chopped fresh carrots while the soup began to boil.",
    "My cousins enjoyed the evening concert although rain fell on the open stage.",
]
FIRST = SENTENCES[0]


def start(player, path="/", **options):
    player.open(path)
    return player.send("start", **options)


def attempt(player, text):
    """Hide the sentence and submit `text`."""
    return player.send("submit", attempt=text, notice="hide", elapsed=1000)


def reach(player, phase):
    if phase == "ready":
        return player.open()
    start(player)
    if phase == "paused":
        player.send("pause", elapsed=2000)
    if phase == "recall":
        player.send("hide", elapsed=2000)
    if phase == "feedback":
        attempt(player, "wrong")
    if phase == "complete":
        for sentence in SENTENCES:
            attempt(player, sentence)
    assert player.page.phase == phase
    return player.page
