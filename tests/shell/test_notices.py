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


@pytest.mark.parametrize("language", ["en", "ar", "de", "es", "fr"])
def test_every_remark_on_a_list_of_names_fits_in_the_cookie_at_once(language):
    term = Term()
    rows = [
        "Year 7\nName\tID\tForm",
        "Points Possible\t\t\n\t5\t7B\nJosÃ© Paz\t6\t7B\nAl Ek\t1.23E+11\t7B\n12 34\t12\t7B",
        "Jo Li\t8\t7B\nJo Li\t8\t7B\nJo Li\t9\t7B\nEd Wu\t9\t7B\nMo Sy\t10\t7B",
    ]
    form = term.at()
    term.teacher.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    page = term.teacher.press(form, "Add names", roster="\n".join(rows))
    assert (len(page.all(".remarks [data-note]")), len(page.all(".remarks .notice"))) == (7, 6)
