"""Runs of Change Detection, stopped in each phase, and a player with a history."""

from game.detection import setup, sharing
from tests.detection.playing import GAME, ON_TIME, finish, play
from tests.released.scenes import Scene
from tests.support.player import Player

CUSTOM = (
    "/change-detection/lab/run/?probe=whole&sizes=2,5&per_size=2&study_ms=500&delay_ms=900"
    "&seed=7&feedback=end&palette=shapes&mode=custom"
)


def scenes():
    replay = f"{GAME}replay/?run={sharing.write(setup.parse('1.sprint.safe.42'))}"
    for name, path, event in [
        ("daily", GAME, "daily"),
        ("adaptive", f"{GAME}lab/run/?mode=adaptive", "start"),
        ("custom", CUSTOM, "start"),
        ("replay", replay, "start"),
    ]:
        for stop in ("trial", "paused", "resumed", "complete", "ready"):
            if (name, stop) == ("adaptive", "ready"):
                continue  # Its next run has a fresh seed, so it would end differently each time.
            player = Player()
            player.open(path)
            player.send(event, zone="Europe/Paris")
            player.send("same", **ON_TIME)
            if stop in ("paused", "resumed"):
                player.open(GAME)
            if stop == "resumed":
                player.send("resume")
            if stop == "complete":
                finish(player)
            if stop == "ready":
                player.send("restart")
            yield Scene(f"run {name} {stop}", player, [])
    regular = Player()
    for mode, options in [("daily", {}), ("sprint", {}), ("benchmark", {"letter": "C"})]:
        play(regular, mode, palette="safe", zone="Asia/Tokyo", **options)
    yield Scene("regular", regular, [])
