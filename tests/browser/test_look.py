"""The four rules of the look, on a clock that the tests move."""

import pytest
from playwright.sync_api import expect

from tests.browser.window import Window
from tests.sentence.classic import FIRST, SENTENCES

FRAME = 17


@pytest.fixture
def window(window):
    window.click("Start", then="study")
    return window


def assert_time_left(window, ms, frames=3):
    window.expect_phase("study")
    assert window.ms_until_gone("[data-sentence]") == pytest.approx(ms, abs=frames * FRAME)
    window.expect_phase("recall")


def test_a_slow_network_takes_nothing_from_the_six_seconds(open_window):
    window = open_window()
    release = window.hold("start")
    window.click("Start")
    window.tick(300)
    release()
    assert_time_left(window, 6000, frames=2)
    expect(window.box).to_be_focused()
    assert "hikers" not in window.page.content()


def test_a_hidden_tab_keeps_the_unspent_time_and_cannot_be_resumed(window):
    window.tick(2000)
    window.set_hidden(True)
    window.expect_phase("paused")
    assert "hikers" not in window.page.content()
    posts = window.count_posts()
    window.click("Resume")
    window.tick(60_000)
    window.set_hidden(False)
    assert not [post for post in posts if "resume" in post]
    window.click("Resume")
    assert_time_left(window, 4000)


def test_a_tab_hidden_while_the_reply_travels_never_shows_the_sentence(open_window):
    window = open_window()
    release = window.hold("start")
    window.click("Start")
    window.set_hidden(True)
    release()
    window.expect_phase("paused")
    window.set_hidden(False)
    window.click("Resume")
    assert_time_left(window, 6000, frames=2)


def test_a_reply_that_arrives_after_another_window_opened_is_not_shown(window):
    window.click("Hide")
    window.box.fill(FIRST)
    release = window.hold("submit")
    window.click("Submit")
    window.page.evaluate("addEventListener('interrupt', () => (window.heard = true))")
    Window(window.context)
    window.wait_until(lambda: window.page.evaluate("window.heard"))
    release()
    window.expect_phase("paused")


@pytest.mark.parametrize("leave", ["reload", "back"])
def test_leaving_and_returning_gives_no_free_look(window, leave):
    window.tick(2500)
    if leave == "back":
        window.page.goto("/privacy/")
        window.page.go_back()
    else:
        window.page.reload()
    window.expect_phase("paused")
    expect(window.page.locator("h1")).to_be_visible()
    assert "hikers" not in window.page.content()
    window.click("Resume")
    assert_time_left(window, 3500)


@pytest.mark.parametrize("timing_is_lost", [False, True])
def test_a_second_window_pauses_the_first_and_shares_its_time(window, timing_is_lost):
    if timing_is_lost:
        window.intercept("pause", lambda route: route.abort())
    window.tick(5000)
    second = Window(window.context)
    window.expect_phase("paused")
    second.page.wait_for_function("document.querySelector('[name=elapsed]').value >= 4980")
    second.click("Resume")
    assert_time_left(second, 1000)
    window.click("Resume")
    expect(window.page.locator("#refusal")).to_contain_text("another window")
    assert "hikers" not in window.page.content()


def test_a_lost_reply_is_retried_for_the_whole_time(window):
    window.click("Hide")
    window.box.fill(FIRST)
    window.lose_reply("submit")
    window.click("Submit")
    expect(window.page.get_by_role("alert")).to_contain_text("could not be reached")
    expect(window.box).to_have_value(FIRST)
    window.click("Try again")
    expect(window.sentence).to_have_text(SENTENCES[1])
    expect(window.page.get_by_role("alert")).to_be_hidden()
    assert_time_left(window, 6000, frames=2)


def test_a_pause_while_offline_is_charged_on_resume(window):
    window.tick(1000)
    window.context.set_offline(True)
    window.press("Escape")
    window.press("Escape", then="paused")
    window.click("Resume")
    expect(window.button("Try again")).to_be_focused()
    window.context.set_offline(False)
    window.press("Enter")
    assert_time_left(window, 5000)


def test_hide_covers_at_once_and_its_reply_drops_no_keystroke(window):
    expect(window.box).to_be_hidden()
    release = window.hold("hide")
    is_covered_and_focused = window.button("Hide").evaluate(
        """(hide) => {
          hide.click();
          return !document.querySelector("[data-sentence]") && document.activeElement.name;
        }"""
    )
    assert is_covered_and_focused == "attempt"
    window.keys.type("the hik")
    release()
    window.keys.type("ers")
    expect(window.box).to_have_value("the hikers")


def test_a_submit_that_overtakes_hide_is_judged_and_the_late_hide_does_no_harm(window):
    release = window.hold("hide")
    window.click("Hide")
    window.box.fill(FIRST)
    window.click("Submit", then="study")
    release()
    expect(window.sentence).to_have_text(SENTENCES[1])
    assert_time_left(window, 6000, frames=2)


def test_keys_typed_while_a_blank_attempt_is_refused_are_kept(window):
    window.intercept("hide", lambda route: route.abort())
    window.click("Hide")
    release = window.hold("submit")
    window.press("Enter")
    window.keys.type("the hik")
    release()
    expect(window.status).to_contain_text("blank")
    window.keys.type("ers")
    expect(window.box).to_have_value("the hikers")


def test_time_on_show_before_a_slow_script_arrives_is_charged(open_window):
    window, held = open_window("/healthz", still_clock=False), []
    window.context.route("**/htmx*.js", lambda route: held.append(route))
    window.page.goto("/", wait_until="commit")
    window.click("Start", then="study")
    window.page.wait_for_timeout(1200)
    held[-1].continue_()
    window.page.wait_for_load_state()
    window.press("Escape", then="paused")
    assert float(window.page.locator("[name=elapsed]").input_value()) > 1000


def submit_and_lose_the_reply(window):
    window.click("Hide")
    window.box.fill(FIRST)
    window.lose_reply("submit")
    window.click("Submit")
    expect(window.button("Try again")).to_be_visible()


def expect_no_guess(window, phase):
    window.expect_phase(phase)
    expect(window.button("Show it again")).to_be_hidden()


@pytest.mark.slow
def test_a_lost_reply_and_a_late_reload_cost_no_time(open_window):
    window = open_window()
    window.page.click("summary")
    window.page.get_by_label("3 s", exact=True).check()
    window.click("Start", then="study")
    submit_and_lose_the_reply(window)
    window.page.wait_for_timeout(3100)  # The server's clock runs out.
    for _ in range(2):
        window.page.reload()
        expect_no_guess(window, "paused")
    window.click("Resume")
    expect(window.sentence).to_have_text(SENTENCES[1])
    assert_time_left(window, 3000, frames=2)


def test_reloads_keep_the_time_seen_though_every_timing_is_lost(window):
    submit_and_lose_the_reply(window)
    window.click("Try again", then="study")
    window.intercept("pause", lambda route: route.abort(), times=9)
    window.tick(4000)
    window.press("Escape", then="paused")
    for _ in range(2):
        window.page.reload()
        expect_no_guess(window, "paused")
    window.click("Resume")
    assert_time_left(window, 2000)


def test_a_browser_that_denies_storage_is_offered_the_sentence_again(window):
    window.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw Error('Denied') } })"
    )
    submit_and_lose_the_reply(window)
    window.page.reload()
    window.click("Show it again")
    assert_time_left(window, 6000, frames=2)
