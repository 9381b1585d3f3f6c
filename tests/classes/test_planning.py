"""Tasks open on a day, and their dates can be moved. Today is 10 March 2027."""

import pytest

from game.models import Task
from tests.classes.by_heart import Pupil, set_text
from tests.classes.school import HINTS, LINES, Class, type_lines
from tests.classes.term import Term, texts
from tests.classes.test_review import days_done, my_tasks
from tests.support.player import Player
from tests.texts.learner import DAY

SECRETS = ("Surprise", LINES[1], HINTS[1], "Espagne")


def everything_a_pupil_can_ask_for(term, pupil):
    own = [f"tasks/{n}/{e}" for n in (1, 2) for e in ("", "text/", "text/recite/", "text/write/")]
    paths = [pupil.address + each for each in ("", "review/", *own, "tasks/2/text/practise/")]
    paths += [f"/join/{term.code}{each}" for each in ("", "/play/", "/tasks/1/", "/tasks/2/leave/")]
    paths += [term.address + e for e in ("tasks/1/csv/summary/", "unit/", "report/csv/")]
    for who in (pupil, Player()):
        for path in [*paths, "/", "/texts/download/"]:
            yield who.follow(who.fetch(path))
            if "leave" not in path and path != "/":
                yield who.follow(who.submit(path, event="start", attempt="x", lines="1"))


@pytest.mark.parametrize("was_played", [False, True])
def test_a_task_that_is_not_open_cannot_be_reached(term, clock, was_played):
    term.set_task(title="Surprise", cue="memory")
    ana = Pupil(term, "Ana Ruiz", set_text(term, title="Surprise too"))
    if was_played:
        term.do(ana, 1, LINES[0], "Nous", *LINES[1:])
        ana.recite("Nous", ana.task(2))
        clock.shift(DAY)
        assert any(SECRETS[0] in e.html for e in [ana.visit("review/"), ana.send("start")])
    for number in (1, 2):
        term.edit_task(number, opens="2027-03-15")
    for page in everything_a_pupil_can_ask_for(term, ana):
        assert not [each for each in SECRETS if each in page.html], page.address
    assert not ana.visit().one("a[data-task], a[data-review]")


def test_it_opens_at_midnight_in_the_classs_zone(term, clock):
    term.settle(class_zone="Asia/Tokyo")
    term.set_task(opens="2027-03-11", due="2027-03-12")
    ana = term.join("Ana Ruiz")
    assert "Opens 11 Mar 2027" in term.board().text
    assert term.marks()["Ana Ruiz"] == ["–"]
    clock.shift(3 * 3600 - 1)
    assert not my_tasks(term, ana).one("a[data-task]")
    clock.shift(1)
    assert my_tasks(term, ana).one("a[data-task]")


def test_a_class_is_not_named_after_a_task_that_is_to_come(db, clock):
    room = Class(classic=True)
    room.settle(title="")
    room.teacher.press(room.at("tasks/1/edit/"), "Save", title="Surprise", opens="2027-04-01")
    assert "Surprise" not in Player().fetch(f"/join/{room.code}").html


def test_a_text_is_paced_and_counted_from_its_opening_day(term, clock):
    set_text(term, due="2027-04-20")
    term.edit_task(1, opens="2027-04-10")
    clock.shift(32 * DAY)
    assert not term.at().one("[data-unready]")
    assert days_done(term) == ["0 of 2"] * 3


def test_a_due_date_that_has_passed_takes_a_yes(term):
    asked = term.teacher.press(term.preview(), "Set task", due="2026-03-12")
    assert "12 Mar 2026" in asked.text_of("[data-warning]")
    asked = term.teacher.press(
        asked, "Yes", due="2026-03-13"
    )  # Another date is asked about afresh.
    assert not Task.objects.exists()
    term.teacher.press(asked, "Yes")
    assert term.dates() == [["", "2026-03-13"]]
    assert not term.teacher.press(term.at("tasks/1/edit/"), "Save", title="New").one("[name=past]")
    assert term.teacher.press(term.at("tasks/1/edit/"), "Save", due="2027-01-01").one("[name=past]")
    assert term.dates() == [["", "2026-03-13"]]


def test_a_task_cannot_be_due_before_it_opens(term):
    page = term.set_task(opens="2027-04-02", due="2027-04-01")
    assert "due before it opens" in page.text
    term.teacher.press(page, "Set task", due="2027-04-02")
    assert term.dates() == [["2027-04-02", "2027-04-02"]]


def test_one_table_moves_any_dates_and_leaves_a_colleagues_changes(term):
    for due in ("2027-03-01", "2027-03-12", "2027-03-19"):
        term.set_task(due=due)
    table = term.at("tasks/dates/")
    term.edit_task(3, due="2027-03-20")
    changes = {"opens-2": "2027-03-22", "due-2": "2027-03-21"}
    refused = term.teacher.press(table, "Save", **changes)
    assert "due before it opens" in refused.text
    asked = term.teacher.press(refused, "Save", **{"due-2": "2027-03-26", "due-1": "2027-03-02"})
    assert term.dates()[1] == ["", "2027-03-12"]
    term.teacher.press(asked, "Yes")
    assert term.dates() == [["", "2027-03-02"], ["2027-03-22", "2027-03-26"], ["", "2027-03-20"]]


def test_an_archived_class_is_closed_out_of_the_way_and_readable(term):
    term.set_task()
    slip, ana = term.slips()["Bo Chen"][1], term.do(term.join("Ana Ruiz"), 1, *LINES)
    other = Term(term.teacher, "9B")
    term.teacher.press(term.at("settings/"), "Archive")
    pages = [ana.send("start"), Player().fetch(slip), term.join("Bo Chen").page]
    assert all("This class is over" in page.text for page in pages)
    assert "9A French" not in ana.fetch("/").text + term.teacher.fetch("/").text
    assert texts(term.teacher.fetch("/classes/"), "[data-archived] a") == ["9A French"]
    assert [each["value"] for each in term.preview().all("[name=classes]")] == [other.code]
    assert "archived" in term.change("teach-again", lines="1.1").text
    assert (term.marks()["Ana Ruiz"], len(term.titles())) == (["100%"], 1)
    term.teacher.press(term.at(), "Open it again")
    assert term.join("Bo Chen").page.phase == "ready"


def test_removing_a_name_offers_to_close_joining_and_returns_to_the_board(french):
    french.join("Rude")
    page = french.teacher.fetch(french.page_of("Rude"))
    assert french.teacher.press(page, "Remove", closes="on").address == french.first_task
    assert "closed" in french.join("Ruder").page.text


def test_an_opening_day_in_the_wrong_year_takes_a_yes(term):
    term.set_task(opens="2027-04-01")
    asked = term.teacher.press(term.at("tasks/dates/"), "Save", **{"opens-1": "2026-04-01"})
    assert "1 Apr 2026" in asked.text_of("[data-warning]")
    assert term.dates() == [["2027-04-01", ""]]


def test_the_link_of_a_task_that_is_to_come_says_so_and_starts_no_other(term):
    term.set_task()
    term.set_task(opens="2027-04-01")
    form = (ana := Player()).fetch(f"/join/{term.code}/tasks/2/")
    assert "not open yet" in form.text
    assert len(ana.press(form, "Join", name="Ana Ruiz").all("a[data-task]")) == 1


def test_starting_early_looks_no_worse_in_a_report(term):
    term.set_task(due="2027-03-12")
    term.do(term.join("Ana Ruiz"), 1, LINES[0])
    names = ("to", "tasks", "started", "missing", "not_yet_due")
    rows = [" ".join(row[name] for name in names) for row in term.csv("report")[:2]]
    assert rows == ["2027-03-10 1 1 0 0", "2027-03-10 1 0 0 1"]
    for name in ("Ana Ruiz", "Bo Chen"):
        page = term.teacher.click(term.pupil_page(name), "A report")
        assert (page.stat("done"), "not due yet" in page.text.lower()) == ("0 of 0", True)


def test_the_wall_says_when_pupils_cannot_open_what_it_invites_them_to(term):
    term.set_task(opens="2027-03-20")
    assert "pupils cannot see it" in term.wall().text
    term.edit_task(1, opens="", is_hidden="on")
    assert "hidden from pupils" in term.wall().text
    term.change("archive")
    assert "is archived" in term.wall().text


def test_a_parent_is_told_of_work_that_is_begun_before_it_is_due(term):
    term.set_task("2027-03-20")
    type_lines(term.join("Ana Ruiz"), LINES[0])
    for name, status in {"Ana Ruiz": "Started, and not due yet", "Bo Chen": "Not due yet"}.items():
        report = term.teacher.click(term.pupil_page(name), "A report for parents")
        assert report.text_of("tr[data-status] td:last-child") == status
