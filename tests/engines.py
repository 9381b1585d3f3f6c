"""Both games in each browser engine, on the real clock, paused by really hiding the page.

This needs a display and the three browsers, so only `.ci/run` asks for it.
"""

import time

import pytest

from tests.sentence.classic import SENTENCES
from tests.support import webdriver
from tests.support.server import serve
from tests.support.webdriver import ENTER, ESCAPE

HAS_CHANGED = """![...document.querySelectorAll("[data-array] rect")].some(
  (square) => square.isEqualNode(document.querySelector("[data-probe] rect")))"""


@pytest.fixture(params=["firefox", "webkit", "chromium"])
def browser(request, tmp_path):
    with getattr(webdriver, request.param)(tmp_path) as driver:
        yield driver


def play_sentences(browser):
    browser.type(ENTER)
    browser.wait_for("[data-sentence]")
    browser.look_away(7)
    browser.wait_for("[data-phase=paused]")
    browser.type(ENTER)
    browser.wait_for("[data-sentence]")
    browser.wait_for("[data-phase=recall]")
    browser.type("the hiker followed" + ENTER)
    browser.wait_for("[data-edit=substitute]")
    browser.type("r")
    browser.wait_for("#restart")
    browser.type(ENTER + ESCAPE)
    browser.wait_for("#boss")
    browser.type(ESCAPE)
    time.sleep(0.7)  # A quicker Enter would pass for a double press.
    browser.type(ENTER)
    for sentence in SENTENCES:
        browser.wait_for("[data-sentence]")
        assert browser.text("[data-sentence]") == sentence
        browser.type(" " + sentence.lower() + ENTER)
    browser.wait_for("[data-phase=complete]")
    assert browser.text("[data-stat=points]") == "775"
    browser.type("c")
    assert browser.text("[role=status]") == "Copied"


def play_squares(browser):
    browser.evaluate("document.querySelector('[value=sprint]').focus()")
    browser.type(ENTER)
    browser.wait_for("[data-phase=trial]")
    browser.look_away(0.5)
    browser.wait_for("[data-phase=paused]")
    browser.type(ENTER)
    for _ in range(12):
        browser.wait_for("[data-display=probe]")
        browser.type("d" if browser.evaluate(HAS_CHANGED) else "s")
    browser.wait_for("[data-phase=complete]")
    assert browser.text("[data-stat=accuracy]") == "100%"
    assert "Paused: trial 1." in browser.text(".card .notice")


def test_both_games_play_to_their_results(browser, tmp_path):
    with serve(tmp_path / "data") as server:
        browser.open(server.url)
        play_sentences(browser)
        browser.open(f"{server.url}/change-detection/")
        play_squares(browser)
