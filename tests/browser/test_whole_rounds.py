import pytest
from playwright.sync_api import expect

from tests.browser.squares import play
from tests.browser.window import PHONE, Window
from tests.sentence.classic import FIRST, SENTENCES

OLDER_BROWSER = """
  for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) {
    delete HTMLElement.prototype[name];
  }
  delete HTMLFormElement.prototype.requestSubmit;
  delete SubmitEvent.prototype.submitter;
  delete window.BroadcastChannel;
  // Markup that counts on a popover gets none.
  new MutationObserver(() =>
    document.querySelectorAll("[popover]").forEach((each) => each.removeAttribute("popover"))
  ).observe(document, { childList: true, subtree: true });
"""


def test_a_round_by_keyboard_alone(open_window):
    window = open_window(permissions=["clipboard-read"])
    window.press("Enter", then="study")
    window.press("Space", then="recall")
    window.press("F2", then="feedback")
    expect(window.status).to_contain_text("10 missing")
    window.tick(1000)
    window.press("Enter", then="study")
    for number, sentence in enumerate(SENTENCES, 1):
        expect(window.status).to_contain_text(f"Sentence {number} of 8")
        window.press("Space", then="recall")
        window.keys.insert_text(sentence)
        window.press("Enter", then="study" if number < 8 else "complete")
    expect(window.page.get_by_role("heading", name="words first time")).to_be_focused()
    assert window.stat("points") == "775"
    window.press("c")
    assert "Points out of 800: 775" in window.page.evaluate("navigator.clipboard.readText()")
    assert window.page.evaluate("localStorage.length + sessionStorage.length") == 0
    window.press("r", then="ready")


def test_a_round_by_touch_with_the_keyboard_taking_half_the_screen(open_window):
    window = open_window(**PHONE)
    window.button("Start").tap()
    window.page.set_viewport_size({"width": 390, "height": 330})
    for number, sentence in enumerate(SENTENCES):
        expect(window.sentence).to_have_text(sentence)
        if number:
            expect(window.sentence).to_be_in_viewport(ratio=1)
        window.tick(700)  # Sooner, it could pass for a double tap on Submit.
        window.button("Hide").tap()
        expect(window.box).to_be_focused()
        window.keys.insert_text(sentence)
        window.button("Submit").tap()
    window.expect_phase("complete")
    assert window.stat("points") == "800"


@pytest.mark.slow
def test_a_round_with_javascript_off(open_window):
    window = open_window(still_clock=False, java_script_enabled=False)
    expect(window.button("Boss")).to_be_hidden()
    window.click("Start", then="study")
    expect(window.box).to_be_hidden()
    window.expect_phase("recall")  # The refresh, six real seconds later.
    window.box.fill("the hikers")
    window.click("Submit", then="feedback")
    window.page.get_by_role("link", name="Restart").click()
    window.page.get_by_role("link", name="Keep playing").click()
    expect(window.button("Restart now")).to_be_hidden()
    window.click("Continue")
    for sentence in SENTENCES:
        expect(window.sentence).to_have_text(sentence)
        window.click("Hide", then="recall")
        window.box.fill(sentence)
        window.click("Submit")
    window.expect_phase("complete")
    assert window.stat("points") == "775"


def test_without_javascript_the_second_half_of_a_double_click_lands_on_nothing(open_window):
    window = open_window(still_clock=False, java_script_enabled=False)
    window.click("Start", then="study")
    window.page.evaluate(
        "document.getAnimations().forEach((a) => (a.pause(), a.currentTime = 400))"
    )
    posts = window.count_posts()
    window.button("Hide").click(force=True)
    window.click("Pause", then="paused")  # By key. A post from the click would come before it.
    assert ["event=pause" in post for post in posts] == [True]


def test_a_phone_held_sideways_has_submit_in_view(open_window):
    window = open_window(viewport={"width": 720, "height": 340}, has_touch=True, is_mobile=True)
    for name, phase, next_name in [("Start", "study", "Hide"), ("Hide", "recall", "Submit")]:
        window.click(name, then=phase)
        expect(window.button(next_name)).to_be_in_viewport(ratio=1)
    expect(window.box).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_both_games_play_without_the_features_that_older_browsers_lack(open_window):
    window = open_window("/healthz")
    window.context.add_init_script(OLDER_BROWSER)
    window.page.goto("/")
    window.press("Enter", then="study")
    window.press("r", then="paused")
    window.press("Enter")
    expect(window.page.get_by_role("dialog")).to_be_hidden()
    window.press("Enter", then="study")
    assert window.ms_until_gone("[data-sentence]") == pytest.approx(6000, abs=50)
    window.lose_reply("submit")
    window.box.fill(FIRST)
    window.press("Enter")
    window.click("Try again", then="study")
    Window(window.context).page.close()
    window.click("Resume")
    for sentence in SENTENCES[1:]:
        expect(window.sentence).to_have_text(sentence)
        window.press("Space", then="recall")
        window.keys.insert_text(sentence)
        window.press("Enter")
    window.expect_phase("complete")
    assert window.stat("points") == "800"
    window.page.goto("/change-detection/")
    window.press("2", then="trial")
    window.lose_reply("same")
    play(window, 1, lambda *_: False)
    window.click("Try again")
    play(window, 11)
    window.expect_phase("complete")
    assert window.stat("run") == "Clean"


def test_without_the_script_css_covers_the_sentence_at_its_deadline(window):
    window.context.route("**/*.js", lambda route: route.abort())
    window.page.reload()
    window.click("Start", then="study")
    wind_to = "ms => document.getElementById('unscripted').getAnimations()[0].currentTime = ms"
    window.page.evaluate("document.getElementById('unscripted').getAnimations()[0].pause()")
    window.page.evaluate(wind_to, 5990)
    expect(window.sentence).to_have_text(FIRST, use_inner_text=True)
    window.page.evaluate(wind_to, 6001)
    expect(window.sentence).to_be_hidden()


def test_the_first_load_is_at_most_35_kb_as_sent(open_window):
    window = open_window("/healthz", still_clock=False)
    requests = []
    window.page.on("requestfinished", lambda request: requests.append(request))
    window.page.goto("/", wait_until="networkidle")
    sizes = {request.url: request.sizes() for request in requests}
    assert any("htmx" in url for url in sizes)
    total = sum(s["responseBodySize"] + s["responseHeadersSize"] for s in sizes.values())
    print(f"first load {total:,} bytes")
    assert total <= 35_000
