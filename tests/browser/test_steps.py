"""Tiles and gaps with a thumb, with a keyboard, and without JavaScript."""

import pytest
from playwright.sync_api import expect

from game.lists import library
from tests.browser.tours.steps import LISTS, begin
from tests.browser.window import PHONE

# What Safari leaves of a phone's screen.
SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}, "reduced_motion": "reduce"}
PLACES = """() => [...document.querySelectorAll("[data-hint], [name=tile], [value=submit]")]
  .map((each) => each.getBoundingClientRect().toJSON())"""
ANSWERS = {
    "ar": (["أنا", "أحب", "القطط", "الصغيرة"], ["القطط", "الصغيرة"]),
    "ja": (["私は", "学校に", "行きます"], ["行きます"]),
}


def tile(window, text):
    return window.page.locator("[data-tile]").get_by_text(text, exact=True).first


def test_a_topic_with_one_thumb_never_jumps_scrolls_or_waits(open_window):
    window = open_window("/routes/new/?topic=fr-school", **SMALL_PHONE)
    window.click("Play")
    window.click("Start", then="recall")
    posts = []
    window.page.on("request", lambda sent: sent.method == "POST" and posts.append(sent.url))
    for sentence, hint, *_others in library.topics()["fr-school"].sentences:
        expect(window.page.locator("[data-hint]")).to_have_text(hint)
        places = window.page.evaluate(PLACES)
        assert all(each["top"] >= 0 and each["bottom"] <= 664 for each in places)
        window.button("Submit").tap()
        window.tick(700)
        window.page.locator("[data-tile]").first.tap()
        window.page.locator("[name=take_back]").tap()
        for chunk in (sentence[0].lower() + sentence[1:]).split(" | "):
            tile(window, chunk).tap()
            assert window.page.evaluate(PLACES) == places
        window.button("Submit").tap()
    window.expect_phase("complete")
    assert (window.stat("mismatches"), len(posts)) == ("0", 12)


def test_a_sentence_of_eighteen_words_fits_on_the_phone(open_window):
    window = open_window(**SMALL_PHONE)
    long = "Samedi dernier, je suis allé au cinéma avec mes amis et nous avons vu un très bon film."
    hint = "Last weekend I went to the cinema with my friends and we saw a very good film."
    begin(
        window,
        f"{long}\t{hint}\nElle est allée à la piscine.\tShe went to the pool.",
        "fr",
        "tiles",
    )
    places = window.page.evaluate(PLACES)
    assert all(each["top"] >= 0 and each["bottom"] <= 664 for each in places)
    for _tile in range(18):
        window.page.locator("[data-tile]").first.tap()
    assert window.page.evaluate(PLACES) == places
    expect(window.page.locator("[name=take_back]").last).to_be_in_viewport()


@pytest.mark.parametrize("is_scripted", [True, False], ids=["scripted", "unscripted"])
@pytest.mark.parametrize("language", ANSWERS)
def test_both_steps_by_keyboard(open_window, language, is_scripted):
    window = open_window(
        java_script_enabled=is_scripted, still_clock=False, reduced_motion="reduce"
    )
    tiles, words = ANSWERS[language]
    placed = window.page.locator("[name=take_back]")
    begin(window, LISTS[language], language, "tiles")
    for count, text in enumerate(tiles, 1):
        tile(window, text).press("Enter")
        expect(placed).to_have_count(count)
    is_from_right = placed.first.bounding_box()["x"] > placed.last.bounding_box()["x"]
    assert is_from_right == (language == "ar")
    placed.last.press("Space")
    expect(placed).to_have_count(len(tiles) - 1)
    tile(window, tiles[-1]).press("Enter")
    expect(placed).to_have_text(tiles)
    window.button("Submit").press("Enter")
    expect(window.page.locator(".right")).to_be_visible()

    begin(window, LISTS[language], language, "gaps")
    gaps = window.page.locator("[data-gap]")
    for place, word in enumerate(words):
        expect(gaps.nth(place)).to_be_focused()
        window.keys.insert_text(word)
        window.press("Enter" if is_scripted or word == words[-1] else "Tab")
    expect(window.page.locator(".right")).to_be_visible()


def test_the_focus_follows_a_tile_and_backspace_takes_one_back(window):
    begin(window, LISTS["ja"], "ja", "tiles")
    window.press("Tab")
    first = window.page.locator("[name=tile]").first
    window.press("Enter")
    expect(window.status).to_have_text(first.inner_text())
    expect(first).to_be_focused()
    window.press("Backspace")
    expect(window.page.locator("[name=take_back]")).to_have_count(0)
    window.press("Space")
    window.tick(700)
    window.press("Enter", then="feedback")


def test_an_accent_key_types_into_the_gap_that_had_the_caret(window):
    begin(window, "Mon frère préfère lire.\tMy brother prefers reading.", "fr", "gaps")
    gaps = window.page.locator("[data-gap]")
    gaps.last.fill("pr")
    window.button("é").press("Enter")
    assert [each.input_value() for each in gaps.all()] == ["", "pré"]


def test_a_lost_reply_keeps_the_tiles_and_counts_once(window):
    begin(window, LISTS["ja"], "ja", "tiles")
    tile(window, "私は").click()
    window.lose_reply("submit")
    window.click("Submit")
    expect(window.page.locator("[data-unsent]")).to_be_visible()
    window.click("Try again", then="feedback")
    assert window.stat("points") == "175"
