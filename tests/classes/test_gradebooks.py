"""The files for Canvas and Moodle, read by the rules that those systems' importers follow."""

import csv
import io
import re

import pytest

from tests.classes.school import LINES
from tests.classes.term import ROSTER, Term, as_read

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
"Ruiz, Ana",501,502,aruiz,9A
"Chen, Bo",502,501,bchen,9A"""
NOT_TASKS = re.compile("(Current|Final) (Score|Points|Grade)|Override (Score|Grade)")


def as_canvas_reads(room):
    """Each student's marks by assignment, for a course whose people are those of CANVAS."""
    text = room.teacher.fetch(room.at().one("a[data-csv=canvas]")["href"]).html
    heading, points, *rows = csv.reader(io.StringIO(text))
    assert "Student" in heading[0]
    assert heading[1:5] == ["ID", "SIS User ID", "SIS Login ID", "Section"]
    titles = [each for each in heading[5:] if not NOT_TASKS.search(each)]
    assert not any(re.fullmatch(r".*\s\(\d+\)|-?[0-9.,]+%?", each) for each in titles)
    assert "Points Possible" in points[0]
    assert {points[heading.index(each)] for each in titles} == {"100"}
    keys = [
        {"501": "Ana", "502": "Bo"},
        {"502": "Ana", "501": "Bo"},
        {"aruiz": "Ana", "bchen": "Bo"},
    ]

    def student(row):
        return next(
            (by[cell] for by, cell in zip(keys, row[1:4], strict=True) if cell in by), row[0]
        )

    return {student(row): [row[heading.index(each)] for each in titles] for row in rows}


def test_canvas_takes_every_task_whatever_its_title(db, clock):
    room, titles = Term(roster=CANVAS), ["Week", "Week", "Final Grade", "Section", "1.2", "1,2"]
    for title in titles:
        room.set_task(title=title)
    room.set_task(opens="2027-04-01")
    room.do(room.join("Ana Ruiz"), 2, *LINES)
    room.do(room.join("Bo Chen"), 4, "Le", *LINES)
    assert as_canvas_reads(room) == {
        "Ana": ["", "100", "", "", "", ""],
        "Bo": ["", "", "", "69", "", ""],
    }


@pytest.mark.parametrize("column", ["1-3", "1-4"])
def test_an_id_goes_back_under_the_heading_that_it_came_from(db, clock, column):
    room = Term(roster="")
    preview = room.teacher.press(room.at(), "Add names", roster=CANVAS)
    as_read(room.teacher, room.teacher.press(preview, "Yes", **{f"column-{column}": "id"}))
    room.set_task()
    room.do(room.join("Ana Ruiz"), 1, *LINES)
    assert room.csv("canvas")[1]["ID"] == ""
    assert as_canvas_reads(room) == {"Ana": ["100"], "Bo": [""]}


def test_only_a_class_from_canvas_has_that_file(term):
    assert not term.at().one("a[data-csv=canvas]")
    assert term.at("markbook/canvas/").status == 302


def test_moodles_file_leaves_out_and_names_those_without_an_id_of_their_own(db, clock):
    room = Term(roster=ROSTER + "\nCy Dunn\t\nDi Fox\t12")
    di = room.pupil_address("Di Fox")
    room.teacher.press(room.teacher.fetch(f"{di}edit/"), "Save", school_id="7")
    room.set_task(title="id")
    room.do(room.join("Ana Ruiz"), 1, *LINES)
    assert room.at().text_of("[data-not-in-moodle]") == "Cy Dunn · Di Fox · Zoé Müller"
    assert [list(row.values()) for row in room.csv("moodle")] == [
        ["Ana Ruiz", "00412", "100"],
        ["Bo Chen", "00097", "-"],
    ]
    assert len(room.markbook_csv()) == 5
