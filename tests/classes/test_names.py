"""Lists of names: how they are read, added again, claimed and printed."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classes.pupils import pasted_names
from game.models import Classroom, Seat
from game.shell.refusal import Refused
from tests.classes.school import LINES, type_lines
from tests.classes.term import ROSTER, Term, texts
from tests.support.player import Player

CASES = json.loads((Path(__file__).parents[1] / "cases/rosters.json").read_text("utf-8"))
ANA_AND_BO = [("Ana Ruiz", "1"), ("Bo Chen", "2")]


def read(pasted):
    return [person[1:] for person in pasted_names.read(pasted).people]


def fault(pupil):
    return pupil.page.text_of(".errorlist")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_a_list_is_read_as_its_teacher_means_it(db, case):
    term = Term(roster=case["pasted"])
    assert sorted([row["name"], row["id"]] for row in term.markbook_csv()) == sorted(case["pupils"])
    assert bool(term.first_page.one("[data-warning]")) == case.get("needs_a_warning", False)


@pytest.mark.parametrize(
    "headings",
    [
        "First name\tLast name\tID number",
        "Vorname\tNachname\tMatrikelnummer",
        "Nombre\tApellido(s)\tNúmero de ID",
        "Prénom\tNom\tNuméro d'identification",
        "الاسم الأول\tاسم العائلة\tرقم المعرف",
    ],
)
@pytest.mark.parametrize("separator", ["\t", ";", ","])
def test_headings_are_known_in_five_languages(headings, separator):
    table = f"\ufeff{headings}\r\nAna\tRuiz\t1\r\n\r\nBo\tChen\t2\r\n"
    assert read(table.replace("\t", separator)) == ANA_AND_BO


@pytest.mark.parametrize(
    "pasted",
    [
        "1.\tAna Ruiz\n2.\tBo Chen\nLi Wei",
        "•\tAna Ruiz\n2) Bo Chen\n\uf0b7\tLi Wei",
        "First name / Last name\nARAna Ruiz\nBo Chen\nLWLi Wei",
    ],
)
def test_a_word_processors_labels_and_moodles_initials_are_not_part_of_a_name(pasted):
    assert read(pasted) == [("Ana Ruiz", ""), ("Bo Chen", ""), ("Li Wei", "")]


def test_no_row_is_left_out_in_silence():
    remarks = pasted_names.read("1\tAna Ruiz\n2\tBo Chen\n3\tLi Wei\nx").remarks
    assert ("A row with no name was left out.", "4", True) in remarks


@given(st.text(st.sampled_from('\t\n\r,;"| 1.@-\0éa名'), max_size=40))
def test_any_text_is_read_or_refused(pasted):
    try:
        people = read("Name\tID\n" + pasted) + read(pasted)
    except Refused:
        return
    assert all(name == name.strip() != "" and "\0" not in name + given for name, given in people)


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ("Ana\n" + "x" * 81, "Line 2 cannot be read. That name is too long"),
        ("Name\tID\n", "No names were found"),
        ("\n".join(f"Pupil {n}" for n in range(501)), "501 names, and a class holds 500"),
        ("x" * 200_001, "over 200,000 characters"),
    ],
    ids=["long name", "only headings", "too many", "too long"],
)
def test_a_list_that_cannot_be_read_names_the_cause_and_stays_in_its_box(term, roster, cause):
    for page in (Term(term.teacher, "9B", roster).first_page, term.add_names(roster)):
        assert (page.status, page.one("[name=roster]").text.strip()) == (400, roster.strip())
        assert cause in page.text_of(".errorlist")
    assert (Classroom.objects.count(), len(term.marks())) == (1, 3)


def test_a_class_needs_a_name_and_keeps_its_list_meanwhile(db):
    page = Term(title=" ").first_page
    assert "Give the class a name" in page.text
    assert page.one("[name=roster]").text.strip() == ROSTER


def test_the_page_shows_how_the_list_was_read_once(term):
    assert texts(term.first_page, "[data-note]") == [
        "The names were taken from “Name”.",
        "The IDs were taken from “ID”.",
        "Added: 3. Already in the class: 0.",
    ]
    assert texts(term.first_page, "[data-id]") == ["00412", "00097", "7"]
    assert not term.at("markbook/").one("[data-note]")


def test_pasting_again_adds_only_newcomers_however_the_others_are_now_written(term):
    form = term.teacher.fetch(term.pupil_address("Bo Chen") + "edit/")
    term.teacher.press(form, "Save", name="Bobby")
    page = term.add_names("Ruiz, Ana\nBo Chen\nZOE MUELLER\nDee Fox")
    assert "Added: 1. Already in the class: 3." in page.text
    assert [(row["name"], row["id"]) for row in term.markbook_csv()] == [
        ("Ana Ruiz", "00412"),
        ("Bobby", "00097"),
        ("Dee Fox", ""),
        ("Zoé Müller", "7"),
    ]


def test_names_that_would_overfill_a_class_are_all_refused(term):
    page = term.add_names("\n".join(f"Pupil {n}" for n in range(498)))
    assert ("class is full" in page.text_of(".errorlist"), len(term.marks())) == (True, 3)


@pytest.mark.parametrize("typed", ["zoe muller", "Müller, Zoé", "MUELLER ZOE"])
def test_a_listed_name_is_claimed_once_in_any_order_and_without_accents(term, typed):
    assert term.join(typed).page.text_of("[data-name]") == "Zoé Müller"
    assert "That name is taken" in fault(term.join("Zoé Müller"))


@pytest.mark.parametrize("typed", ["ليلي احمد", "لیلی أحمد", "أحمد لَيْلى"])
def test_a_listed_arabic_name_is_claimed_in_its_usual_spellings(term, typed):
    term.add_names("ليلى أحمد")
    assert term.join(typed).page.text_of("[data-name]") == "ليلى أحمد"


def test_a_visitor_is_never_shown_the_list(term):
    visitor = term.join("Ana")
    assert "not on this class’s list" in fault(visitor)
    pages = visitor.page.html + visitor.fetch(f"/join/{term.code}").html
    assert not any(name in pages for name in ("Ruiz", "Chen", "Müller"))


def test_the_teacher_can_undo_a_claim(term):
    term.set_task()
    wrong = term.join("Ana Ruiz")
    term.teacher.press(term.pupil_page("Ana Ruiz"), "Free the name")
    assert wrong.send("start").phase == "stopped"
    assert "not the carry-on code" in fault(term.join("Ana Ruiz", carry_on=wrong.carry_on))
    assert term.join("Ana Ruiz").page.phase == "ready"


def test_two_pupils_of_one_name_need_their_slips(db):
    term = Term(roster="Sam Lee\nSam Lee")
    assert "fits more than one person" in fault(term.join("Sam Lee"))
    for name, (code, _link) in term.slips().items():
        assert term.join("sam lee", carry_on=code).page.text_of("[data-name]") == name


@pytest.mark.parametrize(
    ("joining", "admits"),
    [("open", [True, True]), ("listed", [False, True]), ("closed", [False] * 2)],
)
def test_who_can_join_and_codes_and_slips_always_work(term, joining, admits):
    term.settle(joining=joining)
    assert [term.join(name).page.status == 200 for name in ("Stranger", "Bo Chen")] == admits
    (code, link), device = term.slips()["Ana Ruiz"], Player()
    assert device.press(device.fetch(link), "Yes").text_of("[data-name]") == "Ana Ruiz"
    assert term.join("Ana Ruiz", carry_on=code).page.text_of("[data-name]") == "Ana Ruiz"


def test_a_slip_asks_first_and_ends_with_its_code(term, player):
    _code, link = term.slips()["Bo Chen"]
    asked = player.fetch(link)
    assert (asked.text_of("h2"), Seat.objects.count()) == ("Are you Bo Chen?", 0)
    assert "not what you typed, unless you send it" in asked.text
    assert "cut short" in player.fetch(link[:-1]).text
    term.teacher.press(term.pupil_page("Bo Chen"), "Replace the code")
    assert "slip has been replaced" in player.press(asked, "Yes").text


def test_a_merge_keeps_the_play_that_went_further_or_else_the_earlier_and_both_ways_in(db, clock):
    term = Term(roster="")
    for _ in range(4):
        term.set_task()
    ann, annie = term.join("Ann"), term.join("Annie")
    for pupil, number, attempts in [
        (ann, 1, LINES[:1]),
        (annie, 1, LINES),
        (ann, 3, ["no", *LINES]),
        (annie, 3, LINES),
        (ann, 4, LINES[:1]),
        (annie, 4, LINES[:2]),
        (annie, 2, LINES[:1]),
    ]:
        clock.shift(1)
        term.do(pupil, number, *attempts)
    _code, slip = term.slips()["Annie"]
    term.merge("Annie", "Ann")
    assert term.marks() == {"Ann": ["100%", "1 of 3", "63%", "2 of 3"]}
    assert type_lines(annie, *LINES[1:]).page.text_of("[data-name]") == "Ann"
    assert term.marks()["Ann"][1] == "100%"
    assert term.join("Annie", carry_on=annie.carry_on).page.text_of("[data-name]") == "Ann"
    assert Player().fetch(slip).text_of("h2") == "Are you Ann?"
    assert "That name is taken" in fault(term.join("Annie"))


def test_a_row_is_edited_in_place_or_as_a_page(term):
    teacher, edit = term.teacher, term.pupil_address("Bo Chen") + "edit/"
    row = teacher.fetch(edit, None, teacher.headers)
    assert (row.soup.find().name, row.headers["HX-Retarget"]) == ("li", "closest li")
    refused = teacher.press(teacher.fetch(edit), "Save", name="ana ruiz")
    assert (refused.status, refused.one("h1").text.strip()) == (400, "9A French")
    assert "Someone else in this class has that name" in refused.text
    assert (
        "Bo Chen-Li 0097"
        in teacher.press(refused, "Save", name="Bo Chen-Li", school_id="0097").text
    )


def test_names_and_titles_stay_text_in_pages_slips_files_and_file_names(db):
    term = Term(title='<i>"9/A"\r\nX', roster="Name\tID\n<b>=1;=2\t=3")
    term.set_task(title="=<u>name")
    term.set_task(title="name")
    pupil = term.join("<b>=1;=2")
    paths = ["markbook/", "slips/", "pupils/", "tasks/", "tasks/1/", "settings/", "teach-again/"]
    pages = [*map(term.at, paths), pupil.page, pupil.fetch("/"), Player().fetch(term.key)]
    for page in [*pages, term.pupil_page("<b>=1;=2"), term.teacher.fetch("/classes/")]:
        assert not any(markup in page.html for markup in ('<i>"9', "<b>=1", "<u>name"))
    assert term.markbook_csv() == [
        {"name": "<b>=1;'=2", "id": "'=3", "'=<u>name": "", "name (2)": ""}
    ]
    saved_as = term.at("tasks/1/csv/summary/").headers["Content-Disposition"]
    assert saved_as == 'attachment; filename="i 9 A X - = u name - summary.csv"'
