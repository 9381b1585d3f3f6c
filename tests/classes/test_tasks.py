"""Setting and changing tasks, and what a pupil is shown of them."""

from datetime import timedelta

import pytest
from django.core import serializers
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Play, Task
from tests.classes.school import LINES, judge_trials, local, type_lines
from tests.classes.term import Term, texts


def my_tasks(pupil):
    page = pupil.page if pupil.page.one("[data-task]") else pupil.click(pupil.page, "My tasks")
    return [(task.text.strip(), task["data-status"]) for task in page.all("a[data-task]")]


def test_set_task_is_offered_once_the_browser_has_a_class(player):
    def offers():
        pages = [player.submit("/routes/new/", sentences="One two."), *map(player.fetch, others)]
        return [len(page.all("[name=classes]")) for page in pages]

    others = ["/change-detection/lab/run/?mode=whole", "/classes/"]
    assert offers() == [0, 0, 0]
    Term(player)
    assert offers() == [1, 1, 2]


def test_one_press_sets_a_task_for_several_classes(term):
    other = Term(term.teacher, "9B")
    preview = term.preview(title="Week 1")
    assert not preview.one("[name=classes][checked]")
    for _ in range(2):
        term.teacher.press(preview, "Set task", classes=[term.code, other.code], due="2027-03-15")
    term.set_task(title="Week 1")
    assert (term.titles(), other.titles()) == (["Week 1", "Week 1 (2)"], ["Week 1"])
    assert "Due 15 Mar 2027" in other.at("tasks/").text


def test_new_task_ticks_its_own_class_all_the_way_through_the_maker(term):
    Term(term.teacher, "9B")
    maker = term.teacher.click(term.at("tasks/new/"), "Paste your own list")
    term.teacher.press(
        term.teacher.press(maker, "Check the list", sentences="One two."), "Set task"
    )
    assert term.titles() == ["Sentence list"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"classes": []}, "Tick at least one class"),
        ({"classes": "BCDF-GHKM"}, "no longer open in this browser"),
        ({"due": "03/04/2027"}, "Write it like 2027-01-31"),
        ({"due": "9999-12-31"}, "from 2000 to 2100"),
    ],
)
def test_a_task_that_cannot_be_set_names_the_cause_and_keeps_its_list(term, fields, cause):
    page = term.teacher.press(term.preview(title="Week 1", language="fr"), "Set task", **fields)
    assert (page.status, cause in page.text_of(".errorlist"), term.titles()) == (400, True, [])
    term.teacher.press(page, "Set task", classes=term.code, due="")
    assert (term.titles(), term.at("tasks/1/").one(".shaded")["lang"]) == (["Week 1"], "fr")


def test_a_class_holds_two_hundred_tasks_and_a_refusal_sets_none(term):
    other = Term(term.teacher, "9B")
    other.set_task()
    [task] = Task.objects.values()
    Task.objects.bulk_create(Task(**task | {"id": None, "number": -n}) for n in range(199))
    page = term.teacher.press(term.preview(), "Set task", classes=[term.code, other.code])
    assert ("“9B” has 200 tasks" in page.text, term.titles()) == (True, [])


def test_the_maker_remembers_the_last_lists_language_and_options(term):
    term.set_task(language="fr", ignore_accents="on", study="12", title="Week 1")
    page = term.teacher.fetch("/routes/new/")
    assert page.one("[name=language] [selected]")["value"] == "fr"
    assert page.one("[name=ignore_accents][checked]")
    assert page.one("[name=study][checked]")["value"] == "12"
    assert not page.one("[name=title]").get("value")
    link = term.preview(language="de", study="30").one("a[data-share]")["href"]
    copy = term.teacher.press(page, "Make link", sentences=link, language="fr")
    assert copy.one("[data-line]")["lang"] == "de"
    assert copy.one("[name=study][checked]")["value"] == "30"


def test_joining_leads_to_the_only_task_to_do_or_else_to_them_all(term):
    assert "Nothing is waiting" in term.join("Zoé Müller").page.text
    term.set_task(title="First")
    ana = type_lines(term.join("Ana Ruiz"), *LINES)
    term.set_task(title="Undated")
    assert term.join("Ana Ruiz", carry_on=ana.carry_on).page.text_of("h1") == "Undated"
    term.set_task("2027-03-12", title="Soon")
    term.do(ana, 2, LINES[0])
    assert my_tasks(ana) == [("Soon", "not-started"), ("Undated", "started"), ("First", "done")]
    assert "Due 12 Mar 2027" in ana.page.text
    assert "100%" in ana.page.text
    assert len(term.join("Bo Chen").page.all("a[data-task]")) == 3


def test_a_tasks_link_leads_through_joining_to_that_task(term, player):
    term.set_task(title="First")
    term.set_task(title="Second")
    form = player.fetch(local(term.at("tasks/2/").one("a[data-share]")))
    page = player.press(form, "Join", name="Bo Chen")
    assert (page.text_of("h1"), page.phase) == ("Second", "ready")


def test_change_detection_is_a_task_too(term):
    term.teacher.press(
        term.teacher.fetch("/change-detection/lab/run/?mode=long"), "Set task", trials="fresh"
    )
    ana = judge_trials(term.join("Ana Ruiz"))
    assert term.marks()["Ana Ruiz"] == ["100%"]
    assert term.titles() == ["Change Detection: Long delay"]
    assert "Custom" not in ana.page.text_of("[data-phase]")


def test_a_task_is_renamed_redated_hidden_copied_and_deleted(term):
    other = Term(term.teacher, "9B")
    term.set_task()
    ana = type_lines(term.join("Ana Ruiz"), LINES[0])
    assert (
        "Due 1 Apr 2027" in term.edit_task(1, title="Chats", due="2027-04-01", is_hidden="on").text
    )
    stopped = type_lines(ana, "nous allons").page
    assert "hidden or deleted it" in stopped.refusal
    assert "nous allons" in stopped.text
    assert (my_tasks(ana), term.marks()["Ana Ruiz"]) == ([], ["1 of 3"])
    term.edit_task(1, is_hidden="")
    assert term.do(ana, 1, *LINES[1:]).page.phase == "complete"
    term.teacher.press(term.at("tasks/1/copy/"), "Set task", classes=other.code)
    assert (other.titles(), other.marks()["Ana Ruiz"]) == (["Chats"], ["Not started"])
    term.teacher.press(term.at("tasks/1/delete/"), "Delete the task")
    assert (term.titles(), Play.objects.count()) == ([], 0)


def test_two_tasks_never_share_a_title(term):
    for _ in range(3):
        term.set_task(title="Chats")
    term.edit_task(2, title="")
    term.edit_task(3, title="Chats")
    assert term.titles() == ["Chats", "Chats (2)", "Chats (3)"]


def test_the_addresses_without_a_number_never_mean_a_later_task(term):
    term.set_task(title="First")
    term.set_task(title="Second")
    ana = term.join("Ana Ruiz")
    asked = ana.follow(ana.fetch(f"/join/{term.code}/play/"))
    assert ana.press(asked, "Yes").text_of("h1") == "First"
    for path in ("", "wall/"):
        assert term.teacher.follow(term.at(path)).text_of("h1") == "9A French First"
    assert term.teacher.fetch(term.link).headers["Location"].endswith("/markbook/")
    term.teacher.press(term.at("tasks/1/delete/"), "Delete the task")
    term.set_task(title="Third")
    assert ana.reload().phase == "stopped"
    for path in ("", "wall/", "csv/summary/"):
        assert "task is no longer in this class" in term.teacher.follow(term.at(path)).text


def test_the_teacher_lets_a_pupil_start_one_task_again(term):
    term.set_task()
    term.set_task()
    ana = term.do(term.join("Ana Ruiz"), 2, *LINES)
    term.do(ana, 1, "no")
    play = term.teacher.click(term.pupil_page("Ana Ruiz"), "Sentence list")
    term.teacher.press(play, "Clear this result")
    assert term.marks()["Ana Ruiz"] == ["Not started", "100%"]
    assert (ana.send("continue").phase, ana.page.status) == ("ready", 409)
    type_lines(ana, *LINES)
    assert term.marks()["Ana Ruiz"] == ["100%", "100%"]


def test_the_board_lists_who_has_not_started_and_minutes_without_time_away(term, clock):
    term.set_task()
    ana = type_lines(term.join("Ana Ruiz"))
    for line, minutes in zip(LINES, [2, 30, 1], strict=True):
        clock.shift(timedelta(minutes=minutes))
        type_lines(ana, line)
    board = term.board()
    assert texts(board, "#not-started bdi") == ["Bo Chen", "Zoé Müller"]
    assert texts(board, "[data-participant] td:last-child") == ["3", "–", "–"]
    assert board.stat("joined") == "1"


def test_a_move_writes_only_its_play_which_holds_no_copy_of_the_list(term, clock):
    term.set_task()
    ana = type_lines(term.join("Ana Ruiz"))
    with CaptureQueriesContext(connection) as queries:
        type_lines(ana, *LINES)
    written = {
        each["sql"].split('"')[1] for each in queries if not each["sql"].startswith("SELECT")
    }
    assert written == {"game_play"}
    assert "chat" not in serializers.serialize("json", Play.objects.all())
