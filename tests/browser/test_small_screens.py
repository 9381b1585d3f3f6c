"""Taps, banners and marks on a phone, and what a page keeps through Back or a new language."""

import pytest
from playwright.sync_api import expect

from tests.browser.window import PHONE
from tests.sentence.classic import FIRST

GAME = "/change-detection/"


def make_link(window, pasted, ticks=()):
    window.page.get_by_label("Sentences").fill(pasted)
    window.page.locator("#more-options summary").press("Enter")
    for label in ticks:
        window.page.get_by_label(label, exact=True).check()
    window.click("Make link")
    window.page.wait_for_selector("a[data-share]")


def answer(window, text, then):
    window.click("Hide")
    window.box.fill(text)
    window.click("Submit", then)


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.slow
def test_a_tap_meant_for_the_last_sum_forfeits_nothing(open_window):
    window = open_window("/routes/new/", **PHONE)
    make_link(window, "Nous étions déjà à la forêt.", ["Now and later", "15 s"])
    window.page.click("a[data-share]")
    window.click("Start")
    answer(window, "Nous", "wait")
    no = window.button("No").bounding_box()
    window.page.wait_for_timeout(15_000)  # The server's clock is the real one.
    window.tick(15_000)
    window.expect_phase("recall")
    # Wherever this font puts the button, it is now under the finger.
    window.button("I don't remember").evaluate(
        "(button, at) => Object.assign(button.style, at)",
        {"position": "fixed", "left": f"{no['x']}px", "top": f"{no['y']}px", "height": "58px"},
    )
    submits = window.watch_submits()
    window.page.touchscreen.tap(*middle(no))
    assert submits() == []
    window.tick(700)
    window.page.touchscreen.tap(*middle(no))
    window.expect_phase("complete")


def test_a_page_that_was_left_for_ten_minutes_asks_for_a_fresh_look(window):
    window.click("Start")
    window.click("Hide")
    with window.page.expect_request("**/?resume") as asked:
        window.page.clock.fast_forward(601_000)
    assert asked.value.method == "GET"


def test_an_extra_letter_is_highlighted(window):
    window.click("Start")
    answer(window, FIRST.replace("guide", "guides"), "feedback")
    expect(window.page.locator(".fault s mark")).to_have_css(
        "background-color", "rgb(255, 210, 77)"
    )


def test_feedback_opens_on_its_marks_on_a_phone_held_sideways(open_window):
    window = open_window(**PHONE | {"viewport": {"width": 844, "height": 340}})
    window.click("Start")
    answer(window, "one two three four five six seven eight nine ten eleven twelve", "feedback")
    expect(window.page.locator("[data-edit]").first).to_be_in_viewport(ratio=1)


def test_the_network_banner_leaves_the_boss_button_free_and_warns_against_a_reload(open_window):
    window = open_window(**PHONE)
    window.click("Start")
    window.intercept("submit", lambda route: route.abort())
    answer(window, "The hikers", "recall")
    expect(window.page.locator("#trouble")).to_contain_text("Do not reload", use_inner_text=True)
    window.click("Boss")
    expect(window.page.locator("#boss")).to_be_visible()


@pytest.mark.parametrize("height", [844, 664])  # With and without the browser's own bars.
def test_the_network_banner_is_in_view_and_covers_neither_the_box_nor_what_is_above_it(
    open_window, height
):
    window = open_window(**PHONE | {"viewport": {"width": 390, "height": height}})
    window.click("Start")
    window.intercept("submit", lambda route: route.abort())
    answer(window, "The hikers", "recall")
    banner = window.page.locator("#trouble")
    expect(banner).to_be_in_viewport(ratio=1)
    expect(window.page.locator("label.cue")).to_be_in_viewport(ratio=1)
    box = window.box.bounding_box()
    assert banner.bounding_box()["y"] >= box["y"] + box["height"]


def test_key_hints_are_shown_only_where_their_keys_work(open_window):
    expect(open_window(GAME, **PHONE).page.get_by_text("Keys:")).to_be_hidden()
    page = open_window(GAME).page
    expect(page.get_by_text("Keys:")).to_be_visible()
    page.get_by_label("Letter keys").uncheck()
    expect(page.get_by_text("Keys:")).to_be_hidden()


def test_enter_starts_after_a_palette_is_chosen_with_the_arrow_keys(open_window):
    window = open_window(GAME)
    window.press("o")
    window.page.get_by_label("Classic colours").focus()
    window.press("ArrowDown")
    posts = window.count_posts()
    window.press("Enter", "trial")
    assert {"palette=safe", "event=practice"} <= set(posts[0].split("&"))


def test_a_class_is_opened_in_the_palette_that_was_just_chosen(open_window):
    window = open_window(f"{GAME}lab/run/?mode=single")
    window.press("o")
    window.page.get_by_label("Shapes").check()
    window.click("Open for a class")
    expect(window.page.locator("main")).to_contain_text("· Shapes ·")


@pytest.mark.slow
@pytest.mark.parametrize("choice", ["12 s", "First letters", "Now and later"])
def test_the_best_is_hidden_for_options_that_it_was_not_set_with(window, choice):
    window.click("Start")
    for _ in range(8):
        expect(window.sentence).to_be_visible()
        sentence = window.sentence.inner_text()
        window.press("Space")
        window.box.fill(sentence)
        window.press("Enter")
    window.expect_phase("complete")  # The round has a Restart of its own, which only asks.
    window.click("Restart", "ready")
    best = window.page.locator("[data-stat=best]")
    expect(best).to_be_visible()
    window.press("o")
    window.page.get_by_label(choice, exact=True).check()
    expect(best).to_be_hidden()


def test_a_change_of_language_keeps_chosen_options_and_a_half_typed_answer(window):
    window.press("o")
    window.page.get_by_label("12 s").check()
    window.click("Français")
    expect(window.page.locator("html")).to_have_attribute("lang", "fr")
    expect(window.page.locator("[name=study][value='12']")).to_be_checked()
    expect(window.page.locator("[data-if='study=12']")).to_be_visible()
    window.press("Enter", "study")
    window.press("Space", "recall")
    window.box.fill("The hikers fol")
    window.click("English")
    expect(window.page.locator("html")).to_have_attribute("lang", "en")
    expect(window.box).to_have_value("The hikers fol")
    assert window.page.evaluate("history.state") is None


def test_after_back_a_corrected_list_is_never_beside_the_old_link(open_window):
    window = open_window("/routes/new/", still_clock=False)
    make_link(window, "The cat sleps.")
    window.page.get_by_label("Sentences").fill("The cat sleeps.")
    window.click("Make link")
    expect(window.page.locator("[data-line]")).to_have_text("The cat sleeps.")
    window.page.go_back()
    expect(window.page.locator("[data-line]")).to_have_text("The cat sleps.")
    expect(window.page.get_by_label("Sentences")).to_have_value("The cat sleeps.")
    expect(window.page.locator("a[data-share]")).to_be_hidden()
