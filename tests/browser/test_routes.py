import re

import pytest
from playwright.sync_api import expect

from tests.browser.window import Window
from tests.sentence.classic import SENTENCES
from tests.support.server import serve


@pytest.mark.slow
def test_a_pasted_list_becomes_a_link_that_another_site_plays(open_window, server, tmp_path):
    maker = open_window("/routes/new/", permissions=["clipboard-read"])
    maker.page.get_by_label("Sentences").fill("1.\tJ’aime le thé !\r\n\r\n2.\t<b>Où</b> es-tu ?")
    maker.page.get_by_label("Language").select_option("French")
    maker.click("Make link")
    maker.click("Copy link")
    link = maker.page.evaluate("navigator.clipboard.readText()")
    assert link == maker.page.locator("a[data-share]").get_attribute("href")

    with serve(tmp_path) as other_site:
        pupil = open_window(link.replace(server.url, other_site.url))
        pupil.click("Start")
        for shown, typed in [("J’aime le thé !", "j'aime le thé"), ("<b>Où</b> es-tu ?",) * 2]:
            expect(pupil.sentence).to_have_text(shown)
            pupil.click("Hide")
            pupil.box.fill(typed)
            pupil.click("Submit")
        pupil.expect_phase("complete")
        assert pupil.stat("completed") == "2"
        pupil.press("r")
        expect(pupil.page.get_by_role("dialog")).to_contain_text("the only copy")
        pupil.press("Delete", then="ready")


@pytest.mark.parametrize("scripted", [True, False])
def test_back_after_trying_a_new_link_finds_the_list(browser, server, scripted):
    # Not `open_window`, whose interception turns the browser's cache off.
    with browser.new_context(base_url=server.url, java_script_enabled=scripted) as context:
        maker = Window(context, "/routes/new/")
        maker.page.get_by_label("Sentences").fill("One line.")
        maker.click("Make link")
        maker.page.click("a[data-share]")
        maker.expect_phase("ready")
        maker.page.go_back()
        expect(maker.page.get_by_label("Sentences")).to_have_value("One line.")


def test_an_untimed_round_is_played_by_keyboard_with_every_change_announced(window):
    def accessibility_tree():
        devtools = window.context.new_cdp_session(window.page)
        return str(devtools.send("Accessibility.getFullAXTree"))

    window.keys.press("Tab")
    window.keys.press("Enter")  # The skip link.
    window.keys.press("o")
    window.page.get_by_label("6 s", exact=True).press("ArrowLeft")
    window.keys.press("ArrowLeft")
    expect(window.page.locator(".lede")).to_contain_text("until you hide it", use_inner_text=True)
    window.press("Enter", then="study")
    for number, sentence in enumerate(SENTENCES, 1):
        expect(window.status).to_contain_text(f"Sentence {number} of 8")
        expect(window.sentence).to_be_focused()
        window.page.clock.fast_forward(600_000)
        assert sentence in accessibility_tree()
        window.press("Space", then="recall")
        expect(window.status).to_have_text("Type the sentence from memory.")
        assert sentence.split()[2] not in accessibility_tree()
        window.keys.insert_text(sentence)
        window.press("Enter")
    expect(window.status).to_contain_text("90 of 90 words first time")
    expect(window.status).to_contain_text("Points out of 800 800")


@pytest.mark.slow
def test_now_and_later_moves_on_by_itself_with_and_without_javascript(open_window):
    # The server keeps the wait, so both windows sit through the same real 15 seconds.
    windows = [open_window(still_clock=False, java_script_enabled=on) for on in (True, False)]
    for window in windows:
        window.type_first_pass(SENTENCES[:4])
        window.click("Yes")
    expect(windows[0].page.locator("[data-left]")).to_have_text(
        re.compile("^[1-3]$"), timeout=30_000
    )
    for window in windows:
        for sentence in SENTENCES[:4]:
            cue = window.page.locator("[data-cue]")
            expect(cue).to_contain_text(" ".join(sentence.split()[:2]), timeout=30_000)
            window.box.fill(sentence.replace("narrow", ""))
            window.click("Submit")
        window.expect_phase("complete")
        assert window.stat("fates") == "34 kept, 1 lost, 0 recovered, 0 never recalled."
