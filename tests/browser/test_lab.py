import csv
import json

import pytest
from playwright.sync_api import expect

from tests.browser.squares import play

LAB = "/change-detection/lab/"


def hurry(window):
    """Draws ten frames a second, which still ends each display on time."""
    window.page.evaluate(
        "() => { requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 100) }"
    )


def design(window, **fields):
    for label, value in fields.items():
        window.page.get_by_label(label).fill(value)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "trials", "formula"),
    [
        ("Single probe", 36, "Cowan"),
        ("Whole array", 36, "Pashler"),
        ("Long delay", 36, "Cowan"),
        ("Adaptive", 48, "it is not K"),
        ("Custom run", 4, "Cowan"),
    ],
)
def test_each_kind_of_run_plays_reviews_exports_and_replays(open_window, kind, trials, formula):
    window = open_window(LAB)
    design(window, **{"Set sizes": "1, 12", "Trials at each set size": "2"})
    window.click(kind, then="ready")
    hurry(window)
    window.click("Start")
    seen = play(window, trials)
    window.expect_phase("complete")
    stats = [window.stat(name) for name in ("accuracy", "scored", "run")]
    assert stats == ["100%", str(trials), "Clean"]
    expect(window.page.locator("main")).to_contain_text(formula)
    link = window.page.locator("a[data-share]").get_attribute("href")

    with window.page.expect_download() as download:
        window.page.click("[data-csv]")
    with download.value.path().open(encoding="utf-8-sig") as file:
        exported = [row["colours"].split() for row in csv.DictReader(file)]
    assert exported == [[square.split(",")[2] for square in array] for array, _ in seen]

    window.page.get_by_role("link", name="Review").click()
    expect(window.page.locator(".review li")).to_have_count(trials)
    redrawn = window.page.locator(".review rect").evaluate_all(
        "all => all.map((each) => ['x', 'y', 'fill'].map((name) => each.getAttribute(name)).join())"
    )
    assert redrawn == [square for array, probe in seen for square in array + probe]

    friend = open_window(link)
    hurry(friend)
    friend.click("Start")
    assert play(friend, trials) == seen


@pytest.mark.parametrize("size", [(320, 568), (667, 320)], ids=["upright", "sideways"])
def test_twelve_squares_and_both_buttons_fit_on_a_small_phone(open_window, size):
    viewport = {"width": size[0], "height": size[1]}
    window = open_window(LAB, viewport=viewport, is_mobile=True, has_touch=True)
    design(window, **{"Set sizes": "12"})
    window.click("Custom run", then="ready")
    window.click("Start", then="trial")
    window.tick(1300)
    squares = window.page.locator("[data-array] rect").all()
    assert len(squares) == 12
    for each in [*squares, window.button("Same"), window.button("Different")]:
        expect(each).to_be_in_viewport(ratio=0.99)
        assert each.bounding_box()["width"] >= 20


@pytest.mark.slow
def test_a_backup_moves_a_history_to_another_browser(open_window):
    def history(window):
        window.page.goto("/change-detection/history/")
        rows = window.page.locator("[data-run], [data-best], [data-stat=streak]").all_inner_texts()
        return [row.replace(" · restored", "") for row in rows]

    window = open_window("/change-detection/", timezone_id="Pacific/Kiritimati")
    hurry(window)
    window.click("Daily")
    play(window, 24)
    window.expect_phase("complete")
    window.page.goto(LAB)
    with window.page.expect_download() as download:
        window.page.get_by_role("link", name="Download backup").click()
    assert len(json.loads(download.value.path().read_text())["runs"]) == 1

    other = open_window(LAB, timezone_id="Pacific/Kiritimati")
    other.page.set_input_files("input[type=file]", download.value.path())
    other.click("Restore")
    expect(other.page.get_by_role("alert")).to_contain_text("Restored 1 run.")
    other.page.get_by_role("link", name="See your history").click()
    other.page.go_back()
    expect(other.page.locator("h1")).to_have_text("Evidence Lab")
    expect(other.page.get_by_role("alert")).to_have_count(0)
    assert history(other) == history(window)
    assert other.stat("streak") == "1"
