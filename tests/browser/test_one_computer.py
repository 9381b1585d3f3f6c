"""A day on one computer: a pupil, a teacher and another pupil, with tabs left open."""

import pytest
from playwright.sync_api import expect

from tests.browser.window import Window
from tests.classes.by_heart import set_own_texts
from tests.classes.term import Term
from tests.support.player import RemotePlayer

HERS = ("Ana Ruiz", "Zoé Müller", "?key=")


@pytest.fixture
def term(server):
    term = Term(RemotePlayer(server.url))
    term.set_task(title="Week 1")
    return term


def shows_nothing_of_hers(tab):
    tab.page.wait_for_selector("main")
    return not any(each in tab.page.content() for each in HERS)


def sign_in(context, term):
    tab = Window(context, term.key)
    tab.click("Yes")
    tab.page.wait_for_selector("a[data-class-link]")
    return tab


def sign_out(tab):
    tab.page.goto("/classes/")
    tab.page.get_by_role("link", name="Sign out", exact=True).click()
    tab.click("Yes, sign out")
    expect(tab.page.get_by_text("This browser is signed out")).to_be_visible()


def test_signing_out_empties_her_tabs_and_back_shows_nothing(open_window, term):
    bo = open_window(term.slips()["Bo Chen"][1], still_clock=False)
    bo.click("Yes", then="ready")
    first = sign_in(bo.context, term)
    paths = ["markbook/", "slips/", "tasks/1/", "settings/"]
    tabs = [Window(bo.context, term.address + path) for path in paths]
    tabs.append(Window(bo.context, "/classes/"))
    tabs[3].page.get_by_text("Teacher’s link, for").click()
    tabs[3].click("Show the teacher’s link")
    tabs[4].click("Show my key")
    for tab in tabs[3:]:
        tab.page.wait_for_selector("a[data-key-link], a[data-teacher-link]")
    assert not any(map(shows_nothing_of_hers, tabs))
    first.page.goto(term.address + "markbook/")
    sign_out(first)

    for tab in tabs:
        expect(tab.page.locator("[data-name], [data-slip], a[href*='key=']")).to_have_count(0)
    for tab in [first, *tabs]:
        for _ in range(tab.page.evaluate("history.length") - 1):
            assert shows_nothing_of_hers(tab), tab.page.url
            assert "key=" not in tab.page.url
            tab.page.go_back()
    bo.click("Start", then="study")


def test_the_next_pupil_stops_the_first_ones_tab(open_window, term):
    bo = open_window(term.slips()["Bo Chen"][1], still_clock=False)
    bo.click("Yes", then="ready")
    sign_out(sign_in(bo.context, term))
    ana = Window(bo.context, term.slips()["Ana Ruiz"][1])
    ana.click("Yes", then="ready")
    bo.click("Start")
    expect(bo.page.locator("#refusal")).to_be_visible()
    ana.click("Start", then="study")
    marks = term.marks()
    assert (marks["Ana Ruiz"], marks["Bo Chen"]) == (["0 of 3"], ["Not started"])


def test_signing_out_empties_a_preview_that_names_her_classes(open_window, term):
    tab = sign_in(open_window("/").context, term)
    tab.page.goto("/routes/new/")
    tab.page.fill("[name=sentences]", "Le chat dort.")
    tab.click("Make link")
    expect(tab.page.locator("main")).to_contain_text("9A French")
    sign_out(Window(tab.context, "/"))
    expect(tab.page.locator("[name=sentences]").first).to_have_value("")
    assert "9A French" not in tab.page.content()


def test_a_pupil_who_signs_out_leaves_their_own_text_in_no_tab(open_window, term):
    set_own_texts(term, due="")
    ana = open_window(f"/join/{term.code}/tasks/2/", still_clock=False)
    ana.page.fill("[name=name]", "Ana Ruiz")
    ana.click("Join")
    ana.page.fill("[name=sentences]", "Mon chat s’appelle Xylophone.")
    ana.click("Save")
    ana.page.wait_for_selector("[data-line]")
    tabs = [Window(ana.context, ana.page.url + path) for path in ("", "write/")]
    assert all("Xylophone" in tab.page.content() for tab in tabs)
    ana.page.get_by_role("link", name="Not you?").click()
    ana.click("Yes, sign out")
    for tab in tabs:
        tab.page.wait_for_selector("[name=name]")
        assert "Xylophone" not in tab.page.content()
