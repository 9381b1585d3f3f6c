"""Ways to play Change Detection over HTTP, and to make runs without playing them."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

from django.http import HttpRequest

from game.detection import history
from game.detection.run import Answer, Run, advance
from game.detection.setup import parse
from game.people import browsers
from game.shell import browser_token

GAME = "/change-detection/"
HISTORY = "/change-detection/history/"
ON_TIME = {"response_ms": 600, "study_ms": 500, "delay_ms": 900, "frame_gap_ms": 17, "input": "key"}


def squares(page, display):
    found = [
        each for each in page.tags("rect", f"<g data-{display}.*?</g>|$") if "data-square" in each
    ]
    return [(each["x"], each["y"], each["fill"]) for each in found]


def truth(page):
    return "same" if set(squares(page, "probe")) <= set(squares(page, "array")) else "different"


def begin(player, mode="sprint", **options):
    player.open(GAME)
    return player.send(mode, **options)


def finish(player, **timing):
    """Answers every trial rightly, and says what was shown."""
    shown = []
    while player.page.phase == "trial":
        shown.append((squares(player.page, "array"), squares(player.page, "probe")))
        player.send(truth(player.page), **ON_TIME | timing)
    return shown


def play(player, mode="sprint", **options):
    begin(player, mode, **options)
    finish(player)
    return player.page


def knows(run):
    return run.schedule[len(run.answers)].changed


def simulate(code, says_different=knows, is_replay=False, **answer):
    setup = parse(code)
    timing = ON_TIME | {"study_ms": setup.study_ms, "delay_ms": setup.delay_ms} | answer
    run = Run(str(uuid4()), setup, is_replay)
    while not run.is_complete:
        run = advance(run, Answer(says_different(run), **timing), 0)
    return run


def known_browser(client):
    """Give the client the token of a new browser, and return that browser."""
    request = HttpRequest()
    browser = browsers.stored(request)
    client.cookies[browser_token.COOKIE] = browser_token.read(request)
    return browser


def give(player, runs, first=datetime(2026, 1, 1, 12, tzinfo=UTC)):
    """Stores `runs` as the player's, an hour apart."""
    owner = known_browser(player.client)
    rows = [history.as_row(owner, run, first + timedelta(hours=i)) for i, run in enumerate(runs)]
    history.store(owner, rows)
