"""Kinds of mistake, as a teacher sees them."""

import pytest

from tests.classes.school import Class, type_lines
from tests.classes.term import Term, texts

ACCENT_ENDING_WORD = {
    "es": ("Mi casa es pequeña.", "pequeña", "pequena", "pequeño", "grande"),
    "de": ("Das ist eine schöne Stadt.", "schöne", "schone", "schönen", "alte"),
}


def missed(board):
    return [int(word["data-missed"]) for word in board.all("[data-missed]")]


@pytest.mark.parametrize("language", ACCENT_ENDING_WORD)
def test_the_board_tells_accents_endings_and_unknown_words_apart(db, language):
    line, word, accent, ending, unknown = ACCENT_ENDING_WORD[language]
    term = Term(roster="")
    term.set_task(sentences=line, language=language)
    for number, typed in enumerate([accent] * 3 + [ending] * 2 + [unknown, word]):
        type_lines(term.join(f"Pupil {number}"), line.replace(word, typed))
    forgetful = type_lines(term.join("Zoe"))
    forgetful.send("give-up", notice="hide", elapsed=1)

    board, kinds = term.board(), "3 accent, 2 ending, 1 wrong word"
    assert texts(board, "[data-hardest]") == [f"{word} 6 of 7 missed it, in sentence 1 {kinds}"]
    assert (sum(missed(board)), board.text_of("[data-forgotten]")) == (6, "1")
    each_pupil = ["1 accent"] * 3 + ["1 ending"] * 2 + ["1 wrong word", "1 not remembered"]
    assert texts(board, "[data-participant] [data-mistakes]") == each_pupil
    again = term.at("teach-again/")
    assert texts(again, f"[data-hard-word={word}] [data-mistakes]") == [kinds]
    assert texts(again, ".rows [data-mistakes]") == each_pupil
    assert "All their mistakes: 1 accent" in term.pupil_page("Pupil 0").text
    rows = term.rows()
    sums = [
        sum(int(row[kind]) for row in rows)
        for kind in ("accent", "ending", "word", "missing", "forgotten")
    ]
    assert sums == [3, 2, 1, 0, 1]
    assert (rows[-1]["first_time"], rows[-1]["missed"]) == ("0", "")


def test_they_are_told_apart_in_japanese(db):
    japanese = Class(sentences="猫がパンを食べました。", language="ja")
    answers = [
        "猫がバンを食べました",
        "猫がパンを食べます",
        "猫がパンを食べます",
        "犬がパンを食べました",
    ]
    for number, answer in enumerate(answers):
        type_lines(japanese.join(f"Pupil {number}"), answer)
    found = {each.bdi.text: each.small.text for each in japanese.board().all("[data-hardest]")}
    assert found == {"食べました": "2 ending", "猫": "1 wrong word", "パ": "1 accent"}
    again = japanese.teacher.fetch(f"{japanese.address}teach-again/")
    assert again.text_of("[data-hard-word=食べました] small") == "2 ending"


def test_a_miss_against_another_wording_shades_only_the_words_that_the_first_shares(db):
    varied = Class(sentences="We have [a lot of/plenty of] time.\thint", language="en")
    type_lines(varied.join("Ana"), "we have plenti of time")
    type_lines(varied.join("Bo"), "we have plenty of tiem")
    assert missed(varied.board()) == [0, 0, 0, 0, 0, 1]
    assert [(row["first_time"], row["spelling"]) for row in varied.rows()] == [("5", "1")] * 2


def test_now_and_later_has_kinds_too(db):
    later = Class(sentences="Mi casa es muy pequeña.", language="es", way="later")
    type_lines(later.join("Ana"), "mi casa es pequeño")
    assert texts(later.board(), "[data-hardest] small") == ["1 ending", "1 missing"]


def test_set_these_again_keeps_each_lists_wordings(term):
    term.set_task(sentences="(Yo) como pan.\tI eat bread.")
    term.set_task(sentences="Wait (for me) here.")
    ana = term.join("Ana Ruiz")
    for number in (1, 2):
        term.do(ana, number, "nada")
    term.teacher.press(term.at("teach-again/"), "Set these again", lines=["1.1", "2.1"])
    assert term.do(ana, 3, "como pan", "wait here").page.text_of("[data-slip]").startswith("(for")


def test_a_pupils_screens_lead_with_words_right(french):
    ana = type_lines(french.join("Ana"))
    assert ana.page.shown(".hud") == "Sentence 1 of 3"
    assert (
        type_lines(ana, "Le chat dort sur le lit").page.shown(".hud").endswith("5 of 6 words right")
    )
