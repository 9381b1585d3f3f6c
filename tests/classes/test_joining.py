import re
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classes import codes
from game.classes.pupils import names
from game.models import Pupil
from game.shell.refusal import Refused
from tests.classes.school import LINES, Class, hidden_fields, type_lines
from tests.support.player import Player


def fault(pupil):
    return pupil.page.text_of(".errorlist")


def test_a_code_has_two_groups_and_no_vowel_or_look_alike(french):
    assert re.fullmatch("[B-Z]{4}-[B-Z]{4}", french.code)
    assert not set(codes.LETTERS) & set("AEIOUYL0123456789")


@pytest.mark.parametrize(
    "typed",
    [
        "bcdf-ghkm",
        "BCDFGHKM",
        " bcdf  ghkm\n",
        "BCDF – GHKM.",
        "ｂｃｄｆーｇｈｋｍ",
        "\u200fВСDF\xa0GНКМ",
        "“https://example.org/play/join/BCDF-GHKM”",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert codes.read(typed) == "BCDFGHKM"


@pytest.mark.parametrize(
    ("code", "status", "cause"),
    [("BCDF-GHK0", 400, "no “0”"), ("BCD", 400, "but has 3"), ("BCDF-GHKM", 404, "No class has")],
)
def test_a_wrong_code_is_named_and_what_was_typed_stays(player, code, status, cause):
    page = player.submit("/join/", code=code, name="Ann")
    assert (page.status, len(page.all(".errorlist"))) == (status, 1)
    assert cause in page.text
    assert [page.one(f"[name={field}]")["value"] for field in ("code", "name")] == [code, "Ann"]
    assert cause in player.fetch(f"/join/{code}").text


def test_a_pupil_reads_what_is_seen_and_for_how_long_before_giving_a_name(french, player):
    page = player.follow(player.submit("/join/", code=french.code.lower()))
    assert page.text_of("h2") == "Les vacances"
    assert "not what you typed, unless you send it" in page.text
    assert "400 days" in page.text
    assert not any(line in page.html for line in LINES)
    assert player.follow(player.submit("/join/", code=french.code, name="Ann")).phase == "ready"
    assert player.fetch(f"/join/{french.code}/").text_of("h2") == "Are you Ann?"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Zoé B", "  ZOE\u0301b "),
        ("Ann", "Ａｎｎ"),
        ("Ann", "A\u200bnn\u202e"),
        ("Weiß", "WEISS"),
        ("Işık", "IŞIK"),
        ("İpek", "ipek"),
        ("O'Neil", "O’Neil"),
        ("علي", "علی"),
    ],
)
def test_names_are_unique_whatever_their_case_spacing_or_form(french, first, second):
    french.join(first)
    other = french.join(second)
    assert (other.page.status, list(french.people())) == (409, [first])
    assert "That name is taken" in fault(other)
    assert other.page.one("details[open] [name=carry_on]")


def test_names_are_in_order_and_accents_tell_them_apart(french):
    for name in ["zoe", "Table 10", "Émile", "Table 9", "Zoé", "adam", "Fay"]:
        french.join(name)
    assert list(french.people()) == ["adam", "Émile", "Fay", "Table 9", "Table 10", "zoe", "Zoé"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("x" * 41, "most is 40"), ("a" + "\u0301" * 90_000, "most is 40"), (" \u3164\0", "Type a")],
    ids=["long", "marks", "blank"],
)
def test_a_name_that_cannot_be_used_is_refused(french, name, cause):
    assert cause in fault(french.join(name))
    assert french.join("x" * 40).page.phase == "ready"


@given(st.text(max_size=45))
def test_a_name_reads_back_as_itself(typed):
    try:
        name = names.read(typed)
    except Refused:
        return
    assert (names.read(name), names.key(f" {name.lower()} ")) == (name, names.key(name))


def test_a_repeated_join_makes_one_pupil_even_if_no_reply_arrived(french, player):
    form = hidden_fields(player.fetch(f"/join/{french.code}").one("main form"))
    for name in ("Ann", "Ann", "Anne"):
        player.client.cookies.pop("classes", None)
        assert player.fetch(f"/join/{french.code}", form | {"name": name}).status == 302
    assert french.join("anne", player).page.phase == "ready"
    assert list(french.people()) == ["Anne"]


def test_a_carry_on_code_resumes_a_name_on_any_device_even_once_joining_is_closed(french):
    school = type_lines(french.join("Ann"), LINES[0], "nous")
    french.settle(joining="closed")
    assert "closed this class" in fault(french.join("Bob"))
    home = french.join("ann", carry_on=school.carry_on.lower())
    assert home.page.phase == "feedback"
    type_lines(home, LINES[1])
    assert "already moved on" in school.send("continue").refusal
    assert french.people() == {"Ann": ["", "2 of 3", "7 of 12", "3"]}
    french.settle(joining="open")
    assert french.join("Bob").page.phase == "ready"


def test_guessing_a_carry_on_code_is_cut_off_whatever_the_browser(french, clock):
    ann, bob = french.join("Ann"), french.join("Bob")
    guesses = [fault(french.join("Ann", carry_on=bob.carry_on)) for _ in range(5)]
    assert ["Too many" in each for each in guesses] == [False] * 4 + [True]
    assert "Too many" in fault(french.join("Ann", carry_on=ann.carry_on))
    assert "cut off" in french.teacher.fetch(french.page_of("Ann")).text
    assert ann.send("start").phase == "study"
    assert french.join("Bob", carry_on=bob.carry_on).page.phase == "ready"
    clock.shift(timedelta(hours=1))
    assert "not the carry-on code" in fault(french.join("Ann", carry_on="BBB-BBB"))
    assert french.join("Ann", carry_on=ann.carry_on).page.status == 200
    assert "Nobody in this class" in fault(french.join("Cy", carry_on="BBB-BBB"))


def test_a_replaced_carry_on_code_shuts_out_whoever_used_the_old_one(french):
    ann = type_lines(french.join("Ann"), LINES[0])
    old = ann.carry_on
    page = french.manage("Ann", "replace-code")
    new = page.text_of("details[open] [data-carry-on]")
    assert "replaced your carry-on code" in type_lines(ann, "nous allons").page.refusal
    assert "You typed: nous allons" in ann.page.text
    assert "not the carry-on code" in fault(french.join("Ann", carry_on=old))
    assert "Sentence 2 of 3" in french.join("Ann", ann, carry_on=new).page.text


def test_a_renamed_pupil_plays_on_and_carries_on_by_either_name(french):
    ann, _bob = french.join("xXx"), french.join("Bob")
    taken = french.manage("xXx", "edit", name="BOB")
    assert (taken.status, taken.one("[name=name]")["value"]) == (400, "BOB")
    french.manage("xXx", "edit", name="Ann")
    assert ann.send("start").text_of("[data-name]") == "Ann"
    for name in ("Ann", "xxx"):
        assert french.join(name, carry_on=ann.carry_on).page.text_of("[data-name]") == "Ann"


def test_not_you_frees_the_computer_but_not_the_name(french):
    computer = french.join("Ann")
    anns_tab = computer.send("start")
    assert computer.follow(computer.submit(f"/join/{french.code}/leave/")).one("[name=name]")
    assert "no longer in the class" in computer.send("give-up", anns_tab).refusal
    assert "taken" in fault(french.join("Ann", computer))
    french.join("Bob", computer)
    assert "Someone else" in computer.send("give-up", anns_tab, notice="hide").refusal
    assert [row[1] for row in french.people().values()] == ["0 of 3", "Not started"]


def test_after_an_hour_away_the_page_asks_and_then_counts_the_same_move(french, clock):
    ann = type_lines(french.join("Ann"))
    game = ann.page.action
    for line in LINES[:2]:
        clock.shift(timedelta(minutes=59))
        assert type_lines(ann, line).page.phase == "study"
    clock.shift(timedelta(minutes=61))
    assert ann.fetch(game).text_of("h2") == "Are you Ann?"
    asked = type_lines(ann, LINES[2]).page
    assert (asked.text_of("h2"), french.people()["Ann"][:2]) == ("Are you Ann?", ["Away", "2 of 3"])
    yes = ann.fetch(asked.action, asked.fields | {"still_here": "1"}, ann.headers)
    assert yes.phase == "complete"
    clock.shift(timedelta(days=3))
    asked = ann.fetch(game)
    assert ann.follow(ann.fetch(asked.action, asked.fields | {"still_here": 1})).phase == "complete"


def test_a_class_holds_five_hundred(french):
    french.join("Ann")
    [ann] = Pupil.objects.values()
    Pupil.objects.bulk_create(Pupil(**ann | {"id": None, "name_key": i}) for i in range(498))
    last = french.join("Last")
    assert fault(french.join("Late")) == "This class is full: the most is 500 people."
    assert french.join("Last", carry_on=last.carry_on).page.phase == "ready"


def test_names_stay_text_in_pages_and_cells(db):
    room, name = Class(Player(), sentences="=1+1 is two"), "<b>=x;=y\u202e שרה"
    pupil = room.join(name)
    for page in (pupil.page, room.board(), room.teacher.fetch(room.page_of("<b>=x;=y שרה"))):
        assert "<bdi" in page.html.partition("&lt;b&gt;=x")[0][-50:]
    room.join("@sum")
    assert [row["name"] for row in room.rows()] == ["<b>=x;'=y שרה", "'@sum"]
    assert room.rows()[0]["sentence"] == "'=1+1 is two"


def test_a_second_name_in_one_browser_leaves_the_first_in_the_class(french):
    french.join("Bob", french.join("Ann"))
    assert list(french.people()) == ["Ann", "Bob"]


def test_a_new_carry_on_code_ends_a_cut_off(french):
    french.join("Ann")
    for _ in range(5):
        french.join("Ann", carry_on="BBB-BBB")
    new = french.manage("Ann", "replace-code").text_of("[data-carry-on]")
    assert french.join("Ann", carry_on=new).page.phase == "ready"
