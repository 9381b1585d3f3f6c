"""Correcting a list that pupils have begun."""

import pytest

from game.models import Claim, Task
from tests.classes.school import Class, type_lines
from tests.classes.term import texts
from tests.classes.test_claims import claiming
from tests.support.factories import factory

LINES = ["Me gusta leer.", "Ella esta en casa.", "Hoy hace mucho sol."]
PASTED = "\n".join(f"{line}\tHint {number}" for number, line in enumerate(LINES, 1))
MENDED = "Ella está en casa."


@factory
def task(term):
    term.set_task(sentences=PASTED, language="es")
    return term


def form(task, line, what="edit"):
    return task.at(f"tasks/1/lines/{line}/{what}/")


def edit(task, line, **fields):
    return task.teacher.press(form(task, line), "Save", **fields)


def leave_out(task, line):
    return task.teacher.press(form(task, line, "leave-out"), "Leave it out")


def scores(task):
    return [cells[2] for cells in task.people().values()]


def test_a_changed_line_sets_its_results_aside_and_reaches_each_pupil_at_their_next_move(task):
    ana = type_lines(task.join("Ana Ruiz"), "me gusta", LINES[0], MENDED, *LINES[1:])
    bo = type_lines(task.join("Bo Chen"), LINES[0], MENDED)
    zoe = type_lines(task.join("Zoé Müller"))
    assert scores(task) == ["9 of 11", "6 of 7", "–"]

    page = edit(task, 2, text=MENDED)
    assert texts(page, "[data-line]")[1] == MENDED
    assert scores(task) == ["6 of 7", "3 of 3", "–"]
    assert task.marks()["Ana Ruiz"] == ["86%"]
    assert "corrected, so 1 earlier result is set aside" in task.board().text
    assert [(row["first_time"], row["set_aside"]) for row in task.rows()[:3]] == [
        ("2", "0"),
        ("", "1"),
        ("4", "0"),
    ]
    summary = ana.reload()
    assert (summary.stat("first-time"), summary.stat("words")) == ("6", "7")
    assert "changed this sentence since" in summary.text

    assert "Your teacher has just changed" in bo.send("continue").refusal
    assert bo.send("resume").sentence == MENDED
    assert type_lines(bo, MENDED, LINES[2]).page.stat("first-time") == "11"
    assert type_lines(zoe, LINES[0]).page.sentence == MENDED


def test_what_a_pupil_was_typing_stays_in_the_box(term):
    term.set_task(sentences=PASTED, cue="memory")
    ana = type_lines(term.join("Ana Ruiz"), LINES[0])
    edit(term, 2, text=MENDED)
    assert ana.send("submit", attempt=MENDED).one("textarea").text.strip() == MENDED
    assert "blank" in ana.send("submit", attempt="").refusal
    assert ana.send("submit", attempt=MENDED).stat("right") == "7"


@pytest.mark.parametrize(
    "change",
    [
        {"hint": "Another hint"},
        {"answers": "Está en casa.\r\n\r\nAnda por casa."},
        {"text": "ELLA esta en casa!"},
        {"text": "Ella esta en (su) casa."},
    ],
)
def test_a_new_wording_or_hint_sets_nothing_aside(task, change):
    ana = type_lines(task.join("Ana Ruiz"), LINES[0], "ella esta en cama")
    edit(task, 2, **change)
    assert texts(task.board(), "[data-hardest] bdi") == ["casa"]
    assert texts(ana.fetch(ana.page.action), "[data-slip] b")[0].startswith("casa")
    assert "set aside" not in task.board().text
    assert type_lines(ana, *LINES[1:]).page.stat("mismatches") == "1"


def test_a_wording_that_the_teacher_adds_credits_those_waiting_and_removing_it_sets_aside(task):
    claiming(type_lines(task.join("Ana Ruiz")), "Adoro leer")
    edit(task, 1, answers="Adoro leer.")
    assert (scores(task)[0], Claim.objects.count()) == ("3 of 3", 0)
    edit(task, 1, answers="")
    assert scores(task)[0] == "–"


@pytest.mark.parametrize("accepts_first", [True, False])
@pytest.mark.parametrize("is_finished", [True, False])
@pytest.mark.parametrize("sent", [MENDED, "ella ESTÁ en casa"])
def test_whoever_sent_the_right_spelling_has_the_credit_once_the_line_is_mended(
    task, accepts_first, is_finished, sent
):
    ana = claiming(type_lines(task.join("Ana Ruiz"), LINES[0]), sent)
    type_lines(task.join("Bo Chen"), *LINES[:2])
    if is_finished:
        type_lines(ana, LINES[2]).send("start")
    if accepts_first:
        task.teacher.press(task.board(), "Accept")
    claiming(type_lines(task.join("Zoé Müller"), LINES[0]), "Anda por casa")

    edit(task, 2, text=MENDED)
    assert scores(task) == ["11 of 11" if is_finished else "7 of 7", "3 of 3", "3 of 3"]
    assert (task.rows()[1]["claim"], Claim.objects.count()) == ("accepted", 0)
    assert form(task, 2).one("[name=answers]").text.strip() == ""
    assert not task.teacher.press(task.board(), "Edit a copy").all("[data-wording]")

    edit(task, 2, text="Ella vive en Madrid.")
    assert scores(task)[0] == ("7 of 7" if is_finished else "3 of 3")


def test_an_answer_that_is_right_already_is_not_listed_again(task):
    type_lines(task.join("Ana Ruiz"), LINES[0])
    edit(task, 1, answers="me gusta leer\nAdoro leer.\nADORO LEER!")
    assert form(task, 1).one("[name=answers]").text.strip() == "Adoro leer."
    edit(task, 1, text="Me gusta leer. / Adoro leer.")
    assert (form(task, 1).one("[name=answers]").text.strip(), scores(task)[0]) == ("", "3 of 3")


@pytest.mark.parametrize("way", ["repeat", "later"])
def test_plays_still_open_in_which_an_ending_was_counted_as_a_word(term, clock, way):
    term.set_task(sentences="Je suis heureux se.\thint", language="fr", way=way)
    ana, bo = type_lines(term.join("Ana Ruiz"), "a b c d"), term.join("Bo Chen")
    type_lines(bo, "Je suis heureux se")
    saved = Task.objects.get()
    saved.activity["route"]["sentences"] = ["Je suis heureux (se)."]
    saved.save()

    words = 3 if way == "repeat" else 1
    assert scores(term)[:2] == [f"0 of {words}", f"{words} of {words}"]
    assert term.rows()[0]["first_time"] == "0"
    clock.shift(31)
    assert ana.reload().status == bo.reload().status == 200
    page = type_lines(ana, "Je suis heureuse").page
    assert (page.phase, page.stat("first-time" if way == "repeat" else "now")) == ("complete", "0")
    pages = (
        term.at("markbook/"),
        term.pupil_page("Ana Ruiz"),
        term.teacher.fetch(term.at().one("a[data-teach-again]")["href"]),
    )
    assert [each.status for each in pages] == [200] * 3


def test_leaving_a_line_out_rescores_and_finishes_those_who_were_at_the_end(task):
    ana = type_lines(task.join("Ana Ruiz"), *LINES[:2], "no", LINES[2])
    ana.send("practise")
    bo = type_lines(task.join("Bo Chen"), *LINES[:2])
    zoe = claiming(task.join("Zoé Müller"), "uno", "dos")
    assert "left out" in leave_out(task, 3).text
    assert list(task.marks().values())[:2] == [["100%"]] * 2
    assert type_lines(bo, LINES[2]).page.phase == "complete"
    assert ana.reload().stat("words") == "7"

    leave_out(task, 1)
    assert list(Claim.objects.values_list("line", "text")) == [(0, "dos")]
    task.teacher.press(task.board(), "Accept")
    assert zoe.reload().stat("first-time") == "4"
    assert "only sentence" in leave_out(task, 1).text
    edit(task, 1, text=MENDED, answers="")
    assert list(task.marks().values()) == [["–"]] * 3
    assert ana.reload().status == task.board().status == 200


def test_now_and_later_is_corrected_in_either_pass(term, clock):
    lines = [*LINES, "Uno dos tres.", "Nunca se juega."]
    term.set_task(sentences="\n".join(lines), way="later")
    ana = type_lines(term.join("Ana Ruiz"), *lines[:4])
    bo = type_lines(term.join("Bo Chen"), *lines[:3])
    assert "three words or more" in edit(term, 2, text="Ella está").text
    edit(term, 2, text=MENDED)
    leave_out(term, 4)
    clock.shift(31)
    for pupil in (ana, bo):
        pupil.reload()
        for line in (LINES[0], MENDED, LINES[2]):
            page = pupil.send("submit", attempt=line)
        assert (page.stat("now"), page.stat("later")) == ("3", "3")
    assert list(term.marks().values())[:2] == [["100%"]] * 2


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"text": ""}, "required"),
        ({"text": "x" * 301}, "at most 300"),
        ({"text": "[a/b] " * 6}, "more than 32 wordings"),
        ({"answers": "y" * 301}, "301 characters"),
        ({"answers": "\n".join(f"a{n}" for n in range(32))}, "more than 32 wordings"),
    ],
)
def test_a_line_that_cannot_be_played_is_refused_and_stays_in_its_box(task, fields, cause):
    page = edit(task, 1, **fields)
    [(name, value)] = fields.items()
    assert (page.status, page.one(f"[name={name}]").text.strip()) == (400, value.strip())
    assert cause in page.text
    assert texts(task.at("tasks/1/lines/"), "[data-line]") == LINES


def test_a_form_left_open_changes_no_other_line(task):
    stale, question = form(task, 1), form(task, 1, "leave-out")
    for _ in range(2):
        task.teacher.press(question, "Leave it out")
    assert "changed since you opened it" in task.teacher.press(stale, "Save", text="Otra.").text
    assert texts(task.at("tasks/1/lines/"), "[data-line]") == LINES[1:]
    for line in (0, 3):
        assert form(task, line).status == form(task, line, "leave-out").status == 302
        assert (
            task.teacher.submit(f"{task.address}tasks/1/lines/{line}/edit/", text="x").status == 400
        )


def test_the_classic_sentences_and_runs_cannot_be_corrected(db, lab):
    for each in (Class(classic=True), lab):
        assert "Correct the list" not in each.board().text
        assert each.teacher.submit(f"{each.address}tasks/1/lines/1/edit/", text="x").status == 302
