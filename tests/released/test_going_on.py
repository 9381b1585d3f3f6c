"""What players stored with each release still opens, and every open game goes on."""

import pytest

from tests.detection.playing import HISTORY, finish
from tests.detection.test_backup import restore
from tests.released import going_on
from tests.released.releases import RELEASES, each
from tests.sentence.classic import attempt, start
from tests.support.player import Page

pytestmark = pytest.mark.slow  # Each release's database is migrated by a real process.

EACH_RELEASE = pytest.mark.parametrize("release", RELEASES, ids=str)


def game_of(scene):
    return scene.rpartition(" ")[0]


def games(release):
    return sorted(set(map(game_of, release.players)) - {""})


def ends_today(release, name):
    """The first release took "Attends — nous" for one word. Today it is two, and both are kept."""
    ends = release.players[name]["ends"]
    if name.startswith("class "):
        return going_on.for_a_pupil(ends)
    if (release.name, game_of(name)) != ("049860c", "own later"):
        return ends
    return {stat: str(int(value[0]) + 1) + value[1:] for stat, value in ends.items()}


def goes_on_to_its_end(release, name, returning, clock):
    recorded = release.players[name]
    player = returning(recorded)
    was = player.page.phase
    page = going_on.reloaded(player).page
    covered = "paused" if was in ("study", "trial") else was
    assert (page.phase, page.refusal) == (covered, None), name
    ends = going_on.finish(player, clock, recorded["sentences"])
    expected = ends_today(release, name)
    assert {stat: ends.get(stat) for stat in expected} == expected, name
    assert going_on.marked_words(player.page) == recorded["marked"], name
    if "full summary" in recorded:
        full = recorded["full summary"]
        full = going_on.for_a_pupil(full) if name.startswith("class ") else full
        assert going_on.figures(player.send("back")) == full, name


def first_in_each_phase():
    """The earliest recording of a phase has the most upgrades to go through."""
    found = {}
    for release in RELEASES:
        for name, recorded in release.players.items():
            if game_of(name):
                found.setdefault(Page(200, {}, recorded["page"]).phase, (release, name))
    phases = "ready study paused hold recall feedback wait trial break complete"
    return [found[phase] for phase in phases.split()]


@pytest.mark.parametrize(("release", "name"), first_in_each_phase(), ids=str)
def test_a_game_in_each_phase_goes_on(release, name, returning, clock):
    goes_on_to_its_end(release, name, returning, clock)


@pytest.mark.parametrize(("release", "game"), each(games), ids=str)
def test_a_game_in_any_phase_ends_as_it_would_have(release, returning, clock, game):
    for name in release.players:
        if game_of(name) == game:
            goes_on_to_its_end(release, name, returning, clock)


@EACH_RELEASE
def test_options_and_bests_are_remembered(release, returning):
    player = returning(release.players["daily 15"])
    del player.client.cookies["sessionid"]
    assert player.open().fields["study"] == "12"
    start(player, "/daily/")
    for _ in range(3):
        attempt(player, "no")
        player.send("continue")
    while player.page.phase == "study":
        attempt(player, player.page.sentence)
    assert (player.page.stat("points"), player.page.stat("best")) == ("725", "750")
    fields = returning(release.players["regular"]).open("/change-detection/").fields
    assert (fields["palette"], fields["letter"]) == ("safe", "C")


@EACH_RELEASE
def test_a_history_is_whole_and_gives_the_same_files(release, returning):
    player = returning(release.players["regular"])
    page = player.open(HISTORY)
    assert [len(page.all("[data-run]")), len(page.all("[data-best]"))] == [3, 3]
    assert page.stat("streak") == "1"
    exported = player.fetch(HISTORY + "csv/").html
    assert exported.encode() == (release.folder / "history.csv").read_bytes()


@EACH_RELEASE
def test_a_backup_restores_to_the_same_trials_and_answers(release, player, clock):
    restore(player, (release.folder / "backup.json").read_bytes())
    exported = player.fetch(HISTORY + "csv/").html.replace('"restored"', '"played"')
    assert exported.encode() == (release.folder / "history.csv").read_bytes()


@EACH_RELEASE
def test_a_list_link_plays_its_sentences(release, player, clock):
    for link, sentences in release.links["routes"].items():
        start(player, link)
        assert player.page.sentence in (sentences[0], None)  # With less to go on, none is shown.
        ends = going_on.finish(player, clock, sentences)
        assert ends.get("mismatches") == "0" or "0 lost" in ends["fates"], link
        assert len(player.page.all(".recap li")) == len(sentences)


@pytest.mark.parametrize("release", [one for one in RELEASES if "lists" in one.links], ids=str)
def test_a_list_link_keeps_its_title_hints_and_options(release, player):
    for link, recorded in release.links["lists"].items():
        shown = going_on.list_in_maker(player.fetch(link.replace("/play/", "/new/")))
        assert shown == recorded


@EACH_RELEASE
@pytest.mark.parametrize(
    ("kind", "trials", "ending"), [("replay", 60, "benchmark.safe.3"), ("custom", 4, "end.7")]
)
def test_a_run_link_plays_its_setup(release, player, kind, trials, ending):
    player.open(release.links[kind])
    player.send("start")
    assert len(finish(player)) == trials
    assert player.page.one("[data-share]")["href"].endswith(ending)
