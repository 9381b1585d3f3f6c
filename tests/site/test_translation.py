import re
import struct

import pytest

from game.sentence.reveal import WRONG_PHASE
from tests.detection.playing import GAME, begin, give, simulate
from tests.sentence.classic import attempt, start


@pytest.fixture
def german(settings, player):
    settings.LANGUAGES = [("en", "English"), ("de", "Deutsch")]
    settings.USE_THOUSAND_SEPARATOR = True
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    return player


def write_catalogue(path, original, translation):
    """A .mo file of one message, so that the test needs no gettext tools."""
    header = struct.pack("<7I", 0x950412DE, 0, 1, 28, 36, 0, 0)
    places = struct.pack("<4I", len(original), 44, len(translation), 45 + len(original))
    path.parent.mkdir(parents=True)
    path.write_bytes(header + places + f"{original}\0{translation}\0".encode("ascii"))


def test_a_rule_refuses_in_the_players_language(german, settings, tmp_path):
    write_catalogue(tmp_path / "de/LC_MESSAGES/django.mo", WRONG_PHASE, "Das passt hier nicht.")
    settings.LOCALE_PATHS = [tmp_path]
    start(german)
    assert german.send("continue").refusal == "Das passt hier nicht."
    assert "1.000" in attempt(german, "x" * 1001).refusal


def test_what_machines_read_is_the_same_in_german(german, clock):
    run = simulate("1.adaptive.classic.1234567")
    give(german, [run])
    start(german, study="12")
    german.send("pause", elapsed=1234.5)
    begin(german)

    def attributes(language):
        german.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
        paths = [
            "/",
            GAME,
            f"{GAME}lab/",
            f"{GAME}runs/{run.uid}/",
            f"{GAME}runs/{run.uid}/review/",
        ]
        html = "".join(german.open(path).html for path in paths)
        return re.findall(r'[\w-]+="[^"]*"', re.sub(r'token" value="[^"]*"', "", html))

    assert 'value="1235"' in attributes("de")
    assert attributes("de") == attributes("en")
    german.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    german.open()
    panel = german.send("resume").one("[data-panel=study]")
    assert (panel["data-seen"], panel["data-limit"]) == ("1234.5", "12000")
