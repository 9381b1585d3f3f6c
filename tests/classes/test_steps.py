"""Tiles and gaps as tasks: the class's own gaps, corrections, the markbook and the review."""

from datetime import timedelta

import pytest

from game.models import Play
from tests.classes.school import LINES, PASTED, SHORT_RUN, judge_trials
from tests.classes.term import Term, texts
from tests.classes.test_review import my_tasks, start_review
from tests.sentence.pieces import again, build, fill, gapped
from tests.support.factories import factory

CAT = ["le", "chat", "dort", "sur", "le", "canapé"]
ONE_LINE = PASTED.split("\n")[0]


def start(term, pupil, number):
    return term.do(pupil, number).page


def correct(term, text, task=2):
    term.teacher.press(term.at(f"tasks/{task}/lines/1/edit/"), "Save", text=text)


@factory
def ana(term, clock):
    """She has missed "sur"."""
    term.set_task(language="fr", cue="memory")
    return term.do(term.join("Ana Ruiz"), 1, "Le chat dort sous le canapé", *LINES)


def test_the_gaps_are_the_words_that_this_class_has_missed(term, ana):
    preview = term.preview(cue="gaps", language="fr", **{"for": "class"})
    assert texts(preview, ".gap-ticks label:has([checked])")[0] == "sur"
    other = Term(term.teacher, title="9B")
    term.teacher.press(preview, "Set task", classes=[term.code, other.code])
    assert texts(term.at("tasks/2/"), "[data-asked]")[0] == "sur"
    assert gapped(start(term, ana, 2)) == "Le chat dort _ le canapé."
    assert gapped(start(other, other.join("Bo Chen"), 1)) == "Le _ dort sur le _."

    bo = term.do(term.join("Bo Chen"), 1, "Le chien dort sur le canapé")
    assert gapped(start(term, bo, 2)) == "Le chat dort _ le canapé."
    term.teacher.press(term.at("tasks/2/copy/"), "Set task", classes=other.code)
    assert gapped(start(other, other.join("Ana Ruiz"), 2)) == "Le _ dort sur le _."


def test_one_stray_slip_is_not_a_word_that_the_class_misses(term, ana):
    for number in range(2, 7):
        term.set_task(sentences=ONE_LINE, language="fr", title=f"Task {number}")
        term.do(ana, number, LINES[0])
    term.set_task(language="fr", cue="gaps")
    assert gapped(start(term, ana, 7)) == "Le _ dort sur le _."


def test_the_teachers_own_gaps_stay(term, ana):
    preview = term.preview(cue="gaps", language="fr", **{"for": "class"})
    dort = next(e["value"] for e in preview.all("[name=gap]") if e.parent.text.strip() == "dort")
    term.teacher.press(term.teacher.press(preview, "Apply the ticks", gap=dort), "Set task")
    assert gapped(start(term, ana, 2)) == "Le chat _ sur le canapé."


def test_only_a_word_that_was_asked_counts_anywhere(term, ana):
    term.set_task(sentences=ONE_LINE, language="fr", cue="gaps")
    term.do(term.join("Bo Chen"), 1, "Le chien dort sur le canapé")
    start(term, ana, 2)
    assert gapped(ana.page) == "Le _ dort _ le canapé."
    fill(ana, "chat", "soux")
    again(ana)
    fill(ana, "chat", "sur")
    assert term.marks()["Ana Ruiz"][1] == "50%"
    assert "soux" not in str(list(Play.objects.values()))
    assert gapped(ana.send("start")) != "Le _ dort _ le canapé."
    page = term.at("teach-again/")
    assert "2 of 3" in page.text_of('[data-hard-word="sur"]')


def test_a_word_that_was_on_show_has_not_been_tried(term, ana):
    preview = term.preview(sentences=ONE_LINE, cue="gaps", language="fr")
    term.teacher.press(preview, "Set task", gap=preview.one("[name=gap]")["value"])
    start(term, ana, 2)
    fill(ana, "le")
    assert "1 of 1" in term.at("teach-again/").text_of('[data-hard-word="sur"]')


@pytest.mark.parametrize(
    ("text", "shown", "mark"),
    [
        ("(Alors) le chat dort sur le canapé.", "Alors le chat dort _ le canapé.", "0%"),
        ("Le chat dort [dans/sur] le canapé.", "Le chat dort _ le canapé.", "0%"),
        ("Le gros chat dort sur le lit.", "Le gros chat dort _ le lit.", "–"),
        ("Il dort.", "Il _.", "–"),
    ],
)
def test_a_correction_moves_the_gaps_and_their_results(term, ana, text, shown, mark):
    term.set_task(sentences=ONE_LINE, language="fr", cue="gaps")
    start(term, ana, 2)
    fill(ana, "sous")
    again(ana)
    fill(ana, "sur")
    correct(term, text)
    assert term.marks()["Ana Ruiz"][1] == mark
    assert gapped(start(term, term.join("Bo Chen"), 2)) == shown


def test_leaving_a_line_out_keeps_the_other_lines_gaps(term, ana):
    term.set_task(language="fr", cue="gaps")
    start(term, ana, 2)
    second = gapped(fill(ana, "sur"))
    term.teacher.press(term.at("tasks/2/lines/1/leave-out/"), "Leave it out")
    assert gapped(ana.reload()) == second


def test_several_steps_make_a_task_each_in_order(term):
    preview = term.preview(title="Pets", cue=["memory", "tiles", "gaps"])
    term.teacher.press(preview, "Set task")
    assert term.titles() == ["Pets · Tiles", "Pets · Gaps", "Pets · From memory"]
    term.edit_task(2, title="Homework")
    assert texts(term.at(), "[data-step]") == ["Gaps"]
    next_time = term.teacher.fetch(f"/routes/new/?class={term.code}")
    assert len(next_time.all("[name=cue][checked]")) == 3


def test_a_summary_leads_to_the_next_step_that_was_set_and_not_to_a_private_one(term, clock):
    term.set_task(sentences=ONE_LINE, language="fr", cue=["tiles", "gaps"])
    pupil = term.join("Ana Ruiz")
    start(term, pupil, 1)
    summary = build(pupil, *CAT)
    assert "Next step" not in summary.text
    pupil.click(summary, "Next task")
    pupil.send("start")
    assert "Next step: a look" in fill(pupil, "chat", "canapé").text
    assert term.marks()["Ana Ruiz"] == ["100%", "100%"]


def test_no_average_has_both_sentences_and_squares(term, clock):
    term.set_task(sentences=ONE_LINE)
    term.teacher.submit("/classes/set/", setup=SHORT_RUN, classes=term.code)
    pupil = term.do(term.join("Ana Ruiz"), 1, "Le chat dort", LINES[0])
    pupil.press(pupil.fetch(f"/join/{term.code}/tasks/2/"), "Yes")
    judge_trials(pupil)
    assert term.marks()["Ana Ruiz"] == ["50%", "100%"]
    assert term.at().text_of("[data-pupil] .average") == "50%"


def test_a_review_begins_at_the_step_of_the_miss_and_goes_up(term, clock):
    term.set_task(sentences=ONE_LINE, language="fr", cue="tiles")
    pupil = term.join("Ana Ruiz")
    start(term, pupil, 1)
    build(pupil, "chat")
    again(pupil)
    build(pupil, *CAT)

    def on_a_later_day():
        clock.shift(timedelta(days=60))
        term.at()
        return start_review(term, pupil)

    on_a_later_day()
    assert build(pupil, "le").phase == "feedback"
    pupil.send("continue")
    assert build(pupil, *CAT).phase == "complete"
    on_a_later_day()
    build(pupil, *CAT)
    on_a_later_day()
    assert fill(pupil, "chat", "canapé").phase == "complete"
    assert on_a_later_day().sentence == LINES[0]
    pupil.send("submit", attempt=LINES[0], notice="hide")
    assert on_a_later_day().one(".letters[data-cue]")
    pupil.send("submit", attempt=LINES[0])
    assert on_a_later_day().one("[data-hint][data-cue]")


def test_a_pupils_pages_hold_only_their_own_work(term, ana):
    address = ana.page.action
    for page in (ana.fetch(address), my_tasks(term, ana), ana.fetch("/join/")):
        assert not page.all("a[href^='/change-detection'], [data-stat=points]")
        assert not any(each in page.text for each in ("oints", "fitness"))
    assert "Change Detection" in ana.fetch("/").text
