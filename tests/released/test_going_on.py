"""What each release stored, and what it offered to programs, still works.

Each folder here was written by record.py in a checkout of that commit. Never edit one.
"""

import json
import shutil
from datetime import datetime
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest
from django.core.management import call_command

from tests.detection.playing import HISTORY, finish
from tests.detection.test_backup import restore
from tests.released import going_on, interface
from tests.released.record import SECRET_KEY
from tests.sentence.classic import attempt, start
from tests.support.player import Page, Player
from tests.support.server import manage

RELEASE = Path(__file__).parent / "049860c"
PLAYERS, LINKS, INTERFACE = (
    json.loads((RELEASE / f"{name}.json").read_text(encoding="utf-8"))
    for name in ("players", "links", "interface")
)
GAMES = sorted({name.rpartition(" ")[0] for name in PLAYERS} - {""})


@pytest.fixture(scope="module")
def migrated(tmp_path_factory):
    """The released database after `migrate`, in a form that either kind of database can load."""
    folder = tmp_path_factory.mktemp("released")
    shutil.copy(RELEASE / "db.sqlite3", folder)
    for command in (["migrate"], ["dumpdata", "--output", str(folder / "rows.json")]):
        assert manage(folder, *command).returncode == 0
    return folder / "rows.json"


@pytest.fixture
def returning(db, migrated, settings, clock):
    """Gives a released browser, with its cookies and its open page."""
    settings.SECRET_KEY = SECRET_KEY
    call_command("loaddata", migrated, verbosity=0)

    def returning(name):
        player, frozen = Player(), PLAYERS[name]
        clock.move_to(datetime.fromisoformat(frozen["moment"]), tick=False)
        player.client.cookies.load(frozen["cookies"])
        player.page = Page(200, {}, frozen["page"])
        return player

    return returning


def test_the_fixtures_hold_every_phase_of_both_games():
    phases = {Page(200, {}, each["page"]).phase for each in PLAYERS.values()}
    assert phases == {"ready", "study", "paused", "recall", "feedback", "wait", "trial", "complete"}


@pytest.mark.parametrize("reloads", [False, True], ids=["open page", "reloaded"])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_any_phase_ends_as_it_would_have(returning, clock, game, reloads):
    for name in (name for name in PLAYERS if name.rpartition(" ")[0] == game):
        player, frozen = returning(name), PLAYERS[name]
        was = player.page.phase
        if reloads or was == "complete":
            page = player.open(player.page.action)
            covered = "paused" if was in ("study", "trial") else was
            assert (page.phase, page.refusal) == (covered, None), name
        ends = going_on.finish(player, clock, frozen["sentences"])
        assert {stat: ends[stat] for stat in frozen["ends"]} == frozen["ends"], name
        assert [mark.text for mark in player.page.all(".recap mark")] == frozen["marked"], name


def test_options_and_bests_are_remembered(returning):
    player = returning("daily 15")
    del player.client.cookies["sessionid"]
    assert player.open().fields["study"] == "12"
    player.send("start", route="daily")
    for _ in range(3):
        attempt(player, "no")
        player.send("continue")
    while player.page.phase == "study":
        attempt(player, player.page.sentence)
    assert (player.page.stat("points"), player.page.stat("best")) == ("725", "750")
    fields = returning("regular").open("/change-detection/").fields
    assert (fields["palette"], fields["letter"]) == ("safe", "C")


def test_a_history_is_whole_and_gives_the_same_files(returning):
    player = returning("regular")
    page = player.open(HISTORY)
    assert [len(page.all("[data-run]")), len(page.all("[data-best]"))] == [3, 3]
    assert page.stat("streak") == "1"
    assert player.fetch(HISTORY + "csv/").html.encode() == (RELEASE / "history.csv").read_bytes()


def test_a_backup_restores_to_the_same_trials_and_answers(player, clock):
    restore(player, (RELEASE / "backup.json").read_bytes())
    exported = player.fetch(HISTORY + "csv/").html.replace('"restored"', '"played"')
    assert exported.encode() == (RELEASE / "history.csv").read_bytes()


@pytest.mark.parametrize(("link", "sentences"), LINKS["routes"].items(), ids=range(4))
def test_a_route_link_plays_its_sentences(player, link, sentences):
    start(player, link)
    for sentence in sentences:
        assert player.page.sentence == sentence
        attempt(player, sentence)
    assert player.page.phase in ("complete", "wait")


@pytest.mark.parametrize(
    ("kind", "trials", "ending"), [("replay", 60, "benchmark.safe.3"), ("custom", 4, "end.7")]
)
def test_a_run_link_plays_its_setup(player, kind, trials, ending):
    player.open(LINKS[kind])
    player.send("start")
    assert len(finish(player)) == trials
    assert player.page.one("[data-share]")["href"].endswith(ending)


def test_every_route_command_and_flag_is_still_there():
    assert set(INTERFACE["routes"]) <= set(interface.routes())
    for name, flags in INTERFACE["commands"].items():
        assert set(flags) <= set(interface.commands()[name])


def test_modules_without_django_still_need_none():
    assert interface.free_of_django(INTERFACE["modules"]) == list(INTERFACE["modules"])


@pytest.mark.parametrize("module", INTERFACE["modules"])
def test_functions_and_classes_have_only_gained_arguments_with_defaults(module):
    for name, before in INTERFACE["modules"][module].items():
        now = interface.arguments(reduce(getattr, name.split("."), import_module(module)))
        assert now[: len(before)] == before, name
        assert all(added.endswith("=") for added in now[len(before) :]), name
