"""Learning by heart, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.window import PHONE
from tests.texts.learner import LINES

COUPLET = LINES[12:]
PASTED = "\n".join(COUPLET)


def learn(window, sentences=PASTED, title="A couplet"):
    window.page.goto("/routes/new/")
    window.page.fill("[name=sentences]", sentences)
    window.page.fill("[name=title]", title)
    window.click("To learn by heart")
    window.click("Learn by heart", then="ready")


def answer(window, attempt, then):
    token = window.page.locator("[name=token]")
    before = token.input_value()
    window.box.fill(attempt)
    window.click("Submit")
    expect(token).not_to_have_value(before)
    window.expect_phase(then)


def climb_to_memory(window):
    learn(window)
    window.click("Start", then="study")
    for line, then in zip(COUPLET, ["study", "recall"], strict=True):
        window.click("Hide", then="recall" if not window.is_scripted else None)
        answer(window, line, then)
    for line in COUPLET:
        answer(window, line, "recall")


@pytest.mark.parametrize("is_scripted", [True, False])
def test_a_couplet_is_learned_by_typing_initials_and_show_me(open_window, is_scripted):
    window = open_window(still_clock=False, java_script_enabled=is_scripted, **PHONE)
    climb_to_memory(window)
    answer(window, "slamcboecs", "recall")
    expect(window.page.locator("[data-cue]")).to_have_text(COUPLET[0])
    window.click("Show me", then="feedback")
    expect(window.sentence).to_have_text(COUPLET[1])
    window.click("Yes, I had it", then="complete")
    assert window.stat("lines") == "2"
    window.page.goto("/texts/")
    assert (window.stat("learning"), window.stat("due")) == ("2", "0")


def test_try_again_after_a_lost_reply_answers_once(open_window):
    window = open_window(still_clock=False)
    climb_to_memory(window)
    window.lose_reply("submit")
    window.box.fill(COUPLET[0])
    window.click("Submit")
    window.click("Try again")
    expect(window.page.locator("[data-asks]")).to_have_attribute("data-asks", "2")
    answer(window, COUPLET[1], "complete")
    assert "another try" not in window.page.inner_text("#stage")


@pytest.mark.parametrize("is_scripted", [True, False])
def test_in_a_recital_enter_makes_a_new_line(open_window, is_scripted):
    window = open_window(still_clock=False, java_script_enabled=is_scripted, **PHONE)
    learn(window, "Il pleut.\nIl gèle.")
    window.page.goto("/texts/")
    window.page.click("[data-text] a")
    window.page.get_by_role("link", name="Recite").click()
    window.box.press_sequentially("il pleut\nil g")
    window.click("è") if is_scripted else window.keys.type("è")
    window.keys.type("le")
    window.click("Submit")
    expect(window.page.locator("[data-recited=right]")).to_have_count(2)
