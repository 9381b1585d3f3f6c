import csv

import pytest
from playwright.sync_api import expect

from tests.browser.squares import play, watch
from tests.browser.window import PHONE, Window

GAME = "/change-detection/"


@pytest.fixture
def window(open_window):
    window = open_window(GAME)
    window.click("Sprint", then="trial")
    return window


def sent_answer(window, act):
    with window.page.expect_request(lambda sent: sent.method == "POST") as request:
        act()
    return request.value.post_data_json


def test_a_player_who_reads_the_squares_scores_100_percent(open_window):
    window = open_window(GAME, timezone_id="Asia/Tokyo")
    assert sent_answer(window, lambda: window.press("Enter"))["zone"] == "Asia/Tokyo"
    play(window, 18)
    window.expect_phase("complete")
    stats = [window.stat(name) for name in ("accuracy", "k-max", "scored", "run")]
    assert stats == ["100%", "8.0", "18", "Clean"]
    window.page.get_by_role("link", name="History").first.click()
    window.page.click("[data-run] a")
    window.page.get_by_label("Label").fill("Ann")
    window.page.mouse.click(5, 300)
    with window.page.expect_download() as download:
        window.press("e")
    with download.value.path().open(encoding="utf-8-sig") as file:
        rows = {(row["correct"], row["input"], row["label"]) for row in csv.DictReader(file)}
    assert rows == {("1", "key", "Ann")}


def test_a_player_who_always_taps_same_scores_chance_and_each_tap_counts_once(open_window):
    window = open_window(GAME, **PHONE)
    window.button("Sprint").tap()
    window.expect_phase("trial")
    posts = window.count_posts()
    play(window, 12, lambda *_: False, lambda name: window.button(name).tap())
    window.expect_phase("complete")
    assert [window.stat(name) for name in ("accuracy", "d-prime", "k-max")] == [
        "50%",
        "0.00",
        "0.0",
    ]
    assert ["input=touch" in post for post in posts] == [True] * 12


@pytest.mark.parametrize("hertz", [60, 120, 144])
def test_displays_last_the_same_at_any_frame_rate(open_window, hertz):
    window = open_window(GAME)
    window.page.evaluate(
        """() => {
          window.waiting = [];
          window.requestAnimationFrame = (callback) => waiting.push(callback);
        }"""
    )
    window.click("Sprint", then="trial")
    frames = window.page.evaluate(
        """(hertz) => {
          const shown = [];
          while (waiting.length) {
            waiting.pop()((shown.length * 1000) / hertz);
            shown.push(document.querySelector("[data-display]").dataset.display);
          }
          return shown;
        }""",
        hertz,
    )
    assert frames.count("array") == hertz / 2
    assert frames.count("blank") == round(hertz * 0.9)


def test_input_before_the_probe_is_ignored_and_nothing_is_requested(window):
    requests = []
    window.page.on("request", lambda sent: requests.append(sent))
    for display in ("fixation", "array", "blank"):
        expect(window.page.locator("[data-display]")).to_have_attribute("data-display", display)
        expect(window.page.locator("[data-probe]")).to_be_hidden()
        window.press("s")
        window.button("Different").click(force=True)
        window.tick(700)
    expect(window.page.locator("[data-probe]")).to_be_visible()
    expect(window.page.locator("[data-array]")).to_be_hidden()
    assert requests == []


def test_a_press_that_began_before_the_probe_is_no_answer(window):
    submits = window.watch_submits()
    window.tick(100)
    window.button("Same").hover(force=True)
    # The test's clock stamps an event when it is first asked.
    window.page.evaluate("addEventListener('pointerdown', (event) => event.timeStamp)")
    window.page.mouse.down()
    watch(window)
    window.page.mouse.up()
    assert submits() == []


def test_pause_pressed_while_an_answer_travels_pauses_the_next_trial(window):
    watch(window)
    release = window.hold("same")
    window.press("s")
    window.press("p")
    release()
    window.expect_phase("paused")


def test_a_key_held_through_trials_gives_one_answer(window):
    submits = window.watch_submits()
    for _ in range(2):
        watch(window)
        for _ in range(3):
            window.keys.down("s")
    assert submits() == ["same"]


def test_shift_and_other_layouts_answer_and_chords_do_not(window):
    def key(**init):
        window.page.locator(".trial").dispatch_event("keydown", init)

    for expected, init in [
        ("same", {"key": "S", "code": "KeyS", "shiftKey": True}),
        ("different", {"key": "в", "code": "KeyD"}),
        ("same", {"key": "s", "code": "Semicolon"}),
        ("different", {"key": "ArrowRight"}),
    ]:
        watch(window)
        key(key="s", code="KeyS", ctrlKey=True)
        key(key="ArrowLeft", altKey=True)
        key(key="o", code="KeyS")
        expect(window.page.locator("[data-probe]")).to_be_visible()
        assert sent_answer(window, lambda init=init: key(**init))["event"] == expected


@pytest.mark.parametrize("how", ["key", "tab", "boss"])
def test_a_pause_hides_the_squares_and_stops_both_clocks(window, how):
    def pause_for_a_minute():
        if how == "tab":
            window.set_hidden(True)
        else:
            window.press("p" if how == "key" else "Escape")
        window.expect_phase("paused")
        assert not window.page.locator("rect[data-square]:visible").count()
        window.press("s")
        window.tick(60_000)
        window.press("Escape") if how == "boss" else window.set_hidden(False)
        window.click("Resume", then="trial")

    window.tick(800)
    pause_for_a_minute()
    assert window.stat("run") == "Flagged"
    assert window.ms_until_gone("[data-array]") == pytest.approx(316, abs=34)
    window.tick(1200)
    pause_for_a_minute()
    window.tick(200)
    answer = sent_answer(window, lambda: window.click("Same"))
    assert (answer["paused"], answer["input"]) == ("true", "mouse")
    assert float(answer["study_ms"]) == pytest.approx(500, abs=17)
    assert float(answer["response_ms"]) == pytest.approx(500, abs=50)


def test_an_answer_made_offline_is_kept_and_counted_once(window):
    watch(window)
    window.lose_reply("same")
    window.press("s")
    expect(window.button("Try again")).to_be_focused()
    window.press("d")
    window.press("Enter")
    expect(window.page.locator(".hud")).to_contain_text("2 of 12")
    window.expect_phase("trial")
    assert window.stat("run") == "Clean"


def test_restart_asks_first_in_every_run(window):
    for _ in range(2):
        play(window, 1)
        expect(window.page.locator(".hud")).to_contain_text("2 of 12")
        window.press("r", then="paused")
        window.click("Keep playing")
        window.click("Resume", then="trial")
        window.press("r")
        window.click("Restart now", then="ready")
        expect(window.page.get_by_role("dialog")).to_be_hidden()
        window.click("Sprint", then="trial")


def test_opening_the_other_game_does_not_pause_a_trial(window):
    Window(window.context).click("Start", then="study")
    play(window, 1)
    expect(window.page.locator(".hud")).to_contain_text("2 of 12")
    assert window.stat("run") == "Clean"


def test_forced_colours_and_automatic_dark_mode_leave_the_stimulus_alone(window):
    def picture():
        box = window.page.locator(".field").bounding_box()
        inner = {"x": box["x"] + 12, "y": box["y"] + 12, "width": 380, "height": 380}
        return window.page.screenshot(clip=inner)

    window.tick(800)
    plain = picture()
    window.page.emulate_media(forced_colors="active", color_scheme="dark")
    assert picture() == plain
    window.page.emulate_media(forced_colors="none", color_scheme="light")
    devtools = window.context.new_cdp_session(window.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert picture() == plain
