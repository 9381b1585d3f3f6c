"""Both games and a class, played by keyboard in each language."""

import pytest
from playwright.sync_api import expect

from tests.browser import squares
from tests.browser.accessibility import faults
from tests.classes.school import LINES, PASTED
from tests.sentence.classic import SENTENCES
from tests.site.pages import PAGES

# Latin words that are not a teacher's or the game's own sentences, a key, a code or an example.
LATIN_WORDS = """() => {
  const page = document.getElementById("site").cloneNode(true);
  const same = "[translate=no], [lang=en], [lang=fr], kbd, code, bdi, pre, textarea, .share, style";
  page.querySelectorAll(`${same}, noscript, option`).forEach((each) => each.remove());
  return page.textContent.replace(/all\\S+|boys/g, "").match(/\\b[a-z]{3,}\\b/g) ?? [];
}"""


def answer(window, text, then):
    window.expect_phase("study")
    window.press("Space", then="recall")
    window.keys.insert_text(text)
    window.press("Enter", then=then)


def both_games(window):
    page = window.page
    window.press("Enter", then="study")
    assert window.sentence.evaluate("line => getComputedStyle(line).direction") == "ltr"
    yield "study"
    answer(window, "the hiker followed guide down the narrow forest path today", then="feedback")
    yield "feedback"
    window.tick(700)
    window.press("Enter")
    for sentence in SENTENCES:
        answer(window, sentence, then="complete" if sentence == SENTENCES[-1] else "study")
    assert window.stat("points") == "775"
    yield "summary"

    page.goto("/change-detection/daily/")
    window.press("Enter", then="trial")
    same, different = (page.locator(f"[value={name}]") for name in ("same", "different"))
    assert same.bounding_box()["x"] < different.bounding_box()["x"]
    arrows = {"Same": "ArrowLeft", "Different": "ArrowRight"}
    squares.play(window, 1, answer=lambda name: window.press(arrows[name]))
    page.wait_for_selector("[data-display=fixation]")
    yield "trial"
    squares.play(window, 23, answer=lambda name: window.press(arrows[name]))
    window.expect_phase("complete")
    assert window.stat("accuracy").startswith("100")
    yield "results"


def a_class(window):
    page = window.page
    page.goto("/routes/new/")
    page.fill("[name=sentences]", PASTED)
    page.select_option("[name=language]", "fr")
    page.press(".purposes [value=class]", "Enter")
    page.wait_for_selector("[data-preview]")
    yield "preview"
    page.press("[formaction='/classes/open/']", "Enter")
    code, board = page.inner_text("[data-code]"), page.url
    page.goto(f"/join/{code}")
    yield "join"
    page.fill("[name=name]", "Ann")
    window.press("Enter", then="ready")
    yield "ready in a class"
    window.press("Enter")
    answer(window, "le chat dort", then="feedback")
    window.tick(700)
    window.press("Enter")
    for line in LINES:
        answer(window, line, then="complete" if line == LINES[-1] else "study")
    page.goto(board)
    assert window.stat("finished") == "1"
    expect(page.locator("[data-missed='1']")).to_have_count(3)
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    yield "board"
    page.goto(f"{board}wall/")
    yield "wall"


def plain_pages(window):
    for path in PAGES:
        window.page.goto(path)
        yield path


@pytest.mark.slow
@pytest.mark.parametrize("language", ["de", "ar", "es", "fr"])
@pytest.mark.parametrize("tour", [both_games, a_class, plain_pages])
def test_it_plays_and_fits_in_another_language(open_window, language, tour):
    window, found = open_window(locale=language), {}
    for name in tour(window):
        assert window.page.get_attribute("html", "lang") == language
        found[name] = faults(window.page)
        found[name] += window.page.evaluate(LATIN_WORDS) if language == "ar" else []
    assert {name: each for name, each in found.items() if each} == {}


def test_the_language_is_chosen_without_javascript_in_mid_round(open_window):
    window = open_window("/daily/", java_script_enabled=False)
    window.click("Start", then="study")
    window.click("Hide", then="recall")
    address = window.page.url
    window.page.get_by_role("button", name="Español").click()
    expect(window.page.locator("html")).to_have_attribute("lang", "es")
    window.expect_phase("recall")
    assert window.page.url == address
