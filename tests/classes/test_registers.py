"""How a pasted register is read, if the teacher corrects nothing. The cases are model-labelled."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classes.pupils import pasted_names
from game.shell.refusal import Refused
from tests.classes.school import read_csv
from tests.classes.term import as_read

CASES = json.loads((Path(__file__).parents[1] / "cases/rosters.json").read_text("utf-8"))
PIECES = [*'\t\n\r,;"| 1.@-\0éa名<>:', "Name", "ID", "Student", "Total", "Ana Ruiz", "a@b.c", "To:"]


def read(pasted):
    return [(person.name, person.school_id) for person in pasted_names.read(pasted).people]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_a_register_is_read_as_its_teacher_means_it(db, player, case):
    asked = player.press(player.fetch("/classes/"), "New class", title="9A", roster=case["pasted"])
    assert bool(asked.one("[data-warning]")) == case.get("needs_a_warning", False)
    page = as_read(player, asked)
    again = as_read(player, player.press(page, "Add names", roster=case["pasted"]))
    assert f"Added: 0. Already in the class: {len(case['pupils'])}." in again.text
    rows = read_csv(player.fetch(page.one("a[data-csv=markbook]")["href"]).html)
    assert sorted([row["name"], row["id"]] for row in rows) == sorted(case["pupils"])


@pytest.mark.parametrize(
    "headings",
    [
        "First name\tLast name\tID number",
        "FIRST_NAME\tLAST_NAME\tSTUDENT_ID",
        "givenName\tfamilyName\tstudentId",
        "Vorname\tNachname\tMatrikelnummer",
        "Nombre\tApellido(s)\tNúmero de ID",
        "Prénom de l’élève\tNom de l’élève\tNuméro d'identification",
        "الاسم الأول\tاسم العائلة\tرقم المعرف",
    ],
)
@pytest.mark.parametrize("separator", ["\t", ";", ","])
def test_headings_are_known_in_five_languages(headings, separator):
    table = f"\ufeff{headings}\r\nAna\tRuiz\t1\r\n\r\nBo\tChen\t2\r\n"
    assert read(table.replace("\t", separator)) == [("Ana Ruiz", "1"), ("Bo Chen", "2")]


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


@pytest.mark.parametrize(
    "dates",
    [
        "12/03/2014|1/5/14",
        "2014-03-12|2013-11-05",
        "12.03.2014|05.11.2013",
        "12-03-2014|05-11-2013",
        "12-Mar-14|05-Nov-13",
        "12MAR2014|05NOV2013",
        "March 12, 2014|November 5, 2013",
        "12 de marzo de 2014|5 de noviembre de 2013",
        "2014-03-12T00:00:00|2013-11-05T00:00:00",
        "20140312|20131105",
        "12032014|5112013",
        "03252014|11302013",
        "120314|051113",
        "41710|41583",
        "2014|2013",
        "١٢/٠٣/٢٠١٤|٠٥/١١/٢٠١٣",
        "٢٠١٤٠٣١٢|٢٠١٣١١٠٥",
        "2014年3月12日|2013年11月5日",
    ],
)
def test_a_date_is_never_guessed_to_be_an_id(dates):
    first, second = dates.split("|")
    for heading in ("", "Name\tSex\tBorn\n"):
        pasted = f"{heading}Amy Ash\tF\t{first}\nBo Chen\tM\t{second}"
        assert read(pasted) == [("Amy Ash", ""), ("Bo Chen", "")]


@pytest.mark.parametrize(
    ("whole", "shown"),
    [("Robert Hale", "Robin Hale"), ("Hale, Robert", "Hale, Robin"), ("HALE Robert", "Robin HALE")],
)
def test_a_preferred_name_takes_the_place_of_the_first_name(whole, shown):
    assert read(f"Name\tPreferred name\n{whole}\tRobin") == [(shown, "")]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.booleans())
def test_any_text_is_read_or_refused_and_no_row_is_left_out_in_silence(pasted, has_headings):
    try:
        register = pasted_names.read("Name\tID\n" * has_headings + pasted)
    except Refused:
        return
    assert all(entry.is_ticked != bool(entry.reason) for entry in register.entries)
    for name, school_id, _legal in register.people:
        assert name == name.strip() != ""
        assert "\0" not in name + school_id
