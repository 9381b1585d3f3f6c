"""A pupil's own wording, from the pupil's feedback to the teacher's decision."""

import json

import pytest
from django.apps import apps
from django.core import serializers

from game.models import Claim
from tests.classes.school import Class, type_lines
from tests.classes.term import texts
from tests.support.player import Player

LINES = ["Tengo mucho frío.", "Me gusta leer libros.", "Hoy hace sol.", "Vivo en Madrid."]
PASTED = "\n".join(f"{line}\tHint {number}" for number, line in enumerate(LINES, 1))
MINE = "Estoy helado"


@pytest.fixture
def spanish(db):
    return Class(sentences=PASTED, language="es", cue="memory")


def claiming(pupil, *answers):
    for answer in answers:
        type_lines(pupil, answer).send("claim")
    return pupil


def everything_stored():
    rows = [row for model in apps.get_models() for row in model.objects.all()]
    return str(json.loads(serializers.serialize("json", rows)))


def is_offered(pupil):
    return "Mine is right too" in pupil.page.text


def test_accepting_credits_all_who_sent_that_answer_and_adds_the_wording(spanish):
    ana = type_lines(spanish.join("Ana"), MINE)
    assert "your teacher will see this answer" in ana.page.text
    assert "helado" not in everything_stored()
    assert "has been sent" in ana.send("claim").text
    type_lines(ana, *LINES[1:])
    bo = claiming(spanish.join("Bo"), "  estoy HELADO!")
    late = type_lines(spanish.join("Cy"), MINE)
    assert ana.page.stat("first-time") == "10"
    assert "waiting for your teacher" in ana.page.text

    board = spanish.board()
    [claim] = board.all("details:not([open]) [data-claim]")
    assert MINE in claim.text
    assert "Sent by 2 pupils: Ana, Bo" in " ".join(claim.text.split())
    assert "helado" not in spanish.wall("?results").html.lower()
    assert spanish.teacher.fetch(f"{spanish.address}markbook/").one("#claimed a")

    board = spanish.teacher.press(board, "Accept")
    assert not board.all("[data-claim]")
    assert not Claim.objects.exists()
    assert "Accepted" in board.text
    page = ana.reload()
    assert (page.stat("first-time"), page.stat("mismatches")) == ("13", "0")
    assert "accepted your answer" in page.text
    assert type_lines(bo, LINES[1]).page.stat("right") == "7"
    assert late.send("claim").stat("right") == "3"
    assert not Claim.objects.exists()
    assert type_lines(spanish.join("Di"), MINE).page.phase == "recall"
    assert [cells[2] for cells in spanish.people().values()] == [
        "13 of 13",
        "7 of 7",
        "3 of 3",
        "3 of 3",
    ]
    assert spanish.rows()[0]["claim"] == "accepted"
    copy = spanish.teacher.press(spanish.board(), "Edit a copy")
    assert texts(copy, "[data-wording]") == [LINES[0], MINE]


def test_declining_deletes_the_text_and_leaves_the_score(spanish):
    ana = type_lines(claiming(spanish.join("Ana"), MINE), *LINES[1:])
    board = spanish.board()
    spanish.teacher.press(board, "Decline")
    assert "helado" not in everything_stored()
    page = ana.reload()
    assert page.stat("first-time") == "10"
    assert "did not accept" in page.text
    assert "no longer waiting" in spanish.teacher.press(board, "Accept").text
    assert type_lines(spanish.join("Bo"), MINE).page.phase == "feedback"


@pytest.mark.parametrize("button", ["Clear this result", "Remove"])
def test_the_text_goes_with_the_pupils_results(spanish, button):
    claiming(spanish.join("Ana"), MINE)
    assert "helado" in everything_stored()
    spanish.teacher.press(spanish.teacher.fetch(spanish.page_of("Ana")), button)
    assert "helado" not in everything_stored()


def test_it_is_offered_only_on_a_first_try_at_a_hint_in_the_play_that_counts(spanish):
    ana = type_lines(spanish.join("Ana"), MINE)
    first = ana.page
    assert is_offered(ana)
    ana.open(first.action)
    assert not is_offered(ana)
    assert not is_offered(type_lines(ana, "Otra cosa"))
    assert ana.send("claim", claimed=first.fields["claimed"]).status == 409
    type_lines(ana, LINES[0]).send("give-up")
    assert not is_offered(ana)
    assert not is_offered(type_lines(ana, LINES[1], "largo " * 60))
    type_lines(ana, *LINES[2:]).send("start")
    assert not is_offered(type_lines(ana, MINE))
    assert not is_offered(type_lines(Class(sentences=LINES[0]).join("Bo"), MINE))
    assert not Claim.objects.exists()


def test_only_the_answer_that_was_marked_can_be_sent(spanish):
    ana, bo = (type_lines(spanish.join(name), MINE) for name in ("Ana", "Bo"))
    sealed = ana.page.fields["claimed"]
    feedback = ana.page
    for other in (sealed.replace(MINE, LINES[0]), bo.page.fields["claimed"], LINES[0], ""):
        assert "just marked" in ana.send("claim", feedback, claimed=other).refusal
    assert not Claim.objects.exists()


def test_three_may_wait_and_a_lost_reply_sends_one_once(spanish):
    ana = claiming(spanish.join("Ana", Player(**{"X-Page-Load": "a"})), "uno", "dos")
    feedback = type_lines(ana, "tres").page
    assert [ana.send("claim", feedback).status for _ in range(2)] == [200, 200]
    assert "3 of your answers are waiting" in type_lines(ana, "cuatro").page.text
    assert not is_offered(ana)
    assert len(spanish.board().all("[data-claim]")) == 3


def test_the_limit_holds_across_tasks_and_pages_left_open(term):
    for _ in range(2):
        term.set_task(sentences=PASTED, cue="memory")
    ana = term.join("Ana Ruiz")
    left_open = term.do(ana, 1, MINE).page
    claiming(term.do(ana, 2), "uno", "dos", "tres")
    assert "which is the most" in ana.send("claim", left_open).refusal
    assert (ana.page.phase, Claim.objects.count()) == ("feedback", 3)


def test_a_full_line_still_credits_and_says_that_it_has_no_room(db):
    full = Class(sentences=f"{'he/she ' * 5}\thint", cue="memory")
    claiming(full.join("Ana"), "they")
    assert "no room for another wording" in full.teacher.press(full.board(), "Accept").text
    assert full.people()["Ana"][2] == "5 of 5"


def test_an_answer_stays_text_and_only_its_teacher_can_decide(spanish):
    ana = claiming(spanish.join("Ana"), "<b>hola</b>\r\n=1+1")
    [claim] = spanish.board().all("[data-claim]")
    assert claim.select_one(".line").text.strip() == "<b>hola</b> =1+1"
    address, other = claim.form["action"], Class()
    assert ana.submit(address).status == other.teacher.submit(address).status == 404
    other.teacher.submit(address.replace(spanish.code, other.code))
    assert Claim.objects.count() == 1


VARIED = {
    "es": ("Tengo un perro pequeño.", "Tengo un perrito", "Yo tengo un perro chico"),
    "de": ("Ich gehe heute ins Kino.", "Heute gehe ich ins Kino", "Ich geh heute ins Kino"),
    "ja": ("私は猫が好きです。", "猫が好きです", "ねこが好きだ"),
}


@pytest.mark.parametrize("language", VARIED)
def test_a_class_of_varied_translations_scores_in_full_after_the_accepts(term, language):
    term.set_task(sentences=f"{VARIED[language][0]}\thint", language=language, cue="memory")
    for name, answer in zip(term.marks(), VARIED[language], strict=True):
        if is_offered(pupil := type_lines(term.join(name), answer)):
            pupil.send("claim")
    assert list(term.marks().values()).count(["100%"]) == 1
    while (board := term.board()).all("[data-claim]"):
        term.teacher.press(board, "Accept")
    assert list(term.marks().values()) == [["100%"]] * 3
    assert not term.board().all("[data-hardest]")


@pytest.mark.parametrize("answer", ["yo soy cansado", "soy cansado"])
def test_one_mistake_costs_one_word_with_or_without_an_optional_one(term, answer):
    term.set_task(sentences="(Yo) estoy cansado.\tI am tired.", language="es")
    term.do(term.join("Bo Chen"), 1, answer, "estoy cansado")
    assert term.marks()["Bo Chen"] == ["67%"]
