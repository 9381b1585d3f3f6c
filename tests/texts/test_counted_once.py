"""A review counts once, with two devices, a lost reply, midnight or a new time zone."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from game.models import Card
from tests.support.server import serve
from tests.texts.learner import DAY, LINES, QUATRAIN, RemoteLearner, asks, reviews


def review_days():
    return [day[5:] for day, _is_right in Card.objects.get(line=0).reviews]


def test_an_answer_that_is_sent_again_gets_the_same_screen(next_day):
    asking = next_day.page
    next_day.headers["X-Page-Load"] = "one page"
    for _time in range(3):
        page = next_day.send("submit", asking, attempt="Shall I compare thee to a day")
        assert (page.phase, page.refusal) == ("feedback", None)
        assert "Shall I compare thee to a day" in page.text
    assert reviews()[0] == [True, False]
    assert next_day.finish() == [[2], [3], [4], [1]]


def test_two_devices_share_one_practice(next_day):
    phone = next_day.another_device()
    assert asks(phone.open("/texts/today/")) == asks(next_day.open("/texts/today/")) == [1]
    next_day.answer()
    late = phone.send("submit", attempt="something else")
    assert late.refusal
    assert asks(phone.open("/texts/today/")) == [2]
    phone.finish()
    assert reviews() == [[True, True]] * 4
    assert next_day.open("/texts/today/").phase == "complete"


def test_practice_that_runs_past_midnight_belongs_to_the_day_it_began(learner, clock):
    clock.move_to(datetime(2027, 3, 10, 23, 59, tzinfo=UTC), tick=False)
    learner.learn(LINES[0])
    learner.send("start", zone="UTC")
    clock.shift(120)
    learner.finish(zone="UTC")
    clock.shift(timedelta(hours=8))
    learner.practise(zone="UTC")
    assert review_days() == ["03-10", "03-11"]


def test_a_page_left_open_overnight_counts_for_the_day_of_its_answer(next_day, clock):
    clock.shift(2 * DAY)
    next_day.answer()
    assert review_days() == ["03-10", "03-13"]


def test_days_are_the_learners_own(learner, clock):
    zone = "Pacific/Auckland"
    clock.move_to(datetime(2027, 3, 10, 9, tzinfo=UTC), tick=False)
    learner.learn(LINES[0])
    learner.finish(zone=zone)
    clock.shift(timedelta(hours=9))
    assert learner.home.stat("due") == "1"
    learner.practise(zone=zone)
    assert review_days() == ["03-10", "03-11"]


def test_a_change_of_zone_brings_no_second_review(learner):
    learner.learn(LINES[0])
    learner.finish(zone="Europe/London")
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago", "Nowhere/Real"):
        learner.press(learner.text_page(), "Practise")
        learner.finish(zone=zone)
    assert review_days() == ["03-10"]


def test_an_answer_to_a_line_that_was_edited_elsewhere_counts_for_no_other(next_day):
    asking, phone = next_day.page, next_day.another_device()
    editor = phone.click(phone.text_page(), "Edit")
    phone.press(editor, "Save", sentences="\n".join(LINES[1:4]))
    assert next_day.send("submit", asking, attempt=LINES[0]).refusal
    assert reviews() == [[True]] * 3


def test_an_answer_to_a_text_that_was_deleted_elsewhere_is_refused(next_day):
    asking, phone = next_day.page, next_day.another_device()
    phone.press(phone.text_page(), "Delete the text")
    page = next_day.send("submit", asking, attempt=LINES[0])
    assert page.refusal
    assert page.phase == "complete"


@pytest.mark.slow
def test_answers_that_race_move_the_practice_on_by_one(tmp_path, database):
    with serve(tmp_path, **database) as server:
        learner = RemoteLearner(server.url, **{"X-Page-Load": "one page"})
        learner.learn(QUATRAIN)
        learner.send("start")
        for answered in range(1, 13):
            asking, attempt = learner.to_recall(), learner.wanted()
            fields = asking.fields | {"event": "submit", "attempt": attempt}
            with ThreadPoolExecutor(4) as pool:
                posts = [
                    pool.submit(learner.fetch, asking.action, fields, learner.headers)
                    for _ in range(4)
                ]
            assert {each.result().status for each in posts} == {200}
            page = learner.open("/texts/today/")
            assert page.phase == "complete" if answered == 12 else asks(page) == [answered % 4 + 1]
        assert learner.home.stat("learning") == "4"
