"""The preview of a register, and what its ticks and choices do."""

from itertools import product
from string import ascii_lowercase

import pytest

from game.models import Browser, Classroom, Pupil
from tests.classes.term import Term, texts

TABLE = (
    "Year 9\nSurname\tForename\tUPN\tEmail\tCalled\n"
    "Ruiz\tAna\t101\tana@example.org\tAnita\nChen\tBo\t102\tbo@example.org\t\nTotal\t\t2"
)


@pytest.fixture(params=["New class", "Add names"])
def paste(request, db, player):
    """Pastes into either box, and returns the reply."""
    if request.param == "New class":
        page, fields = player.fetch("/classes/"), {"title": "9A"}
    else:
        page, fields = Term(player, roster="").first_page, {}
    return lambda roster: player.press(page, request.param, roster=roster, **fields)


def stored():
    return list(Pupil.objects.order_by("name").values_list("name", "school_id"))


def ticks(page):
    return [each["value"] for each in page.all("[name=keep][checked]")]


def columns(**roles):
    return {f"column-1-{place[1:]}": role for place, role in roles.items()}


def test_a_plain_list_is_stored_at_once(paste):
    assert paste("1. Ana Ruiz\n2. Chen, Bo\n\nLi").one("[data-code]")
    assert stored() == [("Ana Ruiz", ""), ("Chen, Bo", ""), ("Li", "")]


@pytest.mark.parametrize(
    "odd", ["Mrs King", "JosÃ© Paz", "Ana Ruiz", "9A", "Cal Dunn 12", "x" * 81, "cal@example.org"]
)
def test_a_list_with_anything_odd_in_it_is_shown_first(paste, odd):
    page = paste(f"Ana Ruiz\n{odd}\nBo Chen")
    assert (odd in page.text_of("#row-1:has([data-warning])"), stored()) == (True, [])


def test_every_row_is_shown_and_nothing_is_stored_until_yes(db, player):
    page = player.press(player.fetch("/classes/"), "New class", title="9A", roster=TABLE)
    assert texts(page, "[data-row]") == ["Ana Ruiz 101", "Bo Chen 102"]
    assert texts(page, "[data-left-out]") == [
        "Year 9 Line 1: It stands above the headings.",
        "Surname · Forename · UPN · Email · Called Line 2: The headings.",
        "Total · 2 Line 5: A gradebook’s own row, such as a total.",
    ]
    assert texts(page, "[selected]") == ["Surname", "First name", "ID", "Nothing", "Nothing"]
    player.press(page, "Show my changes")
    assert (Classroom.objects.count(), Browser.objects.count()) == (0, 0)
    assert player.press(page, "Yes").text_of("h1") == "9A"


def test_yes_applies_the_ticks(paste, player):
    player.press(paste(TABLE), "Yes", keep=["0", "3"])
    assert stored() == [("Bo Chen", "102"), ("Year 9", "")]


@pytest.mark.parametrize(
    ("roles", "pupils"),
    [
        (columns(c4="id"), [("Ana Ruiz", "ana@example.org"), ("Bo Chen", "bo@example.org")]),
        (columns(c3="nothing", c1="nothing"), [("Ana", ""), ("Bo", "")]),
        (columns(c5="preferred"), [("Anita Ruiz", "101"), ("Bo Chen", "102")]),
        (columns(c1="first", c2="surname"), [("Chen Bo", "102"), ("Ruiz Ana", "101")]),
        (columns(c4="name"), [("ana@example.org", "101"), ("bo@example.org", "102")]),
        (columns(c3="no such role", c9="id"), [("Ana Ruiz", "101"), ("Bo Chen", "102")]),
    ],
)
def test_yes_applies_the_columns(paste, player, roles, pupils):
    player.press(paste(TABLE), "Yes", **roles)
    assert stored() == pupils


def test_changes_can_be_seen_first_and_they_last(paste, player):
    page = player.press(paste(TABLE), "Show my changes", keep=["0", "2"], **columns(c4="id"))
    assert (texts(page, "[data-row]"), stored()) == (["Year 9", "Ana Ruiz ana@example.org"], [])
    player.press(page, "Yes")
    assert stored() == [("Ana Ruiz", "ana@example.org"), ("Year 9", "")]


def test_a_row_that_gets_a_name_from_another_column_is_added(paste, player):
    player.press(paste("Name\tID\tWho\nx\t101\tAna\n\t102\tBo"), "Yes", **columns(c3="name"))
    assert stored() == [("Ana", "101"), ("Bo", "102")]


def test_doing_without_ids_does_not_double_those_who_are_listed_twice(paste, player):
    player.press(paste("Name\tID\nAna\t101\nAna\t101"), "Yes", **columns(c2="nothing"))
    assert stored() == [("Ana", "")]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"keep": []}, "tick at least one pupil"),
        (columns(c1="nothing", c2="nothing"), "Choose the column that has the names"),
        (columns(c4="id", c5="id"), "only one column for the IDs"),
        (columns(c5="name"), "gives no name that can be kept"),
    ],
)
def test_a_choice_that_cannot_work_names_the_cause_and_keeps_the_paste(
    paste, player, changes, cause
):
    page = player.press(paste(TABLE), "Yes", **changes)
    assert (page.status, cause in page.text_of("#register .errorlist"), stored()) == (400, True, [])
    assert page.one("[name=roster]").text.strip() == TABLE


def test_an_edited_paste_is_shown_again_without_the_old_ticks(paste, player):
    page = player.press(paste(TABLE), "Yes", roster="Cal\nDee", keep=["1"])
    assert (ticks(page), stored()) == (["0", "1"], [])
    player.press(page, "Yes", roster="Cal\r\nDee")
    assert stored() == [("Cal", ""), ("Dee", "")]


def test_yes_twice_happens_once(paste, player):
    page = paste("Sam Lee\nSam Lee")
    for _ in range(2):
        assert "Added: 2." in player.press(page, "Yes").text
    assert (Classroom.objects.count(), len(stored())) == (1, 2)


def test_the_choices_outlast_the_question_of_whose_key_it_is(term):
    teacher, _shown = term.teacher, term.key
    page = teacher.press(teacher.fetch("/classes/"), "New class", title="9B", roster=TABLE)
    asked = teacher.press(page, "Yes", keep=["3"], **columns(c4="id"))
    made = teacher.press(asked, "Yes, it is mine")
    assert texts(made, "[data-pupil] :is([data-name], [data-id])") == ["Bo Chen", "bo@example.org"]


def test_the_preview_says_who_is_in_the_class_already_and_what_clashes(term):
    roster = "Name\tID\nAna Ruiz\t412\nBo Chen\t555\nDee Fox\t7\nEve Stone\t8"
    page = term.teacher.press(term.at(), "Add names", roster=roster)
    assert page.text_of("[data-counts]") == "To add: 2. Already in the class: 2."
    assert page.text_of("#row-1") == "Ana Ruiz 412 Already in the class."
    assert "gets a number after it" in page.text_of("#row-2 [data-warning]")
    assert "has this ID under another name" in page.text_of("#row-3 [data-warning]")


def test_a_full_class_with_300_columns_goes_through_with_every_field_sent(paste, player):
    people = ["".join(each) for each in product(ascii_lowercase, repeat=2)][:500]
    lines = ["Name\tID" + "".join(f"\tQuiz {n}" for n in range(298))]
    lines += [f"Ana X{each}\t{1000 + n}" + "\t10.5" * 298 for n, each in enumerate(people)]
    page = paste("\r\n".join(lines))
    roles = {each["name"]: each.select_one("[selected]")["value"] for each in page.all("select")}
    assert len(roles) == 300
    assert "Added: 500." in player.press(page, "Yes", **roles).text


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ("x" * 81, "Line 1 cannot be read. That name is too long"),
        ("Name\tID\n", "No names were found"),
        ("\n".join(f"Pupil {n}" for n in range(501)), "501 names, and a class holds 500"),
        ("Ana\n" * 2001, "over 2,000 rows"),
        ("Name" + "\tx" * 300, "over 300 columns"),
        ("س" * 400_001, "over 800 KB"),
    ],
    ids=["long name", "only headings", "names", "rows", "columns", "size"],
)
def test_a_paste_that_cannot_be_read_names_the_cause_and_stays_in_its_box(paste, roster, cause):
    page = paste(roster)
    assert (page.status, page.one("[name=roster]").text.strip()) == (400, roster.strip())
    assert (cause in page.text_of(".errorlist"), stored()) == (True, [])


def test_pasted_text_stays_text(paste):
    page = paste('<i>Title\nName\t<u>Head\n<b>Ana\t"><s>cell')
    assert texts(page, "[data-row] [data-name]") == ["<b>Ana"]
    assert not page.all("#register :is(i, u, b, s)")
