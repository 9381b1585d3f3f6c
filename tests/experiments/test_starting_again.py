"""A student who has read the debriefing is no longer a first-timer."""

import pytest

from tests.experiments.students import download, sit
from tests.support.player import Player

MARK = "Started again after the debriefing"
FIRST_TIMER, REPEATER = ("", "1", ""), ("debriefed", "0", "debriefed")


def in_the_file(hall):
    return {row["name"]: (row["flags"], row["included"], row["left_out"]) for row in hall.rows()}


def again(hall, student, **how):
    hall.start_again("Ann")
    student.reload()
    sit(student, **how)


@pytest.fixture
def ann(squares):
    sit(student := squares.join("Ann"))
    return student


def test_they_are_marked_and_left_out_until_included(squares, ann):
    again(squares, ann, most=2)
    assert MARK in squares.people()["Ann"][0]
    sit(ann)
    board = squares.board()
    assert (board.stat("pairs"), board.stat("debriefed")) == ("0", "1")
    assert in_the_file(squares) == {"Ann": REPEATER}
    trials = {(row["flags"], row["included"]) for row in squares.rows("trials")}
    assert trials == {("debriefed", "0")}

    squares.teacher.press(squares.teacher.fetch(squares.page_of("Ann")), "Include")
    assert in_the_file(squares) == {"Ann": ("debriefed", "1", "")}
    assert (squares.board().stat("pairs"), MARK in squares.people()["Ann"][0]) == ("1", True)


def test_someone_who_had_not_finished_is_still_a_first_timer(squares):
    sit(student := squares.join("Ann"), most=8)
    again(squares, student)
    assert in_the_file(squares) == {"Ann": FIRST_TIMER}


def test_the_mark_outlasts_further_restarts_but_including_them_does_not(squares, ann):
    again(squares, ann)
    squares.manage("Ann", "include")
    again(squares, ann, most=2)
    again(squares, ann)
    assert in_the_file(squares) == {"Ann": REPEATER}


def test_the_mark_outlasts_freeing_the_name(squares, ann):
    squares.start_again("Ann")
    squares.teacher.press(squares.teacher.fetch(squares.page_of("Ann")), "Free the name")
    sit(squares.join("Ann"))
    assert in_the_file(squares) == {"Ann": REPEATER}


@pytest.mark.parametrize(("extra", "kept"), [("Ann", "Annie"), ("Annie", "Ann")])
def test_a_second_name_gets_the_mark_when_it_is_merged(squares, ann, extra, kept):
    squares.start_again("Ann")
    sit(squares.join("Annie"))
    squares.merge(extra, kept)
    assert in_the_file(squares) == {kept: REPEATER}


def test_a_merge_keeps_a_true_first_play_unmarked(clock, squares, ann):
    clock.shift(60)
    sit(squares.join("Annie"))
    squares.start_again("Annie")
    squares.merge("Annie", "Ann")
    assert in_the_file(squares) == {"Ann": FIRST_TIMER}


def test_the_results_link_counts_them_but_never_marks_their_rows(squares, ann):
    again(squares, ann)
    for name in "PQRST":
        sit(squares.join(name))
    page = Player().fetch(squares.publish())
    assert (page.stat("pairs"), page.stat("debriefed")) == ("5", "1")
    squares.withdraw()
    squares.manage("Ann", "include")
    trials = download(Player(), Player().fetch(squares.publish()), "trials")
    assert (len(trials), {row["flags"] for row in trials}) == (96, {""})
