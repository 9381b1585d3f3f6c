"""Setting an experiment for a class, and what it is called for whom."""

from urllib.parse import urlencode

import pytest

from tests.classes.term import Term, texts
from tests.experiments.students import SENTENCES, Hall, own_list, sit
from tests.support.player import Player

SIZE, WORDS = "Few squares or many", "Sentences or scrambled words"


@pytest.fixture
def term(db):
    return Term()


@pytest.fixture
def chooser(term):
    """The page of experiments, reached from the first of two classes."""
    Term(term.teacher, "Another class")
    return term.teacher.click(term.at("tasks/new/"), "Choose an experiment")


def seen_by_students(hall):
    student, home = Player(), f"/join/{hall.code}"
    pages = [student.fetch(home), student.fetch(f"{home}/tasks/1/")]
    hall.join(f"Student {len(hall.slips())}", student)
    pages += [student.page, student.click(student.page, "My tasks"), student.fetch("/")]
    pages += [student.follow(student.fetch(path)) for path in (home, "/join/")]
    pages += [Player().fetch(link) for _code, link in hall.slips().values()]
    pages += [hall.wall(), hall.teacher.follow(hall.at("wall/"))]
    assert {page.status for page in pages} == {200}
    return " ".join([*(page.html for page in pages), *texts(hall.at("slips/"), "[data-slip]")])


def ticked(page):
    return [box["value"] for box in page.all("[name=classes][checked]")]


def submit_by_get(teacher, page, form="main form", **fields):
    form = page.one(form)
    boxes = form.select("input:not([type=radio]), input[checked]")
    sent = {box["name"]: box.get("value", "") for box in boxes}
    sent |= {each["name"]: each.option["value"] for each in form("select")}
    address = form.get("action") or page.address.partition("?")[0]
    return teacher.follow(teacher.fetch(f"{address}?{urlencode(sent | fields)}"))


def test_the_instructor_reads_the_designs_and_students_a_neutral_title_in_their_language(term):
    for name in ("size", "size", "scrambled"):
        term.teacher.press(term.teacher.fetch("/experiments/"), "Set task", experiment=name)
    term.teacher.press(own_list(term.teacher), "Set task")
    own = f"{WORDS} (le chat dort sur le canapé)"
    assert term.titles() == [SIZE, f"{SIZE} (2)", WORDS, own]
    student = Player()
    student.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "es"
    listed = texts(term.join("Ana Ruiz", student).page, "[data-task]")
    assert listed == [f"Experimento de memoria{n}" for n in ("", " (2)", " (3)", " (4)")]


def test_her_own_sentences_are_on_the_board(words):
    listed = texts(words.board(), "[data-line]")
    assert ("ma sœur lit un gros livre" in listed, len(listed)) == (True, len(SENTENCES))


def test_no_form_or_copy_gives_the_design_away(db):
    hall = Hall("size")
    assert (hall.board().text_of("h1"), SIZE in seen_by_students(hall)) == (SIZE, False)
    assert "Saved" in hall.settle(joining="open").text
    hall.edit_task(1, due="2099-01-01")
    assert (hall.board().text_of("h1"), SIZE in seen_by_students(hall)) == (SIZE, False)

    term = Term(hall.teacher, roster="")
    copy = hall.teacher.click(hall.board(), "Set for another class")
    assert "Students see any title" in copy.text
    hall.teacher.press(copy, "Set task", classes=term.code)
    assert (term.titles(), SIZE in seen_by_students(term)) == ([SIZE], False)


def test_running_it_again_keeps_the_design_from_students(db):
    hall = Hall("size")
    hall.code = hall.teacher.press(hall.board(), "Run again").text_of("[data-code]")
    assert (hall.board().text_of("h1"), SIZE in seen_by_students(hall)) == (SIZE, False)


def test_students_see_a_title_that_she_gives_until_she_clears_it(db):
    hall = Hall("size")
    hall.edit_task(1, title="Lab 3")
    student = hall.join("Ann")
    assert (student.page.text_of("h1"), hall.titles()) == ("Lab 3", ["Lab 3"])
    hall.edit_task(1, title="")
    assert (student.reload().text_of("h1"), hall.titles()) == ("Memory experiment", [SIZE])


def test_the_class_is_kept_through_a_design_of_her_own(term, chooser):
    teacher = term.teacher
    refused = submit_by_get(teacher, teacher.click(chooser, "Two setups"), **{"a-study_ms": 1000})
    assert refused.status == 400
    assert ticked(submit_by_get(teacher, refused, **{"a-study_ms": 100})) == [term.code]
    form = teacher.click(chooser, "Your own sentences")
    page = teacher.press(form, "Make", sentences="\n".join(SENTENCES), seconds=4)
    assert ticked(page) == [term.code]


def test_the_class_is_kept_through_the_evidence_lab(term, chooser):
    lab = term.teacher.click(term.at("tasks/new/"), "Or design your own")
    start_page = submit_by_get(term.teacher, lab, form="#custom form", mode="custom")
    assert ticked(start_page) == [term.code]


def test_the_class_is_kept_to_the_end_of_a_try_and_beyond(term, chooser):
    teacher = term.teacher
    assert ticked(teacher.press(chooser, "Try it", experiment="scrambled")) == [term.code]
    sit(teacher)
    assert ticked(teacher.page) == [term.code]
    assert ticked(teacher.click(teacher.page, "More experiments")) == [term.code]


@pytest.mark.parametrize(
    ("name", "moves"), [("scrambled", 1), ("scrambled", 2), ("size", 1), ("size", 4)]
)
def test_a_try_that_she_comes_back_to_can_be_set(term, chooser, name, moves):
    teacher = term.teacher
    teacher.press(chooser, "Try it", experiment=name)
    sit(teacher, most=moves)
    assert "Set task" not in teacher.page.text
    page = teacher.press(chooser, "Try it", experiment=name)
    assert page.phase != "ready"
    teacher.press(page, "Set task")
    assert len(term.titles()) == 1
