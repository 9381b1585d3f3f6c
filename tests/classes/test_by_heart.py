"""One text that a whole class learns by a date."""

from random import Random

import pytest
from django.core.management import call_command

from game.models import Card, Key, Text
from tests.classes.by_heart import DUE, PARAGRAPH, TITLE, Pupil, board, set_text, unready
from tests.classes.school import HINTS, LINES, PASTED
from tests.classes.term import Term, texts
from tests.classes.test_review import days_done
from tests.support.factories import factory
from tests.texts.learner import DAY, SONNET, asks, numbered, outcomes
from tests.texts.test_practice import LADDER


@factory
def ana(term):
    return Pupil(term, "Ana Ruiz", set_text(term))


def lines_of(pupil):
    return pupil.texts[TITLE]


def test_a_paragraph_is_split_at_its_sentences_and_at_the_clauses_of_a_long_one(ana):
    lines = lines_of(ana)
    assert " ".join(lines) == PARAGRAPH
    assert len(PARAGRAPH.split()) == 90
    assert (len(lines), lines[3][:20]) == (9, "et tous les matins j")
    assert texts(ana.click(ana.page, "See the text"), "[data-line]") == lines


@pytest.mark.parametrize("verse", [SONNET, "Oh! Is it you? Come in,\nand shut the door."])
def test_verse_keeps_its_lines(term, verse):
    assert set_text(term, verse) == verse.splitlines()


def test_paste_a_text_sets_one_task_and_is_not_remembered_for_the_next_list(term):
    teacher = term.teacher
    maker = teacher.click(term.at("tasks/new/"), "Paste a text")
    teacher.press(teacher.press(maker, "Check the list", sentences=numbered(60)), "Set task")
    assert term.titles() == ["Learn by heart"]
    assert not teacher.click(term.at("tasks/new/"), "Paste your own").one("[value=heart][checked]")
    assert "the most is 200" in term.preview(sentences=numbered(201), cue="heart").text


def test_it_can_be_set_along_with_steps(term):
    term.set_task(cue=["tiles", "heart"], title="Le chat")
    assert texts(term.at(), "[data-step]") == ["Tiles", "Best recital"]


def test_it_is_the_same_practice_with_no_key(term, ana, clock):
    keys = Key.objects.count()
    assert ana.carry_on
    assert ana.finish() == LADDER
    assert not ana.visit().one("a[data-review]")
    assert board(term)["Ana Ruiz"] == ["0 of 9", "10 Mar 2027", "–"]
    assert term.marks()["Ana Ruiz"] == ["0 lines known"]
    clock.shift(DAY)
    assert ana.daily()[:5] == [[1], [2], [3], [4], [5]]
    assert ana.task().phase == "complete"
    assert "Done for today" in ana.page.text
    assert days_done(term) == ["2 of 2", "0 of 2", "0 of 2"]
    assert Key.objects.count() == keys
    assert not ana.home.one("[data-text]")


def test_one_daily_thing_has_the_review_and_every_text(term, ana, clock):
    term.set_task(sentences=PASTED, cue="memory", title="Le chat", language="fr")
    term.do(ana, 2, "Le chien", *LINES)
    ana.texts |= {"Le chat": LINES, "Poème": set_text(term, "Il pleut.\nIl neige.", title="Poème")}
    clock.shift(DAY)
    assert len(ana.visit().all("a[data-review]")) == 1
    ana.click(ana.page, "Today’s practice")
    assert HINTS[0] in ana.send("start").text
    names = set()
    while ana.page.phase != "complete":
        names.add(ana.page.text_of("[data-asks]"))
        ana.answer()
    assert names == {"Le chat", TITLE, "Poème"}
    assert not ana.visit().one("a[data-review]")
    assert ana.task(3).phase == "complete"


def test_a_tasks_page_asks_only_its_own_text(term, ana):
    ana.texts["Poème"] = set_text(term, "Il pleut.\nIl neige.", title="Poème")
    ana.task(2)
    assert ana.finish() == [[1], [2]] * 3
    assert days_done(term)[0] == "0 of 1"


def test_a_practice_left_half_done_does_not_outlast_the_work(term, ana, clock):
    ana.visit("review/")
    ana.send("start")
    clock.shift(DAY)
    ana.recite(PARAGRAPH)
    assert not ana.visit().one("a[data-review]")
    assert days_done(term)[0] == "1 of 2"


def test_the_markbook_has_the_best_whole_recital_typed_in_full(term, ana):
    lines = lines_of(ana)
    ana.recite(lines[-1])
    ana.recite(" ".join(lines[:2]))
    assert term.at().one("[data-pupil] [data-status]")["data-status"] == "started"
    assert term.marks()["Ana Ruiz"] == ["17% 15 of 90"]
    ana.recite(PARAGRAPH.replace(lines[0], "famille"))
    ana.recite("\n".join("".join(word[0] for word in line.split()) for line in lines))
    assert outcomes(ana.page) == "r" * 9
    ana.press(ana.press(ana.click(ana.task(), "Recite"), "Show me"), "Submit")
    section = ana.click(ana.click(ana.task(), "Recite"), "Lines 1 to 4")
    ana.press(section, "Submit", attempt=" ".join(lines[:4]))
    ana.recite("Je ne sais plus")
    assert term.marks()["Ana Ruiz"] == ["90% 81 of 90"]
    assert term.at().one("[data-pupil] [data-status]")["data-status"] == "done"
    assert term.markbook_csv()[0][TITLE] == "90"
    assert board(term)["Ana Ruiz"][2] == "81 of 90"
    assert [term.rows()[0][name] for name in ("best", "words", "lines")] == ["81", "90", "9"]


def test_a_recital_after_the_date_is_late(term, ana, clock):
    clock.shift(11 * DAY)
    ana.recite(PARAGRAPH)
    assert term.marks()["Ana Ruiz"] == ["100% 90 of 90 · late"]


def test_a_correction_after_the_date_makes_nobody_late(term, ana, clock):
    ana.recite(PARAGRAPH)
    clock.shift(11 * DAY)
    mended = PARAGRAPH.replace("Canada", "Québec")
    term.teacher.press(term.at("tasks/1/text/"), "Save", sentences=mended)
    assert "Ana" not in term.at().text_of("[data-owed]")
    ana.recite(mended)
    assert term.marks()["Ana Ruiz"] == ["100% 90 of 90"]


def test_in_a_class_one_letter_makes_another_tense(ana):
    assert outcomes(ana.recite(PARAGRAPH.replace("voudrais", "voudrai"))) == "rrrrrrrmr"


def test_the_board_shades_the_lines_that_the_class_misses_and_follows_the_daily_practice(term, ana):
    lines, seen = lines_of(ana), term.board().one("#stamp")["value"]
    ana.daily()
    assert term.board().one("#stamp")["value"] != seen
    ana.recite(PARAGRAPH.replace(lines[1], "").replace(lines[5], ""))
    Pupil(term, "Bo Chen").recite(PARAGRAPH.replace(lines[1], ""))
    missed = [each["data-missed"] for each in term.board().all("[data-missed]")]
    assert "".join(missed) == "020001000"
    assert not term.wall("?results").one("[data-missed]")


def test_a_correction_keeps_unchanged_lines_and_sets_recitals_aside_if_words_change(term, ana):
    def correct(lines):
        form = term.teacher.click(term.board(), "Correct the text")
        return term.teacher.press(form, "Save", sentences="\n".join(lines))

    lines = lines_of(ana)
    ana.recite(PARAGRAPH)
    correct([line.replace(".", " !") for line in lines])
    assert term.marks()["Ana Ruiz"] == ["100% 90 of 90"]
    assert "1 pupil’s recital is set aside" in correct(["Bonjour !", *lines[:-1]]).text
    assert term.marks()["Ana Ruiz"] == ["– recital set aside"]
    assert term.markbook_csv()[0][TITLE] == ""
    assert "recital set aside" in term.people()["Ana Ruiz"][0]
    assert [len(card.reviews) for card in Card.objects.order_by("line")] == [0] + [1] * 8
    assert "Bonjour" in Pupil(term, "Bo Chen").visit("tasks/1/text/").text
    assert term.titles() == [TITLE]


def test_a_pupil_cannot_change_a_shared_text(ana):
    ana.submit(ana.address + "tasks/1/text/write/", sentences="Oui.", event="save")
    assert Card.objects.count() == 9


def test_needs_attention_names_those_too_far_behind_while_there_is_time(term, ana, clock):
    bo, named = Pupil(term, "Bo Chen", lines_of(ana)), []
    bo.daily()
    for _day in range(11):
        ana.daily()
        named.append("".join(name[0] for name in unready(term)))
        assert texts(term.board(), "[data-unready] bdi") == unready(term)
        clock.shift(DAY)
    assert named == ["", "", "", "Z", *["BZ"] * 6, ""]
    assert board(term)["Ana Ruiz"][0] == "9 of 9"


def test_a_new_due_date_paces_every_pupils_practice(term, ana, clock):
    ana.finish()
    term.edit_task(1, due="2027-03-11")
    assert [5] in ana.daily()
    assert ana.page.one("[data-time-to-recite]")
    assert ana.click(ana.page, "Recite").one("textarea[name=attempt]")
    assert ana.click(ana.visit(), "Recite").one("textarea[name=attempt]")


def test_a_hidden_text_cannot_be_reached(term, ana):
    term.edit_task(1, is_hidden="on", due=DUE)
    assert ana.daily() == []
    assert {ana.visit(f"tasks/1/{e}").status for e in ("", "text/", "text/recite/")} == {404}


def test_support_applies_to_a_recital(term, ana):
    term.teacher.press(term.pupil_page("Ana Ruiz"), "Save", has_close_spellings="on")
    assert outcomes(ana.recite(PARAGRAPH.replace("hôtel", "hotel"))) == "r" * 9
    assert "m" in outcomes(Pupil(term, "Bo Chen").recite(PARAGRAPH.replace("hôtel", "hotel")))


def test_a_recital_outlasts_the_question_of_who_is_there(ana, clock):
    box = ana.click(ana.click(ana.page, "Recite"), "Lines 1 to 4")
    clock.shift(2 * 3600)
    asked = ana.press(box, "Submit", attempt="\n".join(lines_of(ana)[:3]))
    assert outcomes(ana.press(asked, "Yes")) == "rrrn"


def test_a_pupils_text_lasts_as_long_as_its_class(term, ana, clock):
    for days, left in ((300, 1), (300, 1), (401, 0)):
        term.at()
        clock.shift(days * DAY)
        call_command("cleanup")
        assert Text.objects.count() == left
    assert not Card.objects.exists()


def days_from_memory(pupils, clock):
    """Each practises daily, misses one answer in ten, and never recites."""
    term, chance = Term(roster=""), Random(2027)
    lines = set_text(term)
    everyone = [Pupil(term, f"Pupil {number}", lines) for number in range(pupils)]
    met = {(pupil, line): set() for pupil in everyone for line in range(1, len(lines) + 1)}
    for day in range(10):
        for pupil in everyone:
            if pupil.task().phase == "ready":
                pupil.send("start")
            while pupil.to_recall().phase != "complete":
                if len(asked := asks(pupil.page)) == 1 and pupil.page.one(".lines[data-cue]"):
                    met[pupil, asked[0]].add(day)
                pupil.answer("je ne sais plus" if chance.random() < 0.1 else None)
        clock.shift(DAY)
    days = [len(each) for each in met.values()]
    known = [int(row[0].split()[0]) for row in board(term).values()]
    print(f"\nFewest {min(days)}, mean {sum(days) / len(days):.1f}; known {sum(known)}/{len(days)}")
    return days


@pytest.mark.parametrize("pupils", [1, pytest.param(30, marks=pytest.mark.slow)])
def test_daily_practice_meets_every_line_from_memory_on_three_days(db, clock, pupils):
    assert min(days_from_memory(pupils, clock)) >= 3
