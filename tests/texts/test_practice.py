"""What a day's practice asks, and when lines come back."""

from datetime import date

import pytest
from django.utils import timezone

from game.models import Card
from tests.texts.learner import (
    DAY,
    LINES,
    QUATRAIN,
    asks,
    days_until_due,
    numbered,
    reviews,
)

LADDER = [[1], [2], [3], [4]] * 3


def all_due(day):
    Card.objects.update(reviewed_on=day - DAY, due_on=day, stability=2, difficulty=5)


def test_a_new_section_climbs_from_a_look_to_first_letters_to_memory(learner):
    learner.learn()
    assert learner.send("start").sentence == LINES[0]
    for _line in range(4):
        learner.answer()
    assert learner.page.one(".letters[data-cue]")
    for _line in range(4):
        learner.answer()
    assert reviews() == [[]] * 14
    assert learner.finish() == [[1], [2], [3], [4]]
    assert reviews() == [[True]] * 4 + [[]] * 10
    assert learner.page.stat("lines") == "4"
    assert "Come back tomorrow." in learner.page.text


def test_the_next_day_asks_what_is_due_then_a_new_section_and_joins_the_two(learner, clock):
    learner.learn()
    assert learner.finish() == LADDER
    clock.shift(DAY)
    assert learner.home.stat("due") == "4"
    assert learner.practise() == LADDER[:4] + [[5], [6], [7], [8]] * 3 + [[4, 5]]
    assert learner.home.stat("due") == "0"


def test_right_answers_are_spaced_by_1_3_8_19_and_43_days(learner, clock):
    learner.learn(LINES[0])
    learner.finish()
    gaps = []
    for _review in range(5):
        gap = Card.objects.get().due_on - timezone.localdate()
        clock.shift(gap - DAY)
        assert learner.open("/texts/today/").phase == "complete"
        assert ("Done for today" in learner.home.text) == (gap == DAY)
        clock.shift(DAY)
        assert learner.practise() == [[1]]
        gaps.append(gap.days)
    assert gaps == [1, 3, 8, 19, 43]


def test_a_failed_line_comes_back_today_but_only_its_first_try_is_a_review(next_day):
    assert next_day.finish(misses=[1]) == [[1], [2], [3], [4], [1]]
    assert reviews() == [[True, False]] + [[True, True]] * 3
    assert "1 needed another try" in next_day.page.text


def test_a_line_failed_on_a_low_rung_comes_back_on_that_rung(learner):
    learner.learn(QUATRAIN)
    assert learner.finish(misses=[3]) == [[1], [2], [3], [4], [3], *LADDER[4:]]


def test_a_line_that_is_always_failed_does_not_keep_its_learner_for_ever(next_day):
    assert next_day.finish(misses=[4] * 9) == [[1], [2], [3], [4], [4], [4]]


def test_practice_stays_done_for_the_day_and_offers_more(learner):
    learner.learn()
    learner.finish()
    page = learner.open("/texts/today/")
    assert page.phase == "complete"
    assert "Done for today" in learner.home.text
    assert asks(learner.press(page, "Five minutes more")) == [5]


def test_learn_by_heart_begins_a_text_even_when_the_day_is_done(learner):
    learner.learn()
    learner.finish()
    assert learner.learn(numbered(4), title="Second").phase == "ready"
    assert learner.finish() == LADDER
    assert len(learner.home.all("[data-text]")) == 2


def test_after_the_days_practice_a_success_is_no_second_review_but_a_miss_is(next_day):
    next_day.finish()
    for _time in range(2):
        next_day.press(next_day.text_page(), "Practise lines 1 to 4")
        assert next_day.finish(misses=[2]) == [[1], [2], [3], [4], [2]]
        assert "it will come back tomorrow" in next_day.page.text
        assert reviews() == [[True, True], [True, True, False], [True, True], [True, True]]
        assert days_until_due() == [3, 1, 3, 3]


def test_a_line_that_was_hard_moves_on_once_it_is_right(learner, clock):
    learner.learn(LINES[0])
    learner.finish()
    for _day in range(4):
        clock.shift(DAY)
        learner.practise(misses=[1])
    gaps = []
    while not Card.objects.get().is_known:
        clock.shift(days_until_due()[0] * DAY)
        learner.practise()
        gaps += days_until_due()
    assert gaps == [1, 2, 4, 7]


def test_a_month_away_leaves_one_short_day_of_the_most_overdue_lines_in_order(learner, clock):
    learner.learn(numbered(200))
    learner.finish()
    all_due(date(2027, 3, 20))
    Card.objects.filter(line__gte=190).update(due_on=date(2027, 3, 15))
    clock.shift(30 * DAY)
    asked = [line for [line] in learner.practise()]
    assert asked == [*range(1, 21), *range(191, 201)]
    assert "Come back tomorrow." in learner.page.text
    assert learner.open("/texts/today/").phase == "complete"


def test_a_slow_day_stops_at_about_five_minutes(learner, clock):
    learner.learn(numbered(20))
    learner.finish()
    clock.shift(DAY)
    all_due(timezone.localdate())
    learner.begin()
    while learner.page.phase != "complete":
        clock.shift(45)
        learner.answer()
    assert learner.page.stat("lines") == "7"


def test_a_list_with_hints_is_shuffled_and_its_sections_are_not_joined(learner, clock):
    learner.learn(
        "\n".join(f"Voici la phrase {n}.\tHere is sentence {n}." for n in range(12)), language="fr"
    )
    learner.finish()
    learner.press(learner.page, "Five minutes more")
    assert learner.finish() == [[5], [6], [7], [8]] * 3
    clock.shift(DAY)
    due = learner.practise()[:8]
    assert sorted(due) == [[line] for line in range(1, 9)] != due


@pytest.mark.parametrize(
    ("stanzas", "sections"),
    [([14], [4, 4, 4, 2]), ([8, 6], [4, 4, 3, 3]), ([3, 3], [3, 3]), ([9], [4, 5]), ([1, 3], [4])],
)
def test_blank_lines_make_sections_and_long_ones_are_cut(learner, stanzas, sections):
    learner.learn("\n\n".join(numbered(size, f"Part {at}") for at, size in enumerate(stanzas)))
    assert [
        len(each.select("[data-line]")) for each in learner.text_page().all("section")
    ] == sections


def test_a_paused_text_is_left_out_until_it_is_resumed(next_day):
    next_day.press(next_day.text_page(), "Pause")
    assert next_day.home.stat("due") == "0"
    assert next_day.home.text_of(".today b") == "Every text is paused"
    assert next_day.open("/texts/today/").phase == "complete"
    next_day.press(next_day.text_page(), "Resume")
    assert next_day.home.stat("due") == "4"
    assert next_day.practise() == LADDER[:4]


def test_a_section_that_was_left_half_done_is_taken_up_next_day(learner, clock):
    learner.learn(QUATRAIN)
    learner.send("start")
    learner.answer()
    clock.shift(DAY)
    assert learner.open("/texts/today/").phase == "ready"
    assert learner.finish() == LADDER
