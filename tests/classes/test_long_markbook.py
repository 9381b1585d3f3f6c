"""A class's page shows the latest tasks, and its figures still cover them all."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.classes.results import markbook
from tests.classes.school import LINES
from tests.classes.term import texts
from tests.support.factories import factory
from tests.texts.learner import DAY


@factory
def ten(term, clock):
    """Eight tasks fell due on one day after another, and two are to come."""
    ana = term.join("Ana Ruiz")
    for number in range(1, 9):
        term.set_task(title=f"T{number}", due=f"2027-03-{9 + number}")
        if number in (1, 2, 8):
            term.do(ana, number, *["Le"] * (number == 1), *LINES)
        if number == 3:
            term.add_names("Dee Fox")
            term.do(term.join("Dee Fox"), 1, *LINES)
        clock.shift(DAY)
    for number in (9, 10):
        term.set_task(title=f"T{number}", opens="2027-04-01")
    return term


def figures(page):
    return texts(page, "[data-pupil] .average"), texts(page, "#over-time a, [data-owed] a")


def test_earlier_and_later_tasks_are_a_link_away(ten, monkeypatch):
    monkeypatch.setattr(markbook, "PAGE", 3)
    page, seen = ten.at(), []
    for label in ("Earlier", "Earlier", "Later", "Later", "Later", None):
        seen.append(" ".join(texts(page, "a[data-board]")))
        page = label and ten.teacher.click(page, label)
    assert seen == ["T6 T7 T8", "T3 T4 T5", "T1 T2 T3", "T4 T5 T6", "T7 T8 T9", "T8 T9 T10"]
    assert len(ten.markbook_csv()[0]) == 12


def test_a_task_that_is_added_to_a_planned_year_is_shown_with_this_weeks(ten, monkeypatch):
    monkeypatch.setattr(markbook, "PAGE", 3)
    ten.set_task(title="Extra")
    assert ten.titles() == ["T7", "T8", "Extra"]


def test_averages_and_what_is_owed_are_as_with_every_task_on_show(ten, monkeypatch):
    whole = figures(ten.at())
    assert whole[0] == ["90%", "–", "100%", "–"]
    assert "Dee Fox 3" in whole[1]
    monkeypatch.setattr(markbook, "PAGE", 3)
    assert figures(ten.at()) == whole


def test_more_tasks_take_no_more_queries_or_page(ten, monkeypatch):
    monkeypatch.setattr(markbook, "PAGE", 3)

    def cost():
        with CaptureQueriesContext(connection) as queries:
            return len(ten.at().all("td, th")), len(queries)

    before = cost()
    for _task in range(5):
        ten.set_task(opens="2027-04-02")
    assert cost() == before


@pytest.mark.parametrize(
    ("query", "cause"),
    [("start=soon", "not a date"), ("start=2027-02-02&end=2027-01-01", "before")],
)
def test_a_reports_bad_dates_are_named(term, query, cause):
    assert cause in term.teacher.follow(term.at(f"report/csv/?{query}")).text
    assert cause in term.teacher.fetch(f"{term.pupil_address('Bo Chen')}report/?{query}").text


def test_a_reports_hardest_words_are_whole_in_a_script_without_spaces(term):
    term.set_task(sentences="我们明天去图书馆。\tTomorrow, the library", cue="memory")
    term.do(term.join("Ana Ruiz"), 1, "我们去图书馆", "我们明天去图书馆")
    assert term.csv("report")[0]["hardest_words"] == "明天"
