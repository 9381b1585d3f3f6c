"""Sitting an experiment."""

from playwright.sync_api import expect

from tests.browser.squares import play
from tests.browser.window import PHONE

WORDS = "/experiments/try/?experiment=scrambled"
SQUARES = "/experiments/try/?experiment=setups&" + "&".join(
    f"{name}=1.custom.classic.4.8.single.{ms}.900.end.0" for name, ms in [("a", 500), ("b", 100)]
)


def recall_all(window, items):
    """Types each item as it was shown."""
    token = window.page.locator("[name=token]")
    for _item in range(items):
        shown = window.sentence.inner_text()
        window.click("Hide", then="recall")
        before = token.input_value()
        window.box.fill(shown)
        window.click("Submit")
        expect(token).not_to_have_value(before)


def test_an_item_is_on_screen_for_four_seconds(open_window):
    window = open_window(WORDS)
    window.click("Start", then="study")
    assert 3980 <= window.ms_until_gone("[data-sentence]") <= 4040
    window.expect_phase("recall")


def test_a_tap_that_was_meant_for_hide_does_not_submit_a_blank(open_window):
    window = open_window(WORDS, **PHONE)
    window.click("Start", then="study")
    submits, hide = window.watch_submits(), window.button("Hide").bounding_box()
    window.tick(4100)
    window.expect_phase("recall")
    submit = window.button("Submit").bounding_box()
    spot = submit["x"] + submit["width"] / 2, max(submit["y"], hide["y"]) + 4
    for typed in ("", "", "  "):
        window.box.fill(typed)
        window.page.touchscreen.tap(*spot)
        window.press("Enter")
        window.tick(700)
    assert submits() == []
    expect(window.box).to_be_focused()
    window.click("I don't remember", then="study")


def test_an_item_whose_reply_was_lost_gets_its_whole_look_after_a_reload(open_window):
    window = open_window(WORDS)
    window.click("Start", then="study")
    window.click("Hide", then="recall")
    window.box.fill("the")
    window.lose_reply("submit")
    window.click("Submit")
    window.page.wait_for_selector("#trouble")
    window.page.reload()
    window.click("Resume", then="study")
    assert 3980 <= window.ms_until_gone("[data-sentence]") <= 4040


def test_words_are_tried_from_the_list_of_experiments_without_javascript(open_window):
    window = open_window("/experiments/", still_clock=False, java_script_enabled=False)
    window.click("Try it", then="ready")
    window.click("Start", then="study")
    for items in (2, 8):
        recall_all(window, items)
        window.click("Continue", then="study")
    recall_all(window, 8)
    assert (window.stat("a"), window.stat("b")) == ("100%", "100%")


def test_squares_are_played_in_two_parts(open_window):
    window = open_window(SQUARES)
    window.click("Start", then="trial")
    for trials in (4, 8):
        play(window, trials)
        window.expect_phase("break")
        window.tick(700)
        window.press("Enter", then="trial")
    play(window, 8)
    window.expect_phase("complete")
    assert (window.stat("a"), window.stat("b")) == ("100%", "100%")
