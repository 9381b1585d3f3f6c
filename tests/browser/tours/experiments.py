"""Experiments, from their start pages to their reports."""

from tests.browser.test_experiments import WORDS, recall_all
from tests.experiments.scores import wrong_in
from tests.experiments.students import Hall, own_list, own_setups, sit
from tests.support.player import RemotePlayer


def experiment_screens(window):
    page, url = window.page, window.page.url.rstrip("/")
    teacher = RemotePlayer(url)
    for start_page in (own_list(teacher), own_setups(teacher, b={"probe": "whole"})):
        page.goto(start_page.address)
        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        yield start_page.address
    hall = Hall(teacher=teacher, start_page=start_page)
    page.goto(hall.link)
    yield "an empty board"
    sit(repeater := hall.join("W" * 39 + "0", RemotePlayer(url)))
    for number in range(1, 6):
        sit(hall.join(f"{'W' * 39}{number}", RemotePlayer(url)), wrong_in(0, number))
    hall.start_again("W" * 39 + "0")
    repeater.reload()
    sit(repeater)
    results_link = hall.publish()
    for path in (
        hall.link,
        hall.page_of("W" * 39 + "0"),
        f"{hall.first_task}wall/?results",
        f"{hall.first_task}edit/",
        results_link,
    ):
        page.goto(path)
        yield path
    page.goto(hall.link)
    window.click("Withdraw")
    page.wait_for_selector("[name=confirmed]")
    yield "the question before withdrawing"
    page.goto(WORDS)
    window.click("Start", then="study")
    yield "an item"
    page.reload()
    yield "a try that was left halfway"
    window.click("Resume", then="study")
    for items in (2, 8):
        recall_all(window, items)
        yield f"the stop after {items}"
        window.click("Continue", then="study")
    recall_all(window, 8)
    yield "two scores"
