"""A text's practice is paced to its date. Today is 10 March."""

from datetime import date

import pytest
from django.utils import timezone

from game.models import Card
from tests.texts.learner import DAY, LINES, QUATRAIN, days_until_due, numbered


def learn_by(learner, sentences, ready_by):
    preview = learner.submit(
        "/routes/new/", sentences=sentences, title="Sonnet 18", ready_by=ready_by, purpose="learn"
    )
    learner.texts["Sonnet 18"] = sentences.splitlines()
    return learner.press(preview, "Learn by heart")


def give_date(learner, ready_by):
    return learner.press(learner.text_page(), "Save the date", ready_by=ready_by)


def new_lines():
    return Card.objects.filter(due_on=None).count()


def test_sections_are_spread_over_two_thirds_and_no_line_waits_past_the_date(learner, clock):
    learn_by(learner, numbered(32), "2027-03-16")
    left, urged = [], []
    for _day in range(6):
        learner.practise()
        left.append(new_lines())
        urged.append(bool(learner.page.one("[data-time-to-recite]")))
        assert not Card.objects.filter(due_on__gt=date(2027, 3, 16)).exists()
        assert learner.open("/texts/today/").phase == "complete"
        clock.shift(DAY)
    assert left == [24, 16, 8, 0, 0, 0]
    assert urged == [False] * 4 + [True] * 2
    assert all(["2027-03-15", True] in card.reviews for card in Card.objects.all())


def test_a_long_day_says_how_long_and_is_not_cut_short(learner, clock):
    page = learn_by(learner, numbered(32), "2027-03-12")
    assert page.stat("minutes") == learner.home.stat("minutes") == "17"
    assert learner.text_page().stat("minutes") == "16"
    learner.send("start", page)
    while learner.page.phase != "complete":
        clock.shift(20)
        learner.answer()
    assert new_lines() == 0


def test_a_short_text_promises_no_more_than_five_minutes(learner):
    assert not learn_by(learner, QUATRAIN, "2027-03-20").stat("minutes")
    assert "To know by" in learner.text_page().text
    assert not learner.text_page().stat("minutes")


def test_days_that_are_missed_are_made_up_gradually(learner, clock):
    learn_by(learner, numbered(28), "2027-03-19")
    learner.finish()
    clock.shift(3 * DAY)
    before = new_lines()
    learner.practise()
    assert (before, new_lines()) == (20, 12)


def test_a_date_brings_lines_forward_and_reopens_a_day_that_was_done(learner, clock):
    learner.learn()
    learner.finish()
    Card.objects.exclude(due_on=None).update(due_on=timezone.localdate() + 43 * DAY)
    give_date(learner, "2027-03-12")
    assert days_until_due()[:4] == [1] * 4
    assert "Done for today" not in learner.home.text
    learner.practise()
    assert new_lines() == 0


def test_a_recital_is_the_days_practice_and_is_not_asked_for_twice(next_day):
    give_date(next_day, "2027-03-12")
    assert next_day.home.one("[data-time-to-recite]")
    next_day.recite(" ".join(LINES[:4]))
    assert next_day.home.stat("due") == "0"
    assert not next_day.home.one("[data-time-to-recite]")


def test_after_its_date_or_without_it_a_text_goes_on_as_usual(next_day, clock):
    give_date(next_day, "2027-03-11")
    next_day.practise()
    assert days_until_due() == [3] * 4
    clock.shift(DAY)
    assert "To know by" not in next_day.text_page().text
    assert "To know by" in give_date(next_day, "2027-04-01").text
    assert "To know by" not in give_date(next_day, "").text


@pytest.mark.parametrize(("day", "cause"), [("2027-03-09", "has passed"), ("soon", "not a date")])
def test_a_bad_date_is_refused_and_the_paste_is_kept(learner, day, cause):
    page = learn_by(learner, QUATRAIN, day)
    assert cause in page.text_of("#faults")
    assert LINES[0] in page.one("[name=sentences]").text
    learner.learn(QUATRAIN)
    assert cause in give_date(learner, day).text
