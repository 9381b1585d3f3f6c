"""Freezes a release. In its checkout, with these tests: python -m tests.released.record FOLDER

Most imports wait inside functions, for they need Django to be set up first.
"""

import json
import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from io import StringIO
from itertools import chain
from pathlib import Path

import django
import time_machine
from django.core.management import call_command
from django.test.utils import setup_test_environment

MOMENT = datetime(2026, 12, 25, 10, tzinfo=UTC)
SECRET_KEY = "signs only the frozen fixtures"
SITE = "http://testserver"


def record(folder, data, clock):
    from tests.released.scenes import classes, runs, sentences, term

    mid_term = term.MidTerm(clock, browser_of)
    maker, school = sentences.Maker(), classes.School(clock)
    scenes, players = {}, {}
    for scene in chain(sentences.scenes(maker, clock), runs.scenes(), school.scenes()):
        scenes[scene.name], players[scene.name] = scene, frozen_player(scene)

    regular = scenes["regular"].player
    save(folder / "backup.json", regular.fetch("/change-detection/lab/backup/"))
    save(folder / "history.csv", regular.fetch("/change-detection/history/csv/"))
    links = {
        "routes": maker.links,
        "lists": {link: in_maker(link) for link in maker.links},
        "replay": regular.page.one("[data-share]")["href"].removeprefix(SITE),
        "custom": runs.CUSTOM,
    }
    rooms = {kind: frozen_class(school, kind, folder) for kind in school.classes}
    with closing(sqlite3.connect(data / "db.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(folder / "db.sqlite3")])
    call_command("backup", folder / "operator.sqlite3", stdout=StringIO())

    # All is stored by now. What follows notes how the release itself would have gone on.
    for name, scene in scenes.items():
        players[name] |= ending(scene, players[name], clock)
    for kind, room in school.classes.items():
        save(folder / f"class-{kind}-at-end.csv", room.teacher.fetch(rooms[kind]["summary"]))

    content = {"players": players, "links": links, "classes": rooms, "term": mid_term.ended()}
    for name, value in content.items():
        lines = (f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in value.items())
        (folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def save(file, download):
    assert download.status == 200
    file.write_bytes(download.html.encode())


def browser_of(player):
    cookies = {name: cookie.value for name, cookie in player.client.cookies.items()}
    return {"cookies": cookies, "moment": datetime.now(UTC).isoformat()}


def frozen_player(scene):
    """Of the open page, only what it would post is kept, and the squares that it shows."""
    page = scene.player.page
    form = page.one("form[data-phase]")
    parts = form.select("input[type=hidden], input[checked], progress, g")
    form.clear()
    form.extend(parts)
    buttons = "<button value='start'>" if 'value="start"' in page.html else ""
    return browser_of(scene.player) | {"page": str(form) + buttons, "sentences": scene.sentences}


def ending(scene, frozen, clock):
    from tests.released import going_on
    from tests.support.player import Page

    player = scene.player
    player.page = Page(200, {}, frozen["page"])
    clock.move_to(datetime.fromisoformat(frozen["moment"]))
    if player.page.phase == "complete":
        player.reload()
    ends = going_on.finish(player, clock, scene.sentences)
    found = {"ends": ends, "marked": going_on.marked_words(player.page)}
    if player.page.one("[value=back]"):
        found["full summary"] = going_on.figures(player.send("back"))
    return found


def in_maker(link):
    from tests.released import going_on
    from tests.support.player import Player

    return going_on.list_in_maker(Player().fetch(link.replace("/play/", "/new/")))


def frozen_class(school, kind, folder):
    room = school.classes[kind]
    board, files = room.board(), {}
    for link in board.all("#files a"):
        name = link["href"].split("/")[-2] + ("-semicolons" if "?" in link["href"] else "")
        files[link["href"]] = f"class-{kind}-{name}.csv"
        save(folder / files[link["href"]], room.teacher.fetch(link["href"]))
    return browser_of(room.teacher) | {
        "code": room.code,
        "title": board.text_of("h1"),
        "board": room.first_task,
        "wall": f"{room.first_task}wall/",
        "teacher's link": room.link,
        "names": list(room.people()),
        "finished": board.stat("finished"),
        "pupils": school.pupils[kind],
        "files": files,
        "summary": board.one("a[data-csv=summary]")["href"],
    }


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
