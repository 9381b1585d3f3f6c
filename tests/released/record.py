"""Freezes a release. In its checkout, with this folder: python -m tests.released.record FOLDER"""

import json
import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

import django
import time_machine
from django.core.management import call_command
from django.test.utils import setup_test_environment

MOMENT = datetime(2026, 12, 25, 10, tzinfo=UTC)
SECRET_KEY = "signs only the frozen fixtures"
# The ways of comparing part these into words differently.
LISTS = {
    "fr": [
        "Où est Marie, « la chef » ?",
        "Attends — nous savons déjà tout.",
        "C’est un arc-en-ciel, n’est-ce pas ?",
    ],
    "ja": ["私は 毎朝 七時に 起きます。", "猫が 静かに 寝て いる。"],
}
CUSTOM = (
    "/change-detection/lab/run/?probe=whole&sizes=2,5&per_size=2&study_ms=500&delay_ms=900"
    "&seed=7&feedback=end&palette=shapes&mode=custom"
)


def sentence_players(make_link):
    from game.sentence import routes
    from tests.sentence.classic import SENTENCES, attempt, start
    from tests.support.player import Player

    daily = routes.daily(date(2026, 12, 25)).sentences
    for name, path, options, sentences in [
        ("classic", "/", {}, SENTENCES),
        ("daily", "/", {"route": "daily", "study": "12"}, daily),
        ("own", make_link("fr"), {}, LISTS["fr"]),
        ("own, no punctuation", make_link("fr", ignore_punctuation="on"), {}, LISTS["fr"]),
        ("own, no spaces", make_link("ja", study="untimed"), {}, LISTS["ja"]),
        ("later", "/", {"way": "later"}, SENTENCES[:4]),
        ("own later", make_link("fr", way="later", wait="15"), {}, LISTS["fr"]),
    ]:

        def slip(index, sentences=sentences):
            return " ".join(sentences[index].split()[:-1] if index else sentences[0].split()[1:])

        if "later" in name:
            moves = [slip(0), "pause", "resume", "hide", *map(slip, range(1, len(sentences)))]
            moves += ["yes", "wait", *sentences]
        else:
            moves = [slip(0), "continue", sentences[0], "pause", "resume", "hide", slip(1)]
            moves += ["continue", *sentences[1:], "restart"]
        for count in range(len(moves) + 1):
            if moves[count - 1] in sentences[2:-1]:
                continue
            player = Player()
            start(player, path, **options)
            for move in moves[:count]:
                if move == "wait":
                    yield "wait"
                    player.open(player.page.action)
                elif move.isascii() and move.isalpha():
                    player.send(move, elapsed=1000)
                else:
                    attempt(player, move)
                assert player.page.status == 200
            is_daily_over = name == "daily" and player.page.phase == "ready"
            yield f"{name} {count}", player, SENTENCES if is_daily_over else sentences


def detection_players():
    from game.detection import setup, sharing
    from tests.detection.playing import GAME, ON_TIME, finish, play
    from tests.support.player import Player

    replay = f"{GAME}replay/?run={sharing.write(setup.parse('1.sprint.safe.42'))}"
    for name, path, event in [
        ("daily", GAME, "daily"),
        ("adaptive", f"{GAME}lab/run/?mode=adaptive", "start"),
        ("custom", CUSTOM, "start"),
        ("replay", replay, "start"),
    ]:
        for stop in ("trial", "paused", "resumed", "complete", "ready"):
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
            yield f"run {name} {stop}", player, []
    regular = Player()
    for mode, options in [("daily", {}), ("sprint", {}), ("benchmark", {"letter": "C"})]:
        play(regular, mode, palette="safe", zone="Asia/Tokyo", **options)
    yield "regular", regular, []


def record(folder, data, clock):
    from tests.released import interface
    from tests.released.going_on import finish
    from tests.support.player import Player
    from tests.support.server import ROOT

    links, players, frozen = {}, {}, {}

    def make_link(language, **options):
        pasted = "\n".join(LISTS[language])
        page = Player().submit("/routes/new/", sentences=pasted, language=language, **options)
        link = page.one("[data-share]")["href"].removeprefix("http://testserver")
        links[link] = LISTS[language]
        return link

    for made in sentence_players(make_link), detection_players():
        for each in made:
            if each == "wait":
                clock.shift(31)
                continue
            name, player, sentences = each
            players[name] = player
            frozen[name] = {
                "cookies": {key: kept.value for key, kept in player.client.cookies.items()},
                "moment": datetime.now(UTC).isoformat(),
                "page": player.page.html,
                "sentences": sentences,
            }
    regular = players["regular"]
    (folder / "backup.json").write_text(regular.fetch("/change-detection/lab/backup/").html)
    (folder / "history.csv").write_bytes(
        regular.fetch("/change-detection/history/csv/").html.encode()
    )
    replay = regular.page.one("[data-share]")["href"].removeprefix("http://testserver")
    with closing(sqlite3.connect(data / "db.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(folder / "db.sqlite3")])

    for name, player in players.items():
        # Only what the page would post is kept of it.
        page = player.page
        kept = page.all("form[data-phase], input[type=hidden], input[checked], progress, g")
        kept[0].clear()
        kept[0].extend(kept[1:])
        buttons = "<button value='start'>" if 'value="start"' in page.html else ""
        frozen[name]["page"] = str(kept[0]) + buttons
        player.page = type(page)(200, {}, frozen[name]["page"])
        clock.move_to(datetime.fromisoformat(frozen[name]["moment"]))
        if player.page.phase == "complete":
            player.open(player.page.action)
        frozen[name]["ends"] = {
            stat: value
            for stat, value in finish(player, clock, frozen[name]["sentences"]).items()
            if value is not None
        }
        frozen[name]["marked"] = [mark.text for mark in player.page.all(".recap mark")]

    files = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("game/**/*.py"))
    modules = interface.free_of_django(sorted(".".join(file.parts) for file in files))
    content = {
        "players": frozen,
        "links": {"routes": links, "replay": replay, "custom": CUSTOM},
        "interface": {
            "routes": list(interface.routes()),
            "commands": interface.commands(),
            "modules": {name: found for name in modules if (found := interface.public_names(name))},
        },
    }
    for name, value in content.items():
        lines = (f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in value.items())
        (folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main():
    folder = Path(sys.argv[1])
    folder.mkdir()
    with tempfile.TemporaryDirectory() as data, time_machine.travel(MOMENT, tick=False) as clock:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="sentencegame.settings",
            SENTENCEGAME_DATA_DIR=data,
            SECRET_KEY=SECRET_KEY,
        )
        django.setup()
        setup_test_environment()
        call_command("migrate", verbosity=0)
        record(folder, Path(data), clock)


if __name__ == "__main__":
    main()
