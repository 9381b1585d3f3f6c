"""A notice is shown once, on the page that follows its action."""

import pytest

from tests.classes.school import PASTED
from tests.classes.term import Term, texts
from tests.texts.learner import Learner

pytestmark = pytest.mark.django_db


def test_a_slow_double_click_shows_it_once_and_a_reload_not_at_all():
    term = Term()
    fields = {"sentences": PASTED, "title": "Week 1", "classes": term.code}
    for _click in range(2):
        assert term.teacher.submit("/classes/set/", **fields).status == 302
    assert texts(term.at(), ".notice.done") == ["The task has been set."]
    assert texts(term.at(), ".notice.done") == []


def test_an_error_page_does_not_leave_it_for_a_later_page():
    learner = Learner()
    learner.learn()
    address = learner.text_page().address + "delete/"
    _first, second = learner.submit(address), learner.submit(address)
    assert texts(second, ".notice.done") == ["The text has been deleted, with its record."]
    assert texts(learner.home, ".notice.done") == []
