"""The board, and its files."""

import re
from statistics import fmean
from xml.etree import ElementTree

import pytest

from game.models import Snapshot
from tests.classes.term import texts
from tests.detection.playing import truth
from tests.experiments.scores import FIGURES, with_scores
from tests.experiments.students import Hall, own_list, own_setups, sit
from tests.support.player import Player


def test_the_report_of_five_students(five):
    board = five.board()
    figures = ["5", "25.00", "9.48", "40.52", "4.47", "4", "2.00"]
    assert [board.stat(name) for name in FIGURES] == figures
    assert [board.stat(name) for name in ("p", "mean-a", "sd-a")] == ["0.011", "90.00", "10.46"]
    assert texts(board, "[data-order] td") == ["3", "91.67", "66.67", "2", "87.50", "62.50"]
    assert "higher with 500 ms study than with 100 ms study" in board.text_of("[data-finding]")
    assert "3 did A first and 2 did B first" in board.text_of("[data-method]")
    assert "8 trials of 4 squares, single probe, 100 ms study" in board.text_of("[data-method]")
    first = five.rows()[0]
    assert [first[name] for name in ("a", "b", "k_a", "k_b")] == ["100.0", "75.0", "4.0", "2.0"]


@pytest.mark.parametrize(
    ("mistakes", "said"),
    [
        ([], "takes two students"),
        ([(0, 1)], "takes two students"),
        ([(0, 1), (1, 2)], "differ by the same amount"),
        ([(0, 1), (1, 0), (0, 2)], "could be chance"),
    ],
)
def test_it_says_why_there_is_no_test_and_never_says_no_effect(squares, mistakes, said):
    board = with_scores(squares, *mistakes)
    assert said in board.text_of("[data-finding]")
    assert (board.stat("t") == "–") == (len(mistakes) < 3)
    assert "no effect" not in board.text


def test_equal_differences_in_sixths_have_no_test_here_or_in_the_file(db):
    teacher = Player()
    hall = Hall(teacher=teacher, start_page=own_setups(teacher, *[{"per_size": 12}] * 2))
    board = with_scores(hall, (0, 2), (2, 4))
    assert "differ by the same amount" in board.text_of("[data-finding]")
    assert (board.stat("t"), board.stat("low"), board.all("[data-bar]")) == ("–", "–", [])
    one, other = (float(row["a"]) - float(row["b"]) for row in hall.rows())
    assert one == pytest.approx(other, abs=1e-13)


def test_a_snapshot_of_scores_that_were_rounded_has_no_test_of_the_rounding(five):
    link = five.publish()
    pairs = [["AB", *(round(100 * n / 84, 6) for n in (a, a - 20)), 1, 1] for a in range(60, 65)]
    Snapshot.objects.update(summary={"pairs": pairs, "left_out": {}})
    page = Player().fetch(link)
    assert (page.stat("difference"), page.stat("t")) == ("23.81", "–")


def test_the_means_have_within_subject_intervals_in_the_figure_and_in_words(five):
    for page in (five.board(), five.wall("?results"), Player().fetch(five.publish())):
        assert "within-subject 95% intervals (Cousineau–Morey)" in page.text_of("[data-caption]")
        said = ["A is from 79.03 to 100.97.", "B is from 54.03 to 75.97."]
        assert texts(page, "[data-interval]") == said
        # The scale runs from 40 at y = 224 to 100 at y = 34, where A's bar is cut off.
        drawn = ["M125 100.4V34.0M118 100.4h14", "M265 179.6V110.1M258 179.6h14M258 110.1h14"]
        assert [bar["d"] for bar in page.all("[data-bar]")] == drawn
        assert "goes beyond the scale" in page.text


@pytest.mark.parametrize(
    ("language", "words", "letters"),
    [
        ("es", "El niño comió pingüino", "ñ"),
        ("es", "Él comió aquí también", None),
        ("fr", "Ma sœur déçue rêve", None),
        ("de", "Die Bären grüßen Café", "ß, ä, ü"),
        ("pl", "Mały żółw je sałatę", "ó, ę, ł, ż"),
        ("tr", "Işık çok güzel hâlâ", "ç, ü, ı, ş"),
        ("ru", "Мой ёж идёт домой", "й"),
        ("ar", "أَكَلَ الوَلَدُ خُبْزًا هُنَا", None),
        ("ko", "나는 오늘 학교에 간다", None),
    ],
)
def test_the_method_names_the_letters_that_counted(db, language, words, letters):
    teacher, sentences = Player(), [f"{words} {'x' * count}" for count in range(1, 11)]
    hall = Hall(teacher=teacher, start_page=own_list(teacher, sentences, language=language))
    sit(hall.join("Ann"))
    said = f"typed as written: {letters}. " if letters else "capitals and accents did not."
    assert said in hall.board().text_of("[data-method]")


def test_those_left_out_are_counted_by_reason_and_stay_in_the_file(five):
    five.join("Idle")
    sit(five.join("Gone"), most=16)
    five.leave_out("Student 0")
    stats = ("pairs", "unfinished", "not-started", "left-out")
    assert [five.board().stat(name) for name in stats] == ["4", "1", "1", "1"]
    reasons = {row["name"]: row["left_out"] for row in five.rows() if row["included"] == "0"}
    assert reasons == {"Gone": "unfinished", "Idle": "not_started", "Student 0": "by_instructor"}


@pytest.mark.parametrize(
    ("kind", "says", "fields", "flags"),
    [
        ("squares", truth, {}, ""),
        ("squares", truth, {"response_ms": 90}, "fast"),
        ("squares", lambda page: "same", {}, "same"),
        ("words", lambda page: page.sentence, {}, ""),
        ("words", lambda page: "", {}, "blank"),
        ("words", lambda page: "le", {}, "nothing"),
    ],
)
def test_a_careless_student_is_flagged_and_counts_until_left_out(
    request, kind, says, fields, flags
):
    hall = request.getfixturevalue(kind)
    sit(hall.join("Ann"), says, **fields)
    assert [(row["flags"], row["included"]) for row in hall.rows()] == [(flags, "1")]
    assert ("Flagged" in hall.board().text_of("[data-participant]")) == bool(flags)


def test_giving_up_halfway_is_pointed_out(words):
    sit(words.join("Ann"), lambda page: page.sentence if "Part 1" in page.text else "")
    assert "Nothing right in one part" in words.board().text_of("[data-participant]")


def test_the_trials_add_up_to_the_scores(five):
    trials = five.rows("trials")
    for row in five.rows():
        for letter in "AB":
            own = [
                each
                for each in trials
                if (each["name"], each["condition"]) == (row["name"], letter)
            ]
            assert 100 * fmean(int(each["correct"]) for each in own) == float(row[letter.lower()])


def test_the_figure_stands_alone(five):
    file = five.teacher.fetch(five.board().one("a[data-figure]")["href"])
    drawing = ElementTree.fromstring(file.html)
    assert file.headers["Content-Type"].startswith("image/svg+xml")
    assert len(drawing.findall(".//{http://www.w3.org/2000/svg}line")) == 5
    assert {"90.00", "65.00", "500 ms study"} <= set(map(str.strip, drawing.itertext()))
    assert (file.html.count("data-bar"), "Cousineau–Morey" in file.html) == (2, True)
    assert not re.search(r"href|url\(|var\(", file.html)


def test_names_stay_text_in_the_files(squares):
    sit(squares.join("=1+1"))
    assert {row["name"] for name in ("wide", "trials") for row in squares.rows(name)} == {"'=1+1"}
