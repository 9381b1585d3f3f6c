"""One pupil's answers never land in another's record, and nobody is shown another's work."""

from datetime import timedelta

import pytest

from tests.classes.school import LINES, type_lines
from tests.classes.term import texts
from tests.support.factories import factory


@factory
def computer(term):
    """Ana is in the middle of the only task."""
    term.set_task(title="Week 1")
    return type_lines(term.join("Ana Ruiz"), "le chat")


def test_the_last_pupils_name_alone_opens_their_work_only_moments_later(term, computer, clock):
    assert term.join("Ana Ruiz", computer).page.phase == "feedback"
    clock.shift(timedelta(minutes=3))
    assert "That name is taken" in term.join("Ana Ruiz", computer).page.text


@pytest.mark.parametrize("path", ["", "/tasks/1/"])
def test_the_classs_link_and_a_tasks_ask_before_any_work_is_shown(term, computer, path):
    asked = computer.fetch(f"/join/{term.code}{path}")
    assert (asked.text_of("h2"), "chat" in asked.html) == ("Are you Ana Ruiz?", False)
    page = computer.press(asked, "Yes")
    assert (page.phase, page.one("[data-phase] [data-name]").text) == ("feedback", "Ana Ruiz")
    assert page.html.index("Ana Ruiz") < page.html.index("chat")


def test_the_pupils_own_page_asks_after_an_hour(computer, clock):
    address = computer.page.one("a[data-my-tasks]")["href"]
    assert computer.fetch(address).one("[data-task]")
    clock.shift(timedelta(minutes=61))
    asked = computer.fetch(address)
    assert (asked.phase, computer.press(asked, "Yes").text_of("[data-task]")) == ("who", "Week 1")


def test_a_carry_on_code_with_no_name_asks_for_the_name(term, computer):
    code, _link = term.slips()["Bo Chen"]
    page = computer.submit("/join/", code=term.code, name=" ", carry_on=code)
    assert (page.status, page.text_of(".errorlist")) == (
        400,
        "Type your name too, as well as the code.",
    )


def test_not_you_asks_first_and_keeps_the_task_that_was_wanted(term, computer):
    term.set_task(title="Week 2")
    game = computer.page
    asked = computer.click(computer.fetch(f"/join/{term.code}/tasks/2/"), "Not you?")
    assert "on their slip. The teacher has it too." in asked.text
    assert computer.fetch(game.action).phase == "feedback"
    page = computer.press(computer.press(asked, "Yes"), "Join", name="Bo Chen")
    assert (page.text_of("h1"), page.text_of("[data-name]")) == ("Week 2", "Bo Chen")


def test_no_page_that_was_left_open_reaches_the_next_pupils_work(term, computer):
    anas_game, anas_question = computer.page, computer.fetch(f"/join/{term.code}")
    type_lines(term.join("Bo Chen", computer))
    before = term.people()
    stopped = computer.send("continue", anas_game)
    pages = [stopped, computer.click(anas_game, "My tasks"), computer.fetch(anas_game.action)]
    for page in [*pages, computer.press(anas_question, "Yes")]:
        assert "Someone else has since joined" in page.refusal
    assert computer.click(stopped, "Back to the class").text_of("h2") == "Are you Bo Chen?"
    assert term.people() == before


def test_a_carry_on_code_is_shown_only_on_joining(term, clock):
    term.set_task()
    ana = term.join("Ana Ruiz")
    joined = ana.page.address
    assert ana.carry_on == term.slips()["Ana Ruiz"][0]
    later = [ana.fetch(ana.page.action), ana.click(ana.page, "My tasks"), term.do(ana, 1).page]
    later.append(term.join("Ana Ruiz", carry_on=ana.carry_on).page)
    clock.shift(timedelta(minutes=11))
    assert not any(ana.carry_on in page.html for page in [*later, ana.fetch(joined)])


def test_a_right_code_clears_the_wrong_tries(term, computer):
    for _ in range(3):
        for _ in range(4):
            term.join("Ana Ruiz", carry_on="BBB-BBB")
        assert term.join("Ana Ruiz", carry_on=computer.carry_on).page.status == 200


def test_a_teacher_is_warned_of_a_pupil_in_their_browser_and_can_sign_out(term):
    laptop = term.teacher
    assert "teacher’s browser" in laptop.fetch(f"/join/{term.code}").text_of("[data-warning]")
    tasks = term.join("Bo Chen", laptop).page
    assert "can open all your classes" in term.at().text_of("[data-warning]")
    laptop.press(laptop.click(term.at(), "Sign out as a teacher"), "Yes")
    assert (term.at().status, laptop.fetch(tasks.address).status) == (404, 200)


def test_only_an_open_class_tells_a_removed_pupil_to_join_again(term, computer):
    term.teacher.press(term.pupil_page("Ana Ruiz"), "Remove from the class")
    game = computer.page
    assert "tell your teacher" in computer.send("continue", game).refusal
    term.settle(joining="open")
    assert "join again" in computer.send("continue", game).refusal


@pytest.mark.parametrize("front", ["/", "/change-detection/"])
def test_the_front_page_leads_each_person_back_to_their_class_by_name(term, computer, front):
    assert term.teacher.click(term.teacher.fetch(front), "9A French").one("[data-pupil]")
    assert computer.click(computer.fetch(front), "9A French").phase == "who"


def test_forget_me_clears_private_practice_on_every_task(term, computer):
    term.set_task()
    code = computer.carry_on
    for number in (1, 2):
        term.do(computer, number, *LINES).send("start")
    computer.submit("/forget/")
    home = term.join("Ana Ruiz", carry_on=code)
    assert texts(home.page, "[data-task]") == ["Sentence list", "Week 1"]
    assert [term.do(home, number).page.phase for number in (1, 2)] == ["complete"] * 2
