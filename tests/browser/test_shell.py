import string

import pytest
from playwright.sync_api import expect

from game.sentence import list_links
from game.sentence.events import Plan
from game.sentence.routes import Route
from tests.sentence.classic import FIRST, SENTENCES


@pytest.fixture
def recall(window):
    window.click("Start", then="study")
    with window.page.expect_response("**/"):
        window.click("Hide", then="recall")
    return window


def test_a_held_enter_makes_one_transition(recall):
    recall.box.fill("wrong")
    recall.keys.down("Enter")
    recall.expect_phase("feedback")
    submits = recall.watch_submits()
    for _ in range(5):
        recall.keys.down("Enter")
    assert submits() == []


def test_the_second_half_of_a_double_click_lands_on_nothing(recall):
    recall.box.fill("wrong")
    for name, phase, next_name in [
        ("Submit", "feedback", "Continue"),
        ("Continue", "study", "Hide"),
    ]:
        recall.click(name, then=phase)
        submits = recall.watch_submits()
        recall.button(next_name).hover()
        recall.page.mouse.down(click_count=2)
        recall.page.mouse.up(click_count=2)
        assert submits() == []
        recall.expect_phase(phase)


def test_a_double_click_on_a_slow_link_sends_one_post(recall):
    recall.box.fill("wrong")
    posts, release = recall.count_posts(), recall.hold("submit")
    recall.button("Submit").dblclick()
    release()
    recall.expect_phase("feedback")
    assert len(posts) == 1


@pytest.mark.parametrize("key", [{"isComposing": True}, {"keyCode": 229}, {"ctrlKey": True}])
def test_enter_in_a_composition_or_a_chord_submits_nothing(recall, key):
    recall.box.fill("wrong")
    submits = recall.watch_submits()
    recall.box.dispatch_event("keydown", {"key": "Enter"} | key)
    assert submits() == []
    recall.box.dispatch_event("keydown", {"key": "Enter"})
    recall.expect_phase("feedback")


def test_nothing_under_the_boss_screen_can_be_reached(recall):
    recall.box.fill("the hikers")
    where = recall.button("Submit").bounding_box()
    posts = recall.count_posts()
    recall.press("Escape")
    expect(recall.page).to_have_title("Operating budget.xlsx")
    expect(recall.page.locator("#stage")).to_be_hidden()
    recall.page.mouse.click(where["x"] + 5, where["y"] + 5)
    for key in ["Enter", "F2", "r", "y", "x", "Tab"]:
        recall.press(key)
    assert not recall.page.evaluate("!!document.activeElement.closest('#site')")
    recall.press("Escape")
    expect(recall.page).to_have_title("Sentence Memory Test · Memory Games")
    expect(recall.box).to_be_focused()
    expect(recall.box).to_have_value("the hikers")
    assert posts == []


def test_closing_the_boss_screen_does_not_resume(window):
    window.click("Start", then="study")
    window.click("Boss")
    window.click("Close", then="paused")
    expect(window.button("Resume")).to_be_focused()


def test_restart_pauses_and_no_typing_can_confirm_it(window):
    window.click("Start", then="study")
    window.keys.type("Every" + string.ascii_lowercase)
    window.expect_phase("paused")
    expect(window.button("Keep playing")).to_be_focused()
    window.press("Enter")
    expect(window.button("Resume")).to_be_focused()
    window.press("Delete")
    window.press("r", then="paused")
    window.press("Delete", then="ready")
    expect(window.button("Start")).to_be_focused()


def test_a_second_enter_does_not_hide_the_next_sentence_unread(recall):
    recall.box.fill(FIRST)
    recall.press("Enter", then="study")
    recall.press("Enter")
    expect(recall.sentence).to_have_text(SENTENCES[1])


def test_letters_do_nothing_in_the_box_and_act_anywhere_else(recall):
    recall.keys.type("ry")
    expect(recall.box).to_have_value("ry")
    for leave_the_box in (
        lambda: recall.page.mouse.click(5, 300),
        recall.page.get_by_role("link", name="Privacy").focus,
    ):
        expect(recall.page.get_by_role("dialog")).to_be_hidden()
        leave_the_box()
        recall.press("r")
        expect(recall.page.get_by_role("dialog")).to_be_visible()
        recall.press("Escape")
        expect(recall.box).to_be_focused()


def test_typing_goes_on_in_the_box_after_a_stray_click(recall):
    recall.keys.type("The hikers ")
    recall.page.mouse.click(5, 300)
    recall.keys.type("followed their")
    expect(recall.box).to_have_value("The hikers followed their")


def test_a_restart_that_fails_closes_its_question(recall):
    recall.intercept("restart", lambda route: route.abort())
    recall.click("Restart")
    recall.click("Restart now")
    expect(recall.page.get_by_role("dialog")).to_be_hidden()
    recall.click("Try again", then="ready")


def test_the_switch_turns_letter_keys_off_until_forget_me(window):
    window.page.get_by_label("Letter keys").uncheck()
    window.page.goto("/change-detection/")
    posts = window.count_posts()
    window.press("2")
    window.press("o")
    expect(window.page.locator("details[open], .letter:visible")).to_have_count(0)
    assert posts == []
    window.press("Enter", then="trial")

    link = list_links.write_link(Plan(Route("own", ("A private line.",))))
    window.page.goto(f"/routes/play/?route={link}")
    window.click("Start", then="study")
    window.page.goto("/forget/")
    window.click("Delete everything")
    expect(window.page.get_by_label("Letter keys")).to_be_checked()
    expect(window.page.locator("h1")).to_have_text("You are forgotten")
    window.page.wait_for_load_state()
    assert window.page.evaluate("JSON.stringify([localStorage, sessionStorage])") == "[{},{}]"


def test_a_second_enter_does_not_skip_feedback(recall):
    recall.box.fill("wrong")
    recall.press("Enter", then="feedback")
    submits = recall.watch_submits()
    recall.press("Enter")
    recall.tick(700)
    assert submits() == []
    recall.press("Enter", then="study")


@pytest.mark.parametrize("path", ["/change-detection/", "/change-detection/lab/"])
def test_enter_on_a_choice_starts_no_other_mode(open_window, path):
    window = open_window(path)
    window.page.click("summary")
    submits = window.watch_submits()
    window.page.get_by_label("C", exact=True).press("Enter")
    assert submits() == []


def test_copying_selects_its_text_as_safari_needs(open_window):
    window = open_window("/routes/new/")
    window.page.fill("textarea", "One line.")
    window.click("Make link")
    window.page.wait_for_selector("[data-share]")
    window.page.evaluate("addEventListener('copy', () => (window.copied = String(getSelection())))")
    window.click("Copy link")
    assert window.page.evaluate("copied") == window.page.get_attribute("[data-share]", "href")
    expect(window.button("Copied")).to_be_focused()


def test_the_status_element_is_never_swapped(window):
    status = window.status.element_handle()
    window.click("Start", then="study")
    assert status.evaluate("each => each.isConnected && each.textContent").startswith("Sentence 1")


@pytest.mark.parametrize(
    ("status", "message"), [(429, "too many requests"), (502, "could not"), (200, "could not")]
)
def test_a_proxys_page_is_never_swapped_in_and_the_move_can_be_retried(recall, status, message):
    recall.box.fill(FIRST)
    recall.intercept("submit", lambda route: route.fulfill(status=status, body="<h1>Proxy</h1>"))
    recall.click("Submit")
    expect(recall.page.get_by_role("alert")).to_contain_text(message)
    expect(recall.box).to_have_value(FIRST)
    recall.click("Try again")
    expect(recall.sentence).to_have_text(SENTENCES[1])


def test_lost_cookies_give_a_message_in_the_stage_and_a_way_on(recall):
    recall.box.fill("the hikers")
    recall.context.clear_cookies()
    recall.click("Submit")
    expect(recall.page.locator("#refusal")).to_contain_text("cookie")
    expect(recall.box).to_have_value("the hikers")
    recall.click("Submit", then="ready")
    expect(recall.page.locator("#refusal")).to_contain_text("You typed: the hikers")
    recall.click("Start", then="study")


def test_the_card_does_not_jump_between_phases(window):
    boxes = []
    for name, phase in [("Start", "study"), ("Hide", "recall"), ("I don't", "feedback")]:
        boxes.append(window.page.locator("form > .card").first.bounding_box())
        window.click(name, then=phase)
    assert boxes == [window.page.locator("form > .card").first.bounding_box()] * 3
