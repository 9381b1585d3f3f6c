"""A term's class in a real browser: rows that are edited in place, slips, and the wall."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.window import PHONE
from tests.classes.school import Class, judge_trials, type_lines
from tests.classes.term import Term
from tests.sentence.classic import SENTENCES
from tests.support.player import RemotePlayer


@pytest.fixture
def term(server):
    term = Term(RemotePlayer(server.url))
    term.set_task(title="Week 1")
    term.set_task(title="Week 2")
    return term


def as_teacher(open_window, term, path, **options):
    window = open_window(term.key, **options)
    window.click("Yes")
    window.page.wait_for_selector("a[data-class-link]")
    window.page.goto(term.address + path)
    return window


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_task_is_edited_in_its_row(open_window, term, has_scripts):
    teacher = as_teacher(open_window, term, "tasks/", java_script_enabled=has_scripts)
    page, pages_loaded = teacher.page, []
    page.on("load", lambda _: pages_loaded.append(page.url))
    page.locator("#task-1").get_by_role("link", name="Edit").press("Enter")
    page.get_by_label("Title").fill("<b>Week one</b>")
    page.fill("[name=due]", "0027-01-31")
    teacher.click("Save")
    expect(page.locator(".errorlist")).to_be_visible()
    expect(page.get_by_label("Title")).to_have_value("<b>Week one</b>")
    page.fill("[name=due]", "")
    teacher.click("Save")
    expect(page.locator(".named-row")).to_have_text(["Week 2", "<b>Week one</b>"])
    assert bool(pages_loaded) != has_scripts
    if has_scripts:
        expect(page.locator("#task-1").get_by_role("link", name="Edit")).to_be_focused()


def test_a_row_keeps_what_was_typed_when_its_reply_is_lost(open_window, term):
    teacher = as_teacher(open_window, term, "pupils/")
    page = teacher.page
    page.get_by_role("link", name="Edit").first.click()
    page.get_by_label("Name", exact=True).fill("Ana Ruiz Gil")
    for fail in (lambda route: route.abort(), lambda route: route.fulfill(body="<p>Sign in</p>")):
        teacher.context.route("**/edit/", fail, times=1)
        with page.expect_request("**/edit/"):
            teacher.click("Save")
        expect(page.locator("#lost-touch")).to_be_visible()
        expect(page.locator(".htmx-request")).to_have_count(0)
        expect(page.get_by_label("Name", exact=True)).to_have_value("Ana Ruiz Gil")
    teacher.click("Save")
    expect(page.locator(".named-row").first).to_have_text("Ana Ruiz Gil")
    expect(page.locator("#lost-touch")).to_be_hidden()


def test_a_long_markbook_opens_at_its_latest_tasks_and_keeps_the_names(open_window, term):
    for week in range(3, 9):
        term.set_task(title=f"Week {week}")
    page = as_teacher(open_window, term, "markbook/#markbook", **PHONE).page
    oldest, latest = page.locator("[data-board]").first, page.locator("[data-board]").last
    expect(latest).to_be_in_viewport()
    expect(page.locator("[data-name]").first).to_be_in_viewport()
    expect(oldest).not_to_be_in_viewport()
    page.locator("#markbook .scrolls").evaluate("table => table.scrollBy(-5000, 0)")
    expect(oldest).to_be_in_viewport()


def test_a_printed_slip_is_scanned_and_signs_its_pupil_in(open_window, term):
    page = as_teacher(open_window, term, "slips/", device_scale_factor=2).page
    page.emulate_media(media="print")
    printed = page.locator("[data-slip]", has_text="Bo Chen").screenshot()
    [scanned] = zxingcpp.read_barcodes(Image.open(io.BytesIO(printed)))
    phone = open_window(scanned.text, **PHONE)
    expect(phone.page.locator("h2")).to_have_text("Are you Bo Chen?")
    phone.click("Yes")
    expect(phone.page.locator("[data-task]")).to_have_text(["Week 1", "Week 2"])


def test_back_does_not_lead_the_next_person_to_a_used_slip_or_key(open_window, term):
    for link, arrival in [(term.slips()["Bo Chen"][1], "[data-task]"), (term.key, "[data-class]")]:
        window = open_window(link)
        window.click("Yes")
        window.page.wait_for_selector(arrival)
        window.page.go_back()
        assert "key=" not in window.page.url
        expect(window.page.locator("form[action*='key=']")).to_have_count(0)


@pytest.mark.parametrize("fields", [{"classic": True}, {"setup": "1.practice.classic.1"}])
def test_the_walls_results_fit_a_projector(open_window, server, fields):
    room = Class(RemotePlayer(server.url), **fields)
    for name in "ABCDE":
        pupil = room.join(name, RemotePlayer(server.url))
        if "setup" in fields:
            judge_trials(pupil)
        else:
            type_lines(pupil, "no", SENTENCES[0], "no", *SENTENCES[1:])
    page = open_window(room.link, viewport={"width": 1280, "height": 720}).page
    page.goto(f"{room.first_task}wall/?results")
    assert page.evaluate("document.documentElement.scrollHeight") == 720
    first_half = page.locator("#results > section").first
    assert first_half.evaluate("half => half.scrollHeight <= half.clientHeight")


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_pupils_wording_is_accepted_and_a_line_is_corrected(open_window, term, has_scripts):
    pupil = open_window(term.slips()["Ana Ruiz"][1], java_script_enabled=has_scripts)
    pupil.click("Yes")
    pupil.page.get_by_role("link", name="Week 1").press("Enter")
    pupil.click("Start", then="study")
    pupil.click("Hide", then="recall")
    pupil.box.fill("Le matou dort\nsur le sofa")
    pupil.click("Submit", then="feedback")
    pupil.click("Mine is right too", then="study")
    pupil.click("Hide", then="recall")  # Without scripts, a sentence runs out on a real clock.

    teacher = as_teacher(open_window, term, "tasks/1/", java_script_enabled=has_scripts)
    page = teacher.page
    expect(page.locator("[data-claim]")).to_be_hidden()
    page.locator("#claims summary").press("Enter")
    if has_scripts:  # A poll leaves the fold open.
        type_lines(term.do(term.join("Bo Chen", RemotePlayer(term.teacher.url)), 1), "x").send(
            "claim"
        )
        teacher.tick(3000)
        expect(page.locator("[data-claim]").nth(1)).to_be_visible()
    page.get_by_role("button", name="Accept").first.press("Enter")
    expect(page.get_by_role("alert").filter(has_text="Accepted")).to_be_visible()

    page.get_by_role("link", name="Correct the list").press("Enter")
    expect(page.locator("[data-wording]").last).to_have_text("Le matou dort sur le sofa")
    page.locator("#line-2").get_by_role("link", name="Edit").press("Enter")
    page.get_by_label("Sentence", exact=True).fill("Nous allons au lac.")
    teacher.click("Save")
    expect(page.locator("[data-line]").nth(1)).to_have_text("Nous allons au lac.")

    pupil.box.fill("Nous allons à la plage demain.")
    pupil.click("Submit")
    expect(pupil.page.locator("#refusal")).to_contain_text("Your teacher has just changed")
    pupil.click("Resume", then="study")
    expect(pupil.sentence).to_have_text("Nous allons au lac.")
    assert pupil.stat("right") == "6"


def test_a_tasks_classes_and_date_outlast_a_new_preview_and_a_change_of_language(open_window, term):
    Term(term.teacher)
    teacher = as_teacher(open_window, term, "tasks/")
    page = teacher.page

    def expect_kept():
        expect(page.locator("[name=due]").first).to_have_value("2031-01-31")
        ticked = page.locator("form:has([name=due])").first.locator("[name=classes]:checked")
        expect(ticked).to_have_value(term.code)

    def choose():
        page.locator(f"[name=classes][value={term.code}]").first.check()
        page.locator("[name=due]").first.fill("2031-01-31")

    page.goto("/routes/new/?example=1&for=class")
    choose()
    page.get_by_label("Title").fill("Week 3")
    teacher.click("Update the preview")
    expect(page.get_by_role("heading", name="Week 3")).to_be_visible()
    expect_kept()

    page.goto("/experiments/")
    choose()
    teacher.click("Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect_kept()
