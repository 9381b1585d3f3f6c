"""Lists of names: how they are added again, claimed and printed."""

import pytest

from game.models import Pupil, Seat
from tests.classes.school import LINES, type_lines
from tests.classes.term import ROSTER, Term, texts
from tests.support.player import Player

PREFERRING = "First name\tPreferred name\tLast name\tStudent ID\nRobert\tRobin\tHale\t101"


def listed(term):
    return [(row["name"], row["id"]) for row in term.markbook_csv()]


def fault(pupil):
    return pupil.page.text_of(".errorlist")


def test_a_class_needs_a_name_and_keeps_its_list_meanwhile(db):
    page = Term(title=" ").first_page
    assert "Give the class a name" in page.text
    assert page.one("[name=roster]").text.strip() == ROSTER


def test_the_page_says_once_how_many_were_added(term):
    assert texts(term.first_page, ".notice.done") == ["Added: 3. Already in the class: 0."]
    assert texts(term.first_page, "[data-id]") == ["00412", "00097", "7"]
    assert not term.at("markbook/").one(".notice.done")


@pytest.mark.parametrize("typed", ["Robin Hale", "hale robin", "Robert Hale", "Hale, Robert"])
def test_a_pupil_joins_under_either_name_and_the_legal_one_is_not_stored(db, typed):
    term = Term(roster=PREFERRING)
    assert term.join(typed).page.text_of("[data-name]") == "Robin Hale"
    assert "That name is taken" in fault(term.join("Robert Hale"))
    assert "robert" not in str(list(Pupil.objects.values())).lower()


@pytest.mark.parametrize(
    "again",
    [PREFERRING, "Robert Hale", "Hale, Robert", "Robin Hale", "Name\tEmail\nRobert Hale\tr@x.org"],
)
def test_a_pupil_with_two_names_is_not_doubled(db, again):
    term = Term(roster=PREFERRING)
    term.add_names(again)
    assert listed(term) == [("Robin Hale", "101")]


def test_a_preferred_name_that_comes_later_or_is_merged_admits_its_pupil(db):
    term = Term(roster="Robert Hale\nBob")
    term.add_names(PREFERRING)
    assert listed(term) == [("Bob", ""), ("Robert Hale", "101")]
    term.merge("Robert Hale", "Bob")
    assert term.join("Robin Hale").page.text_of("[data-name]") == "Bob"


def test_a_preferred_name_that_is_someone_elses_leaves_them_two_people(db):
    term = Term(roster="Robin Hale\nRobert Hale")
    term.add_names(PREFERRING + "\nRobin\t\tHale\t102")
    assert listed(term) == [("Robert Hale", "101"), ("Robin Hale", "102")]
    assert term.join("Robin Hale").page.text_of("[data-name]") == "Robin Hale"


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ("01008", "1008", "01008"),
        ("1008", "01008", "01008"),
        ("01008", "1,008", "01008"),
        ("01008", "1008.0", "01008"),
        ("Eve@Example.org", "eve@example.org", "Eve@Example.org"),
        ("1008", "A123456789012", "1008"),
        ("123456789012", "1.23457E+11", "123456789012"),
    ],
)
def test_an_id_that_is_written_otherwise_is_the_same_pupils(db, first, second, kept):
    term = Term(roster=f"Name\tID\nEve Stone\t{first}")
    term.add_names(f"Name\tID\nEve Stone\t{second}")
    assert listed(term) == [("Eve Stone", kept)]


def test_another_id_or_another_name_with_fewer_zeros_is_another_pupil(db):
    term = Term(roster="Name\tID\nEve Stone\t007")
    page = term.add_names("Name\tID\nEve Stone\t008\nBo Chen\t7")
    assert "Give them their slips" in page.text_of("[data-warning]")
    assert listed(term) == [("Bo Chen", "7"), ("Eve Stone", "007"), ("Eve Stone (2)", "008")]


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


@pytest.mark.parametrize(
    ("listed_as", "shown", "typed"),
    [
        ("Hale, Robert (Robin)", "Hale, Robin", ["Robert Hale", "Robin Hale"]),
        ('Robert "Robin" Hale', "Robin Hale", ["Robert Hale", "Robin Hale"]),
        ("Robert Hale (Spanish)", "Robert Hale (Spanish)", ["Robert Hale"]),
    ],
)
def test_a_name_in_brackets_is_previewed_and_locks_nobody_out(db, player, listed_as, shown, typed):
    roster = f"{listed_as}\nAisha Khan"
    player.press(player.fetch("/classes/"), "New class", title="9A", roster=roster)
    assert not Pupil.objects.exists()
    for name in typed:
        assert Term(roster=roster).join(name).page.text_of("[data-name]") == shown
