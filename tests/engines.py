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

LEFTS_OF_WORDS = """[...document.querySelectorAll("[data-edit]")].map(
  (word) => word.getBoundingClientRect().left)"""
IS_EACH_PRIME_ON_THE_RIGHT = """(() => {
  document.querySelectorAll("details").forEach((each) => (each.open = true));
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const found = [];
  const middle = (node, at) => {
    const range = document.createRange();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    const { left, right } = range.getBoundingClientRect();
    return (left + right) / 2;
  };
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const at = node.data.indexOf("d′");
    if (at < 0 || node.parentElement.id === "status") continue;
    found.push(middle(node, at + 1) > middle(node, at));
  }
  return found;
})()"""
# No driver can run a real input method, so this sends the events that one would. Safari sends the
# confirming Enter after the composition has ended, with key code 229. Returns the keys that the
# page took for its own.
COMPOSE = """(reading, written) => {
  const box = document.querySelector("textarea");
  const taken = [];
  const press = (key, options) => {
    const event = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
    for (const name in options) Object.defineProperty(event, name, { value: options[name] });
    if (!box.dispatchEvent(event)) taken.push(key);
  };
  box.dispatchEvent(new CompositionEvent("compositionstart", { bubbles: true }));
  box.value = reading;
  for (const key of [" ", "F2", "Escape", "Enter"]) press(key, { isComposing: true });
  box.value = written;
  box.dispatchEvent(new CompositionEvent("compositionend", { data: written, bubbles: true }));
  press("Enter", { keyCode: 229 });
  return taken;
}"""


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
        browser.open(f"{server.url}{room.first_task}wall/")
        browser.wait_for(".qr svg")


def open_list(browser, server, pasted, language):
    page = RemotePlayer(server.url).submit("/routes/new/", sentences=pasted, language=language)
    browser.open(page.one("a[data-share]")["href"])
    browser.type(ENTER)
    browser.wait_for("[data-sentence]")
    browser.type(" ")
    browser.wait_for("[data-phase=recall]")


def test_a_right_to_left_list_is_typed_and_marked_from_the_right(browser, tmp_path):
    with serve(tmp_path / "data") as server:
        open_list(browser, server, "ذهب الولد إلى المدرسة.", "ar")
        browser.type("ذهب إلى المدرسة" + ENTER)
        browser.wait_for("[data-edit=missing]")
        assert browser.text("[data-edit=missing] b") == "الولد"
        lefts = browser.evaluate(LEFTS_OF_WORDS)
        assert (len(lefts), lefts) == (4, sorted(lefts, reverse=True))
        time.sleep(0.7)
        browser.type(ENTER)
        browser.wait_for("[data-sentence]")
        browser.type(" ذهب الولد إلى المدرسة" + ENTER)
        browser.wait_for("[data-phase=complete]")
        assert browser.text("[data-stat=first-time]") == "3"


def test_keys_that_belong_to_an_input_method_do_not_play(browser, tmp_path):
    with serve(tmp_path / "data") as server:
        open_list(browser, server, "猫が好きです。", "ja")
        assert browser.evaluate(f"({COMPOSE})('ねこ', '猫')") == []
        assert browser.evaluate("document.getElementById('boss').hidden")
        browser.type("が好きです" + ENTER)
        browser.wait_for("[data-phase=complete]")
        assert browser.text("[data-stat=mismatches]") == "0"


def test_in_arabic_the_prime_follows_its_d(browser, tmp_path):
    design = "sizes=2&per_size=2&study_ms=50&delay_ms=100&probe=single&feedback=end"
    with serve(tmp_path / "data") as server:
        browser.open(f"{server.url}/change-detection/method/")
        browser.evaluate("(document.cookie = 'language=ar; path=/')")
        browser.open(f"{server.url}/change-detection/method/")
        browser.wait_for("html[dir=rtl]")
        assert browser.evaluate(IS_EACH_PRIME_ON_THE_RIGHT) == [True] * 3
        browser.open(f"{server.url}/change-detection/lab/run/?mode=custom&palette=classic&{design}")
        browser.type(ENTER)
        for moves in (1, 2):
            browser.wait_for(f'[data-moves="{moves}"] [data-display=probe]')
            browser.type("s")
        browser.wait_for("[data-phase=complete]")
        assert browser.evaluate(IS_EACH_PRIME_ON_THE_RIGHT) == [True] * 3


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
