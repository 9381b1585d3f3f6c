"""Each pupil's own text is seen only by them and their teachers, and goes with their name."""

import pytest

from game.models import Card, Task, Text
from tests.classes.by_heart import PARAGRAPH, TITLE, Pupil, board, set_own_texts, unready
from tests.classes.term import Term, texts
from tests.support.factories import factory
from tests.support.player import Player
from tests.texts.learner import DAY, numbered

OWN = "Mon chat s’appelle Xylophone. Il a trois ans. Il dort beaucoup."


@factory
def ana(term):
    set_own_texts(term)
    pupil = Pupil(term, "Ana Ruiz")
    pupil.write(OWN)
    return pupil


def page_of(term, name):
    return term.teacher.fetch(term.page_of(name))


def test_a_pupil_is_told_who_sees_it_and_then_learns_it(term, ana):
    bo = Pupil(term, "Bo Chen")
    assert "Your teacher will see this text" in bo.page.text
    assert bo.carry_on
    assert bo.visit("tasks/1/text/recite/").one("[name=sentences]")
    assert len(bo.write(PARAGRAPH).all("[data-line]")) == 9
    assert ana.daily() == [[1], [2], [3]] * 3
    ana.recite(OWN.replace("trois", "deux"))
    assert board(term) == {
        "Ana Ruiz": ["0 of 3", "10 Mar 2027", "10 of 11"],
        "Bo Chen": ["0 of 9", "–", "–"],
        "Zoé Müller": ["Not started", "–", "–"],
    }


def test_her_teacher_corrects_it_and_unchanged_lines_keep_their_record(term, ana):
    stale = ana.visit("tasks/1/text/write/")
    ana.recite(OWN)
    form = term.teacher.click(page_of(term, "Ana Ruiz"), "Correct the text")
    mended = form.one("textarea").text.replace("trois", "quatre")
    assert "set aside" in term.teacher.press(form, "Save", sentences=mended).text
    assert [len(card.reviews) for card in Card.objects.order_by("line")] == [1, 0, 1]
    assert "quatre ans" in ana.press(stale, "Save", sentences="Non.").text_of("[data-current]")
    assert texts(ana.visit("tasks/1/text/"), "[data-line]")[1] == "Il a quatre ans."


def test_it_reaches_no_one_and_nothing_else(term, ana):
    ana.recite(OWN)
    bo, other = Pupil(term, "Bo Chen"), Term(term.teacher, "9B")
    term.teacher.press(term.at("tasks/1/copy/"), "Set task", classes=other.code)
    own = [ana.address + f"tasks/1/{each}" for each in ("", "text/", "text/write/")]
    teachers = [term.page_of("Ana Ruiz") + each for each in ("", "text/")]
    assert all("Xylophone" in term.teacher.fetch(each).text for each in teachers)
    by_number = [f"/texts/{Text.objects.get().pk}/{each}" for each in ("", "download/", "edit/")]
    pages = [
        *(term.at(each) for each in ("tasks/1/", "markbook/", "teach-again/", "tasks/1/text/")),
        *(term.wall(), term.wall("?results"), term.at("tasks/1/csv/summary/"), other.board()),
        *(who.follow(who.fetch(each)) for who in (bo, Player()) for each in own + teachers),
        *(who.fetch(e) for who in (ana, term.teacher) for e in [*by_number, "/texts/download/"]),
        bo.task(),
        bo.visit("review/"),
    ]
    assert not [page.address for page in pages if "Xylophone" in page.html]
    assert "Xylophone" not in str(list(Task.objects.values()))


def test_it_is_hidden_while_names_are(term, ana):
    Pupil(term, "Bo Chen").write(PARAGRAPH)
    address, bo = term.page_of("Ana Ruiz"), term.pupil_address("Bo Chen").split("/")[-2]
    term.change("hide-names")
    pages = [term.teacher.fetch(address + each) for each in ("", "text/")]
    pages.append(term.teacher.press(pages[0], "Merge", kept=bo))
    assert not any("Xylophone" in page.html for page in pages)


def test_forget_me_leaves_it_and_remove_deletes_it(term, ana):
    ana.recite(OWN)
    ana.press(ana.fetch("/forget/"), "Delete everything")
    assert "Xylophone" in page_of(term, "Ana Ruiz").text
    assert board(term)["Ana Ruiz"][2] == "11 of 11"
    term.teacher.press(term.pupil_page("Ana Ruiz"), "Remove")
    assert Text.objects.count() == Card.objects.count() == 0


def test_a_name_with_a_text_is_not_freed_for_anyone_to_claim(term, ana):
    bo = Pupil(term, "Bo Chen")
    left_open = term.pupil_page("Bo Chen")
    bo.write(OWN)
    now = term.pupil_page("Bo Chen").text
    assert ("Free the name" in now, "stays taken" in now) == (False, True)
    assert term.teacher.press(left_open, "Free the name").text.count("stays taken") == 2
    assert "That name is taken" in term.join("Bo Chen").page.text
    assert "Xylophone" in bo.visit("tasks/1/text/").text


def test_a_pupil_who_changes_their_words_has_the_task_to_do_again(term, ana):
    ana.recite(OWN)
    ana.write(OWN.replace("ans.", "ans !"))
    assert term.at("markbook/").one("[data-status=done]")
    ana.write(PARAGRAPH)
    assert not term.at("markbook/").one("[data-status=done]")


def test_improving_a_text_after_its_date_makes_nobody_late(term, ana, clock):
    ana.recite(OWN)
    clock.shift(30 * DAY)
    ana.press(ana.fetch(ana.address), "Yes")
    ana.write(better := OWN.replace("trois", "quatre"))
    ana.recite(better)
    assert term.marks()["Ana Ruiz"] == ["100% 11 of 11"]


def test_after_her_teachers_correction_it_is_finished_but_she_is_asked_to_recite(term, ana):
    ana.recite(OWN)
    assert not ana.visit("").one("[data-time-to-recite]")
    form = term.teacher.click(page_of(term, "Ana Ruiz"), "Correct the text")
    term.teacher.press(form, "Save", sentences=OWN.replace("trois", "quatre"))
    assert term.at("markbook/").one("[data-status=done]")
    assert ana.visit("").one("[data-time-to-recite]")


def test_starting_again_clears_the_record_and_keeps_the_text(term, ana):
    ana.recite(OWN)
    term.teacher.press(page_of(term, "Ana Ruiz"), "Clear this result")
    assert board(term)["Ana Ruiz"] == ["0 of 3", "–", "–"]


@pytest.mark.parametrize(("chosen", "word"), [(0, "Xylophone"), (1, "Espagne")])
def test_merge_shows_both_and_asks(term, ana, chosen, word):
    Pupil(term, "Bo Chen").write(PARAGRAPH)
    asked = term.merge("Ana Ruiz", "Bo Chen")
    assert (len(asked.all("[data-own-text]")), Text.objects.count()) == (2, 2)
    choice = asked.all("[type=radio]")[chosen]
    term.teacher.press(asked, "Yes, merge", **{choice["name"]: choice["value"]})
    assert word in page_of(term, "Bo Chen").text
    assert Text.objects.count() == 1


def test_merge_keeps_the_only_text_without_asking(term, ana):
    Pupil(term, "Bo Chen")
    page = term.pupil_page("Ana Ruiz")
    asked = term.teacher.press(page, "Merge", kept=term.pupil_address("Bo Chen").split("/")[-2])
    assert "either name’s code" in asked.text_of("[data-warning]")
    term.teacher.press(asked, "Yes, merge")
    assert "Xylophone" in ana.visit("tasks/1/text/").text


def test_someone_who_has_written_nothing_is_behind(term, ana, clock):
    ana.daily()
    clock.shift(3 * DAY)
    assert unready(term) == ["Bo Chen", "Zoé Müller"]


@pytest.mark.parametrize(
    ("box", "cause"), [(" ", "at least one"), (numbered(201), "most is 200"), ("x" * 400, "Line 1")]
)
def test_a_text_that_cannot_be_learned_is_refused_and_kept(ana, box, cause):
    page = ana.write(box)
    assert cause in page.text_of("#faults")
    assert page.text_of("textarea") == " ".join(box.split())
    assert Card.objects.count() == 3


def test_every_word_that_is_pasted_is_kept_as_text(ana):
    typed = '\ufeff\t1. Je dis\t"<b>oui</b>" :: non\r\n\r\n* * *\r\nSource: moi, 2027'
    page = ana.write(typed)
    assert ana.texts[TITLE] == ['1. Je dis "<b>oui</b>" : non', "Source: moi, 2027"]
    assert not page.one("[data-line] b")


def test_what_was_written_is_given_back_if_the_task_has_gone(term, ana):
    form = ana.visit("tasks/1/text/write/")
    term.edit_task(1, is_hidden="on")
    assert "Un long travail" in ana.press(form, "Save", sentences="Un long travail.").text
