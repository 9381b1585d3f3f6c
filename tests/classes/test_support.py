"""Support for one pupil: more time, and close spellings."""

from datetime import timedelta

import pytest

from tests.classes.school import LINES, type_lines
from tests.classes.term import texts
from tests.classes.test_review import start_review
from tests.sentence.classic import FIRST
from tests.sentence.pieces import fill
from tests.support.factories import factory

FAMILY = "My mother has a beautiful garden.\tOne.\nMy father walks to the café.\tTwo."


def give(term, name="Ana Ruiz", **fields):
    return term.teacher.press(term.pupil_page(name), "Save", **fields)


def limit(page):
    return page.one("[data-panel=study]")["data-limit"]


def open_task(term, pupil, number):
    return pupil.press(pupil.fetch(f"/join/{term.code}/tasks/{number}/"), "Yes")


@factory
def ana(term, clock):
    give(term, least_study="30", has_close_spellings="on")
    return term.join("Ana Ruiz")


@pytest.mark.parametrize(
    ("typed", "slips"),
    [
        ("My mothr has a beatiful gardin", []),
        ("My father has a beatiful garden", ["spelling"]),
        ("My mother has a beautiful gardens", ["ending"]),
        ("My mother has a beautiful house", ["word"]),
        ("My mother a beutiful garden", ["missing"]),
    ],
)
def test_a_close_spelling_is_shown_and_counts_as_right(term, ana, typed, slips):
    term.set_task(sentences=FAMILY, language="en", separator="tab")
    page = term.do(ana, 1, typed).page
    assert [each["data-slip"] for each in page.all("[data-slip]")] == slips
    assert bool(page.one("[data-forgiven]")) == (not slips)
    assert page.stat("right") == str(6 - len(slips))
    assert term.do(term.join("Bo Chen"), 1, typed).page.phase == "feedback"


@pytest.mark.parametrize(
    ("typed", "phase"),
    [
        ("Aujourdhui mno chien a les yeux bleus", "complete"),
        ("Aujourd'hui ton chien a les yeux bleus", "feedback"),
        ("Aujourd'hui mon chien a les yeux blue", "feedback"),
    ],
)
def test_a_short_word_is_given_less_room(term, ana, typed, phase):
    term.set_task(sentences="Aujourd'hui mon chien a les yeux bleus", language="fr")
    assert term.do(ana, 1, typed).page.phase == phase


def test_it_holds_for_gaps_and_the_review_but_not_for_tiles_or_the_classic_eight(term, ana, clock):
    term.set_task(sentences=FAMILY, language="en", separator="tab", cue=["tiles", "gaps"])
    assert term.do(ana, 1, "my\tmother\thas\ta\tbeatiful\tgarden").page.phase == "feedback"
    term.do(ana, 2)
    assert "mind the spelling" in fill(ana, "beutiful").text
    term.teacher.submit("/classes/set/", classes=term.code)
    assert term.do(ana, 3, FIRST.replace("hikers", "hikres")).page.phase == "feedback"
    term.set_task(sentences=LINES[0], language="fr", cue="letters")
    term.do(ana, 4, "Le chat", LINES[0])
    clock.shift(timedelta(days=1))
    start_review(term, ana)
    assert ana.send("submit", attempt="Le chat drot sur le canape").phase == "complete"


def test_more_time_needs_no_asking_and_reaches_a_play_that_has_begun(term, ana):
    term.set_task()
    assert limit(term.do(ana, 1).page) == "30000"
    bo = term.do(term.join("Bo Chen"), 1)
    assert limit(bo.page) == "6000"
    give(term, "Bo Chen", least_study="untimed")
    page = bo.send("submit", attempt=LINES[0], notice="timeout", elapsed=6000)
    assert limit(page) == ""


def test_an_experiment_is_the_same_for_everyone(term, ana):
    term.teacher.submit("/classes/set/", classes=term.code, experiment="scrambled")
    bo = term.join("Bo Chen")
    assert limit(term.do(ana, 1).page) == limit(term.do(bo, 1).page)


def test_a_pupils_own_choice_is_remembered_until_they_take_it_back(term):
    for _task in range(3):
        term.set_task(title=f"Task {_task}")
    bo = term.join("Bo Chen")
    open_task(term, bo, 1)
    type_lines(bo, study="12")
    assert open_task(term, bo, 2).fields["study"] == "12"
    type_lines(bo, study="6")
    assert open_task(term, bo, 3).fields["study"] == "6"
    assert not term.at().all("[data-support]")


def test_only_teachers_see_it_and_not_while_names_are_hidden(term, ana):
    term.set_task()
    term.do(ana, 1, *LINES)
    said = "30 seconds a look · Close spellings count"
    assert texts(term.at(), "[data-support]") == [said]
    assert {row["name"]: row["support"] for row in term.rows()}["Ana Ruiz"] == said
    assert "30 seconds" not in term.board().text
    own_page = term.pupil_address("Ana Ruiz")
    term.change("hide-names")
    for page in (term.at(), term.board(), term.wall("?results"), term.teacher.fetch(own_page)):
        assert not any(each in page.text for each in ("30 seconds", "Close spellings", "Support"))


def test_it_outlasts_a_merge_and_can_be_taken_away(term, ana):
    term.merge("Ana Ruiz", "Bo Chen")
    assert texts(term.at(), "[data-support]")
    give(term, "Bo Chen", least_study="", has_close_spellings=[])
    assert not texts(term.at(), "[data-support]")
