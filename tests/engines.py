"""Both games and a class in each browser engine, on the real clock, with the page really hidden.

This needs a display and the three browsers, so only `.ci/run` asks for it.
"""

import time

import pytest

from tests.classes.school import LINES, Class, type_lines
from tests.sentence.classic import SENTENCES
from tests.support import webdriver
from tests.support.player import RemotePlayer
from tests.support.server import serve, wait_until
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
    wait_until(lambda: browser.text("[role=status]") == "Copied")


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


def test_a_class_plays_and_its_board_follows(browser, tmp_path):
    with serve(tmp_path / "data") as server:
        room = Class(RemotePlayer(server.url))
        browser.open(f"{server.url}/join/{room.code}")
        browser.evaluate("document.querySelector('[name=name]').focus()")
        browser.type("Ann" + ENTER)
        browser.wait_for("[data-carry-on]")
        browser.type(ENTER)
        for line in LINES:
            browser.wait_for("[data-sentence]")
            browser.type(" ")
            browser.evaluate(f"(document.querySelector('textarea').value = {line!r})")
            browser.type(ENTER)
        browser.wait_for(".handed-in")
        browser.open(server.url + room.link)
        type_lines(room.join("Abe", RemotePlayer(server.url)), "le chat", "no")
        browser.wait_for("[data-stuck]")
        assert browser.text("[data-participant] bdi") == "Abe"
        assert browser.text("[data-stat=finished]") == "1"
        browser.open(f"{server.url}{room.address}wall/")
        browser.wait_for(".qr svg")


def test_a_daily_is_played_and_shared_in_arabic(browser, tmp_path):
    with serve(tmp_path / "data") as server:
        browser.open(f"{server.url}/daily/")
        browser.evaluate("document.querySelector('button[value=ar]').focus()")
        browser.type(ENTER)
        browser.wait_for("html[dir=rtl] [value=start]")
        browser.type(ENTER)
        for _ in range(8):
            browser.wait_for("[data-sentence]")
            browser.type(" " + browser.text("[data-sentence]") + ENTER)
        browser.wait_for("[data-share-text]")
        browser.type("c")
        copied = browser.evaluate("document.getElementById('status').dataset.copied")
        wait_until(lambda: browser.text("[role=status]") == copied)
