"""What makes it an experiment: the order, the materials, and what a student is shown."""

import re
import unicodedata
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from game.models import Card, FinishedRun, Play
from game.sentence import routes
from tests.classes.term import Term, texts
from tests.experiments.students import Hall, answer, own_setups, shown_in, sit
from tests.support.player import Player, RemotePlayer
from tests.support.server import serve

DAILY = {each.text.lower().replace(",", "").rstrip(".") for each in routes.fixture("daily")}


def orders(hall):
    return {row["name"]: row["order"] for row in hall.rows()}


def first_scored_item(hall):
    student = hall.join("Ann")
    sit(student, most=3)
    return student


@pytest.mark.parametrize(("name", "length"), [("scrambled", 8), ("size", 40), ("delay", 48)])
@pytest.mark.slow
def test_a_student_has_a_warm_up_and_two_parts_and_learns_nothing_until_the_end(db, name, length):
    student = Hall(name).join("Ann")
    [_ready, *warm_up], *parts = stages = sit(student)
    assert all(page.one("[data-warm-up]") for page in warm_up)
    for number, [stop, *scored] in enumerate(parts, 1):
        assert (stop.phase, stop.text_of("h2"), len(scored)) == ("break", f"Part {number}", length)
        assert not any(page.one("[data-warm-up], [data-stat=accuracy], .right") for page in scored)
    said = " ".join(page.text.lower() for pages in stages for page in pages)
    assert not re.findall(r"scrambl|[48] squares|delay|\bms\b", said)
    end = student.page
    assert (end.stat("a"), end.stat("b")) == (("6.0",) * 2 if name == "delay" else ("100%",) * 2)
    assert "?" in end.text_of("h2")
    assert not FinishedRun.objects.exists()


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("size", [{(4, "900")}, {(8, "900")}]),
        ("delay", [{(n, ms) for n in (4, 6, 8)} for ms in ("900", "3000")]),
    ],
)
@pytest.mark.slow
def test_the_first_student_does_a_then_b_and_the_second_b_then_a(db, name, shown):
    def display(page):
        delay = page.one("[data-durations]")["data-durations"].split()[2]
        return len(page.all("[data-array] rect")), delay

    hall = Hall(name)
    for student, expected in [("Ann", shown), ("Bo", shown[::-1])]:
        assert [set(map(display, pages[1:])) for pages in sit(hall.join(student))[1:]] == expected
    assert orders(hall) == {"Ann": "AB", "Bo": "BA"}


def test_over_four_students_each_sentence_is_seen_once_in_each_condition_and_part(db):
    hall, seen, sequences = Hall("scrambled"), Counter(), set()
    for name in "PQRS":
        parts = shown_in(sit(hall.join(name)))
        items = [(part, item) for part, items in enumerate(parts) for item in items]
        assert len({tuple(sorted(item.split())) for _part, item in items}) == 16
        seen.update((tuple(sorted(item.split())), item in DAILY, part) for part, item in items)
        sequences |= set(map(tuple, parts))
        assert sum(len(item.split()) for item in parts[0]) == len(" ".join(parts[1]).split())
    assert (len(seen), set(seen.values()), len(sequences)) == (64, {1}, 8)


def test_items_are_bare_words_and_a_scrambled_one_keeps_no_neighbours(words):
    # The first student has one set whole, and the third has that set scrambled.
    [whole, _], _, [_, scrambled] = (shown_in(sit(words.join(name))) for name in "PQR")
    by_words = {tuple(sorted(item.split())): item.split() for item in whole}
    for item in map(str.split, scrambled):
        assert set(pairwise(item)).isdisjoint(pairwise(by_words[tuple(sorted(item))]))
    assert all(item == item.lower() and not set(item) & set(".,?") for item in whole + scrambled)


def test_the_order_goes_by_starts_and_not_by_joining_retries_or_a_change_of_palette(squares):
    ann, bo, cy = (
        squares.join(name, Player(**{"X-Page-Load": "one"})) for name in ("Ann", "Bo", "Cy")
    )
    ready = cy.page
    for _retry in range(2):
        cy.send("start", ready)
    assert cy.send("start").refusal
    assert cy.send("palette").phase == "ready"
    ann.send("start")
    cy.send("start", palette="safe")
    bo.send("start")
    assert orders(squares) == {"Cy": "AB", "Ann": "BA", "Bo": "AB"}


@pytest.mark.slow
def test_a_hall_that_starts_at_once_is_split_exactly(tmp_path, database):
    with serve(tmp_path, **database) as server:
        hall = Hall("scrambled", RemotePlayer(server.url))
        students = [hall.join(f"S{number}", RemotePlayer(server.url)) for number in range(20)]
        starts = [(each, each.page) for each in students for _double_click in range(2)]
        with ThreadPoolExecutor(16) as pool:
            list(pool.map(lambda start: start[0].send("start", start[1]), starts))
        assert Counter(orders(hall).values()) == {"AB": 10, "BA": 10}


@pytest.mark.parametrize(
    ("typed", "in_order", "any_order"),
    [
        (lambda words: [each.upper() + "," for each in words], 0, 0),
        (
            lambda words: [
                unicodedata.normalize("NFD", each).replace("\u0300", "") for each in words
            ],
            0,
            0,
        ),
        (lambda words: words[1:], -1, -1),
        (lambda words: [*words[1:], words[0]], -1, 0),
        (lambda words: ["euh", *words[:2], "euh", *words], 0, 0),
        (lambda words: [*words[:-1], words[0], words[0]], -1, -1),
    ],
)
def test_words_in_order_are_the_longest_common_subsequence(words, typed, in_order, any_order):
    student = first_scored_item(words)
    shown = student.page.sentence.split()
    answer(student, lambda page: " ".join(typed(shown)))
    [row] = words.rows("trials")
    found = [int(row[name]) - len(shown) for name in ("words", "in_order", "any_order")]
    assert found == [0, in_order, any_order]


@pytest.mark.parametrize("htmx", [True, False])
def test_an_empty_submit_does_nothing_and_i_dont_remember_gives_the_blank(words, htmx):
    sit(student := words.join("Ann", Player(htmx=htmx)), most=3)
    for empty in ("", "  ", "\r\n", "\u3000\xa0", "\u200b", "."):
        page = student.send("submit", attempt=empty, notice="hide", elapsed=900)
        assert (page.phase, "was blank" in page.refusal) == ("recall", True)
    assert not words.rows("trials")
    assert student.send("give-up").phase == "study"
    [row] = words.rows("trials")
    assert (row["in_order"], row["seen_ms"], row["flags"]) == ("0", "900", "blank")


def test_an_overlong_answer_is_refused_and_stays_in_its_box(words):
    page = answer(first_scored_item(words), lambda page: "a " * 600)
    assert ("too long" in page.refusal, len(page.text_of("textarea"))) == (True, 1199)
    assert not words.rows("trials")


def test_there_is_no_second_look_and_no_chosen_study_time(words, clock):
    student = words.join("Ann")
    assert not student.page.one("[name=study]")
    assert student.send("start", study="60").one("[data-limit]")["data-limit"] == "4000"
    item = student.page.sentence
    clock.shift(20 * 60)
    page = student.reload()
    assert (page.phase, item in page.text, "Show it again" in page.text) == ("recall", False, False)
    assert all(student.send(event).refusal for event in ("again", "skip", "continue", "restart"))


def test_what_was_typed_is_not_stored(words):
    answer(first_scored_item(words), lambda page: "xylophone")
    assert "xylophone" not in str(list(Play.objects.values()))


def test_it_is_done_only_once(squares):
    sit(student := squares.join("Ann"))
    assert all("only once" in student.send(event).refusal for event in ("start", "restart"))
    assert student.reload().stat("a") == "100%"


def test_as_a_task_it_gives_nothing_away_and_the_markbook_shows_only_that_it_was_done(db, clock):
    term = Term()
    page = term.teacher.fetch("/experiments/")
    term.teacher.press(
        page, "Set task", experiment="scrambled", classes=term.code, due="2027-04-01"
    )
    sit(student := term.join("Ana Ruiz"), lambda page: "the")
    assert term.titles() == ["Sentences or scrambled words"]
    assert term.marks()["Ana Ruiz"] == ["Finished"]
    assert {row["Sentences or scrambled words"] for row in term.markbook_csv()} == {""}
    clock.shift(50 * 60)
    assert texts(student.click(student.page, "My tasks"), "[data-task] + .facts") == ["Finished"]
    assert not Card.objects.exists()


@pytest.mark.parametrize("htmx", [True, False])
def test_anyone_can_try_one_and_keeps_their_scores_until_they_clear_them(db, htmx):
    player = Player(htmx=htmx)
    start_page = player.press(player.fetch("/experiments/"), "Try it", experiment="scrambled")
    sit(player, lambda page: page.sentence if page.sentence in DAILY else "")
    player.press(player.fetch("/experiments/"), "Try it", experiment="size")
    player.send("start")
    page = player.open(start_page.address)
    assert (page.stat("a"), page.stat("b")) == ("100%", "0%")
    assert player.send("restart").phase == "ready"


def test_trying_another_own_design_says_what_it_clears(player):
    player.page = first = own_setups(player)
    sit(player)
    player.page = own_setups(player, b={"study_ms": 200})
    assert "clears your try of another design" in player.page.text
    assert player.fetch(first.address).phase == "complete"
    assert player.send("start").phase == "trial"


def test_forget_me_deletes_a_try(player):
    player.open("/experiments/try/?experiment=size")
    player.send("start")
    player.press(player.fetch("/forget/"), "Delete everything")
    assert player.open("/experiments/try/?experiment=size").phase == "ready"
