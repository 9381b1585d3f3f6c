"""A teacher's own material on a phone, with and without JavaScript."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import SCROLLS_SIDEWAYS
from tests.browser.window import PHONE

POEM = [
    f"{opening} {ending}"
    for opening in ("The wind came", "And then it went", "We watched it,", "Till night fell")
    for ending in (
        "down the hill,",
        "past the gate;",
        "over wheat—",
        "by the mill.",
        "far",
        "home!",
    )
]


@pytest.fixture(params=[True, False], ids=["scripted", "unscripted"])
def begin(request, open_window):
    def begin(pasted, language="Not named", ticks=()):
        options = PHONE | {"java_script_enabled": request.param, "still_clock": False}
        window = open_window("/routes/new/", **options)
        window.page.get_by_label("Sentences").fill(pasted)
        window.page.get_by_label("Language").select_option(language)
        window.page.locator("#more-options summary").press("Enter")
        for label in ticks:
            window.page.get_by_label(label, exact=True).check()
        window.click("Make link")
        window.page.click("a[data-share]")
        window.click("Start")
        return window

    return begin


def answer(window, text, then=None):
    window.box.fill(text)
    window.page.press("[value=submit]", "Enter")
    if then:
        window.expect_phase(then)


def test_a_french_spreadsheet_with_translations(begin):
    window = begin(
        "French\tEnglish\nOù est l’élève ?\tWhere is the pupil?\nÇa va.\tFine.", "French"
    )
    expect(window.page.locator("[data-hint]")).to_be_hidden()
    window.click("Hide", then="recall")
    expect(window.page.locator("[data-hint]")).to_have_text("Where is the pupil?")
    if window.is_scripted:
        window.keys.type("o est")
        for _ in range(4):
            window.press("ArrowLeft")
        window.button("ù").tap()
        expect(window.box).to_have_value("où est")
        expect(window.box).to_be_focused()
    else:
        expect(window.button("ù")).to_be_hidden()
    answer(window, "où est l'eleve", then="feedback")
    expect(window.page.locator("[data-edit=substitute] b")).to_have_text("l’élève ?")
    expect(window.page.locator("[data-edit=substitute] small")).to_have_text("accent")


@pytest.mark.slow
def test_a_poem_from_whole_lines_to_first_letters_to_memory(begin):
    window = begin("\n".join(POEM))
    for step in ("whole", "letters", "memory"):
        for number, line in enumerate(POEM, 1):
            if step == "whole":
                expect(window.sentence).to_have_text(line)
                window.page.press("[value=hide]", "Enter")
            else:
                window.page.wait_for_selector(f"progress[value='{number - 1}']")
                is_letters = step == "letters" or number == 1
                cue = f"{line[0]} {line.split()[1][0]} " if is_letters else POEM[number - 2]
                expect(window.page.locator("[data-cue]")).to_contain_text(cue)
            answer(window, line)
        window.expect_phase("complete")
        assert window.stat("points") == "2400"
        if step != "memory":
            window.click("Next step")
    window.page.emulate_media(media="print")
    expect(window.page.get_by_text("Name:")).to_be_visible()


@pytest.mark.parametrize(
    ("language", "sentence", "typed", "wrong"),
    [
        ("Japanese", "私は毎朝七時に起きます。", "私は毎朝八時に起きます", "七"),
        ("Arabic", "ذَهَبَ الوَلَدُ إِلَى المَدْرَسَةِ.", "ذهب الوالد الى المدرسة", "الوَلَدُ"),
    ],
)
def test_one_slip_is_one_fault_in_reading_order(begin, language, sentence, typed, wrong):
    window = begin(sentence, language)
    window.click("Hide", then="recall")
    answer(window, typed, then="feedback")
    expect(window.page.locator("[data-edit]:not([data-edit=match]) b")).to_have_text([wrong])
    first, second = (each.bounding_box() for each in window.page.locator("[data-edit]").all()[:2])
    assert (first["x"] > second["x"]) == (language == "Arabic")
    assert not window.page.evaluate(SCROLLS_SIDEWAYS)


@pytest.mark.slow
def test_a_hold_keeps_the_box_shut_through_a_reload(begin):
    window = begin("One short line.", ticks=["5 s"])
    window.click("Hide", then="hold")
    window.page.wait_for_timeout(2000)
    window.page.reload()
    window.expect_phase("hold")
    expect(window.box).to_be_hidden()
    assert "short line" not in window.page.content()
    window.expect_phase("recall")
    answer(window, "one short line", then="complete")


def test_an_edited_list_is_previewed_again_before_it_can_be_passed_on(open_window):
    window = open_window("/routes/new/")
    box = window.page.get_by_label("Sentences")
    box.fill("Unit 4\nThe dog barks.\nShe is tall.")
    window.click("Make link")
    expect(window.page.locator("[data-line]")).to_have_count(3)
    window.page.wait_for_load_state()
    box.fill("The dog barks.\nShe is tall.")
    expect(window.button("Open for a class")).to_be_hidden()
    expect(window.page.locator("a[data-share]")).to_be_hidden()
    window.click("Update the preview")
    expect(window.page.locator("[data-line]")).to_have_count(2)
    window.click("Open for a class")
    expect(window.page.locator(".board-head")).to_contain_text("2 sentences")


def test_choosing_a_language_keeps_what_was_pasted(open_window):
    window = open_window("/routes/new/")
    window.page.get_by_label("Sentences").fill("The dog barks.")
    window.click("Deutsch")
    expect(window.page.locator("html")).to_have_attribute("lang", "de")
    expect(window.page.locator("#sentences")).to_have_value("The dog barks.")


def test_a_cue_is_on_screen_however_far_the_options_were_scrolled(open_window):
    window = open_window("/", viewport={"width": 320, "height": 568})
    window.page.click("summary")
    window.page.get_by_label("First letters").check()
    window.button("Start").evaluate("(start) => scrollBy(0, start.getBoundingClientRect().y - 210)")
    window.click("Start", then="recall")
    expect(window.page.locator("[data-cue]")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("is_scripted", [True, False])
def test_a_tick_hides_the_stale_link_and_goes_with_any_button(open_window, is_scripted):
    window = open_window("/routes/new/", **PHONE, java_script_enabled=is_scripted)
    window.page.get_by_label("Sentences").fill("I.\nThe dog barks.\nShe is tall.\nII.\nWe sing.")
    window.click("Make link")
    window.page.wait_for_load_state()
    expect(window.page.locator("a[data-share]")).to_be_visible()
    window.page.get_by_label("She is tall.").uncheck()
    expect(window.page.locator("a[data-share]")).to_be_hidden()
    window.click("Open for a class")
    expect(window.page.locator(".board-head")).to_contain_text("2 sentences")


def test_enter_in_a_field_only_updates_the_preview(open_window):
    window = open_window("/routes/new/?for=class", java_script_enabled=False)
    window.page.get_by_label("Sentences").fill("The dog barks.")
    window.click("To set for a class")
    window.page.wait_for_selector("[data-line]")
    window.page.get_by_label("Title").fill("Week 3")
    window.page.get_by_label("Title").press("Enter")
    expect(window.page.locator("h3")).to_have_text("Week 3")
    expect(window.button("Open for a class")).to_have_class("primary")
