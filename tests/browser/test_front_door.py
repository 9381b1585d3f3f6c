import pytest
from playwright.sync_api import expect

from tests.browser import squares
from tests.browser.window import PHONE

# What a phone's browser leaves of its screen.
SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}
SHEET = "navigator.share = async (data) => { window.sheet = data; if (%s) throw %s; }"


def whole_in_view(locator):
    expect(locator).to_be_in_viewport(ratio=1)


def recall(window, sentences):
    for _ in range(sentences):
        text = window.sentence.inner_text()
        window.click("Hide")
        window.box.fill(text)
        window.click("Submit")
        expect(window.box).to_be_hidden()


def play_daily(window):
    window.click("Start")
    recall(window, 8)
    window.expect_phase("complete")


@pytest.mark.slow
def test_on_a_phone_the_main_action_and_the_headline_need_no_scrolling(open_window):
    window = open_window("/", **SMALL_PHONE)
    whole_in_view(window.button("Start"))
    whole_in_view(window.page.get_by_role("link", name="Teach a class"))
    window.page.get_by_role("link", name="Today’s Daily").click()
    play_daily(window)
    whole_in_view(window.page.get_by_role("heading", name="words first time"))
    whole_in_view(window.button("Share"))
    window.page.goto("/change-detection/")
    whole_in_view(window.button("Practice"))
    window.click("Sprint")
    squares.play(window, 12)
    whole_in_view(window.page.get_by_role("heading", name="100% right"))
    whole_in_view(window.button("Practice"))


@pytest.mark.slow
def test_share_uses_the_sheet_where_there_is_one_and_else_copies(open_window):
    window = open_window("/daily/", permissions=["clipboard-read"])
    play_daily(window)
    text, button = (
        window.page.text_content("[data-share-text]"),
        window.page.locator("[data-sheet]"),
    )
    for fails, name, said in [
        ("false", "", "Share"),
        ("true", "AbortError", "Share"),
        ("true", "NotAllowedError", "Copied"),
    ]:
        window.page.evaluate(f"() => {{ window.sheet = null; {SHEET % (fails, {'name': name})} }}")
        button.click()
        window.wait_until(lambda: window.page.evaluate("window.sheet") == {"text": text})
        expect(button).to_contain_text(said)
    window.page.reload()
    window.page.evaluate("() => { navigator.share = undefined }")
    button.click()
    expect(button).to_contain_text("Copied")
    assert window.page.evaluate("navigator.clipboard.readText()") == text


def test_sharing_waits_for_no_script_once_the_results_are_shown(open_window):
    window = open_window("/daily/")
    window.click("Start")
    recall(window, 7)
    window.page.route("**/static/**", lambda route: route.abort())
    recall(window, 1)
    window.click("Share")
    expect(window.button("Copied")).to_be_visible()


@pytest.mark.parametrize("is_scripted", [True, False])
def test_pause_covers_the_sentence_and_keeps_its_time(open_window, is_scripted):
    window = open_window(java_script_enabled=is_scripted)
    window.click("Start", then="study")
    if is_scripted:
        window.tick(2000)
    window.click("Pause", then="paused")
    expect(window.sentence).to_have_count(0)
    window.click("Resume", then="study")
    if is_scripted:
        assert window.ms_until_gone("[data-sentence]") == pytest.approx(4000, abs=40)


def test_the_footer_shrinks_during_play(window):
    links = window.page.locator("footer a:visible")
    assert links.count() > 5
    window.click("Start", then="study")
    assert [each.strip() for each in links.all_inner_texts()] == ["Privacy", "Forget me"]
