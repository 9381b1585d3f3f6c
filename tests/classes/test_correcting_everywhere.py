"""A correction, or an accepted wording, reaches each of her classes that the list was set for."""

from game.classes.activities import work_of
from game.models import Task
from tests.classes.by_heart import PARAGRAPH, Pupil, set_text
from tests.classes.school import LINES, PASTED
from tests.classes.term import Term, texts
from tests.support.factories import factory
from tests.support.player import Player

MENDED = "Il fait très chaud."


@factory
def other(term):
    """9B has the same list as 9A, and two of its pupils have played it."""
    other = Term(term.teacher, "9B")
    term.set_task(also=[other], cue="memory", language="fr")
    for name in ("Ana Ruiz", "Bo Chen"):
        other.do(other.join(name), 1, *LINES)
    return other


def last_lines():
    return [work_of(each).sentences[-1] for each in Task.objects.order_by("pk")]


def correct(term, **fields):
    return term.teacher.press(term.at("tasks/1/lines/3/edit/"), "Save", text=MENDED, **fields)


def test_it_says_what_each_class_would_lose_and_then_corrects_them_all(term, other):
    form = term.at("tasks/1/lines/3/edit/")
    assert texts(form, "[data-also]") == ["9B Changing the words would set aside up to 2 results."]
    assert "Changed too in: 9B" in correct(term).text
    assert last_lines() == [MENDED] * 2
    assert "2 earlier results are set aside" in other.board().text
    other.do(other.join("Zoé Müller"), 1, *LINES[:2], MENDED)
    assert other.marks()["Zoé Müller"] == ["100%"]


def test_a_class_that_is_unticked_is_left_and_then_no_longer_offered(term, other):
    correct(term, also=[])
    assert last_lines() == [MENDED, LINES[2]]
    form = term.at("tasks/1/lines/3/edit/")
    assert (form.one("[data-also]"), texts(form, "[data-unlike] bdi")) == (None, ["9B"])
    assert term.at("tasks/1/lines/2/edit/").one("[data-also]")


def test_only_her_own_current_classes_with_this_list_are_changed(term, other):
    archived, unrelated, colleagues = Term(term.teacher), Term(term.teacher), Term()
    archived.set_task()
    archived.change("archive")
    unrelated.set_task(sentences=PASTED.partition("\n")[2])
    colleagues.set_task()
    assert len(term.at("tasks/1/lines/3/edit/").all("[data-also]")) == 1
    correct(term, also=[each.code for each in (other, archived, unrelated, colleagues)])
    assert last_lines() == [MENDED] * 2 + [LINES[2]] * 3


def test_last_years_marks_do_not_change_unasked(term, other):
    new = term.copy_year("9A next year", first="2027-09-06")
    form = new.at("tasks/1/lines/3/leave-out/")
    assert "9B (from an earlier term) Leaving it out deletes 2 results." in texts(
        form, "[data-also]"
    )
    term.teacher.press(form, "Leave it out")
    assert last_lines() == [LINES[2], LINES[2], LINES[1]]


def test_a_colleague_who_has_one_class_changes_only_that(term, other):
    colleague = Player()
    colleague.fetch(term.link)
    form = colleague.fetch(term.address + "tasks/1/lines/3/edit/")
    assert "9B" not in form.text
    colleague.press(form, "Save", text=MENDED, also=other.code)
    assert last_lines() == [MENDED, LINES[2]]


def test_it_reaches_other_steps_and_copies_wherever_the_line_now_stands(term, other):
    term.teacher.press(other.at("tasks/1/lines/1/leave-out/"), "Leave it out", also=[])
    term.teacher.press(other.at("tasks/1/copy/"), "Set task", classes=other.code)
    term.set_task(cue=["tiles", "gaps"])
    correct(term)
    assert last_lines() == [MENDED] * 5


def test_a_line_that_changed_meanwhile_is_left_alone_and_she_is_told(term, other):
    form = term.at("tasks/1/lines/3/edit/")
    other.teacher.press(other.at("tasks/1/lines/3/edit/"), "Save", text="Il gèle.", also=[])
    assert "left alone" in term.teacher.press(form, "Save", text=MENDED).text
    assert last_lines() == [MENDED, "Il gèle."]


def test_leaving_a_line_out_reaches_them_too(term, other):
    term.teacher.press(term.at("tasks/1/lines/3/leave-out/"), "Leave it out")
    assert last_lines() == [LINES[1]] * 2


def test_an_accepted_wording_is_right_in_each_and_credits_those_who_sent_it(term, other):
    for room in (term, other):
        zoe = room.do(room.join("Zoé Müller"), 1, *LINES[:2], "Il fait beau.")
        zoe.send("claim")
    term.teacher.press(term.board(), "Accept")
    assert not other.board().one("[data-claim]")
    assert list(other.marks().values()) == [["100%"]] * 3
    assert work_of(Task.objects.latest("pk")).plan.route.answers[2] == ("Il fait beau.",)


def test_a_text_to_learn_is_corrected_in_each(term):
    other = Term(term.teacher, "9B")
    for room in (term, other):
        set_text(room)
    ana = Pupil(other, "Ana Ruiz")
    ana.recite(PARAGRAPH)
    form = term.at("tasks/1/text/")
    assert texts(form, "[data-stat=set-aside]") == ["1"]
    term.teacher.press(form, "Save", sentences=PARAGRAPH.replace("Canada", "Québec"))
    assert "Québec" in ana.visit("tasks/1/text/").text
