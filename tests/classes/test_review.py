"""A pupil's missed sentences come back as their review."""

from datetime import timedelta

import pytest

from game.models import Card, Sitting
from tests.classes.school import HINTS, LINES
from tests.classes.term import texts
from tests.support.factories import factory
from tests.support.player import Player

DAY = timedelta(days=1)


def my_tasks(term, pupil):
    page = pupil.follow(pupil.fetch(f"/join/{term.code}"))
    page = (
        pupil.press(page, "Yes")
        if "Yes" in texts(page, "button") or "Are you" in page.text
        else page
    )
    return pupil.click(page, "My tasks") if page.one("a[data-my-tasks]") else page


def start_review(term, pupil):
    pupil.open(my_tasks(term, pupil).one("a[data-review]")["href"])
    return pupil.send("start")


def days_done(term):
    return texts(term.at(), "[data-pupil] [data-review-days]")


@factory
def ana(term, clock):
    """Yesterday she missed the second sentence."""
    term.set_task(language="fr", cue="memory")
    pupil = term.join("Ana Ruiz")
    term.do(pupil, 1, LINES[0], "Nous allons demain", *LINES[1:])
    clock.shift(DAY)
    return pupil


def test_a_missed_sentence_comes_back_from_its_hint_by_the_schedule(term, ana, clock):
    page = start_review(term, ana)
    assert HINTS[1] in page.text
    assert page.one("[data-asks]")["data-asks"] == "2"
    assert ana.send("submit", attempt=LINES[1]).phase == "complete"
    assert not my_tasks(term, ana).one("a[data-review]")
    clock.shift(5 * DAY)
    assert my_tasks(term, ana).one("a[data-review]")


def test_without_a_hint_the_cue_is_first_letters(term, clock):
    term.set_task(sentences=LINES[0], language="fr", cue="memory")
    pupil = term.do(term.join("Bo Chen"), 1, "Le chien", LINES[0])
    clock.shift(DAY)
    assert start_review(term, pupil).one(".letters[data-cue]")


@pytest.mark.parametrize("attempt", ["naalpd", "Nous allons à la plage demaim"])
def test_it_is_typed_in_full(term, ana, attempt):
    assert "Show me" not in start_review(term, ana).text
    assert ana.send("show").refusal
    assert ana.send("submit", attempt=attempt).phase == "feedback"


def test_an_unfinished_task_and_a_perfect_one_give_no_review(term, clock):
    term.set_task()
    pupils = term.do(term.join("Ana Ruiz"), 1, "Le chien"), term.do(term.join("Bo Chen"), 1, *LINES)
    clock.shift(DAY)
    assert not any(my_tasks(term, each).one("a[data-review]") for each in pupils)


def test_a_sentence_missed_in_two_tasks_is_asked_once(term, ana, clock):
    term.set_task(language="fr", cue="memory", title="Again")
    term.do(ana, 2, LINES[0], "Nous", *LINES[1:])
    clock.shift(DAY)
    start_review(term, ana)
    assert ana.send("submit", attempt=LINES[1]).phase == "complete"


@pytest.mark.parametrize("is_begun", [False, True])
@pytest.mark.parametrize("how", ["hidden", "deleted", "left out"])
def test_it_stays_for_as_long_as_any_visible_task_has_it(term, ana, clock, how, is_begun):
    term.set_task(language="fr", cue="memory", title="Again")
    term.do(ana, 2, LINES[0], "Nous", *LINES[1:])
    clock.shift(DAY)
    if is_begun:
        start_review(term, ana)
        ana.send("give-up")
        clock.shift(DAY)
    if how == "hidden":
        term.edit_task(1, is_hidden="on")
    elif how == "deleted":
        term.teacher.press(term.at("tasks/1/delete/"), "Delete the task")
    else:
        term.teacher.press(term.at("tasks/1/lines/2/leave-out/"), "Leave it out", also=[])
    assert HINTS[1] in start_review(term, ana).text
    assert ana.send("submit", attempt=LINES[1]).phase == "complete"
    term.edit_task(2, is_hidden="on")
    clock.shift(100 * DAY)
    assert not my_tasks(term, ana).one("a[data-review]")


def test_a_task_that_is_shown_again_does_not_ask_it_twice(term, ana, clock):
    term.set_task(language="fr", cue="memory", title="Again")
    term.do(ana, 2, LINES[0], "Nous", *LINES[1:])
    term.edit_task(1, is_hidden="on")
    clock.shift(DAY)
    my_tasks(term, ana)
    term.edit_task(1, is_hidden="")
    start_review(term, ana)
    assert ana.send("submit", attempt=LINES[1]).phase == "complete"
    assert not my_tasks(term, ana).one("a[data-review]")


def test_the_markbook_counts_days_finished_out_of_days_with_something_due(term, ana, clock):
    assert days_done(term) == ["0 of 1", "Nothing due", "Nothing due"]  # She has not even looked.
    start_review(term, ana)
    ana.send("give-up")
    assert days_done(term)[0] == "0 of 1"
    clock.shift(2 * DAY)
    assert days_done(term)[0] == "0 of 3"
    for done in ("1 of 3", "2 of 4"):
        start_review(term, ana)
        ana.send("submit", attempt=LINES[1])
        assert days_done(term)[0] == done
        clock.shift(DAY)
    assert days_done(term)[0] == "2 of 4"  # Nothing is due today.
    clock.shift(5 * DAY)
    assert days_done(term)[0] == "1 of 6"


def test_the_teacher_can_turn_it_off_and_on(term, ana):
    asking = start_review(term, ana)
    term.settle(has_review=[])
    assert ana.send("submit", asking, attempt=LINES[1]).refusal
    assert not my_tasks(term, ana).one("a[data-review]")
    assert not days_done(term)
    term.settle(has_review="on")
    assert my_tasks(term, ana).one("a[data-review]")


def test_no_one_else_reaches_a_pupils_review(term, ana):
    asking = start_review(term, ana)
    for other in (Player(), term.join("Bo Chen"), term.teacher):
        assert HINTS[1] not in other.follow(other.fetch(asking.action)).text
        other.submit(asking.action, event="submit", attempt="x", token=asking.fields["token"])
    assert len(Card.objects.get().reviews) == 1


def test_it_follows_a_merge_and_goes_with_the_pupil(term, ana):
    start_review(term, ana)
    ana.send("submit", attempt=LINES[1])
    term.merge("Ana Ruiz", "Bo Chen")
    assert days_done(term) == ["1 of 1", "Nothing due"]
    assert Card.objects.get().play.pupil.name == "Bo Chen"
    term.teacher.press(term.pupil_page("Bo Chen"), "Remove")
    assert Card.objects.count() == Sitting.objects.count() == 0


def test_a_line_that_is_left_out_moves_the_later_cards_up(term, ana):
    my_tasks(term, ana)
    term.teacher.press(term.at("tasks/1/lines/1/leave-out/"), "Leave it out")
    assert HINTS[1] in start_review(term, ana).text


def test_the_markbook_has_no_review_column_until_a_list_has_been_played(term):
    term.set_task()
    assert days_done(term) == []
    term.do(term.join("Ana Ruiz"), 1, *LINES)
    assert days_done(term) == ["Nothing due"] * 3
