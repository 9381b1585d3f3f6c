"""Work that is wanted stays, even when the disk is full or a class is being deleted."""

from contextlib import contextmanager

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection

from game.classes import deleting
from game.classes.tasks import plays
from game.models import Classroom, Play, Pupil, Task
from game.shell import batches
from tests.classes.school import LINES, type_lines
from tests.classes.term import Term, texts
from tests.sentence.pieces import fill


@contextmanager
def failing(*statements):
    def wrapper(execute, sql, *rest):
        if sql.startswith(statements):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    with connection.execute_wrapper(wrapper):
        yield


def test_a_full_disk_keeps_a_teachers_names_for_another_try(term):
    page = term.teacher.press(term.at(), "Add names", roster="Dara <b>Singh</b>\nEli Cohen")
    with failing("INSERT", "UPDATE"):
        refused = term.teacher.press(page, "Yes")
    assert (refused.status, "Your game" in refused.text) == (503, False)
    assert "Dara <b>Singh</b> Eli Cohen" in refused.text_of("#typed")
    term.teacher.press(refused, "Try again")
    assert {"Dara <b>Singh</b>", "Eli Cohen"} < set(term.marks())


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_a_full_disk_keeps_a_pupils_answer(term, headers):
    term.set_task()
    ana = type_lines(term.join("Ana Ruiz"))
    recall = ana.send("hide")
    ana.headers = headers
    with failing("INSERT", "UPDATE"):
        refused = ana.send("submit", attempt="le chat dort")
    assert refused.status == 503
    # htmx leaves the page and its box as they are.
    assert headers or "le chat dort" in refused.text_of("#typed")
    assert ana.send("submit", recall, attempt="le chat dort").phase == "feedback"


@pytest.mark.django_db(transaction=True)
def test_a_full_disk_keeps_the_words_typed_in_gaps(term):
    term.set_task(cue="gaps", language="fr")
    ana = term.do(term.join("Ana Ruiz"), 1)
    ana.headers = {}
    with failing("INSERT", "UPDATE"):
        refused = fill(ana, "chien", "lit")
    assert (refused.status, refused.text_of("#typed")) == (503, "chien lit")


def test_a_full_disk_keeps_a_teachers_sentence_builder(term):
    table = (
        "J'ai (I have)\tun chien (a dog)\tnoir (black)\n"
        "Je vois (I see)\tun chat (a cat)\tgris (grey)"
    )
    preview = term.preview(sentences=table, language="fr")
    with failing("INSERT", "UPDATE"):
        refused = term.teacher.press(preview, "Set task", classes=term.code)
    assert (refused.status, "Je vois (I see)" in refused.text_of("#typed")) == (503, True)


def test_a_merge_shows_what_it_keeps_and_that_is_the_play_with_answers(db, clock):
    term = Term(roster="")
    term.set_task(title="Week 1")
    type_lines(term.join("Ann"))
    clock.shift(60)
    type_lines(term.join("Annie"), *LINES[:2])
    kept = term.pupil_address("Ann").split("/")[-2]
    preview = term.teacher.press(term.pupil_page("Annie"), "Merge", kept=kept)
    assert texts(preview, "[data-merged] [data-kept]") == ["2 of 3 · stays"]
    assert len(term.marks()) == 2
    term.teacher.press(preview, "Yes, merge")
    assert term.marks() == {"Ann": ["2 of 3"]}


@pytest.fixture
def played(term):
    for number in (1, 2, 3):
        term.set_task()
        for name in ("Ana Ruiz", "Bo Chen"):
            code, _slip = term.slips()[name]
            term.do(term.join(name, carry_on=code), number, LINES[0])
    return term


@pytest.mark.django_db(transaction=True)
def test_a_class_is_deleted_in_short_transactions(played, monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 2)
    left = []

    def watch(execute, sql, *rest):
        if sql.startswith('DELETE FROM "game_play"'):
            connection.on_commit(lambda: left.append(Play.objects.count()))
        return execute(sql, *rest)

    with connection.execute_wrapper(watch):
        played.change("delete")
    assert (left, Classroom.objects.count()) == ([4, 2, 0], 0)


@pytest.mark.django_db(transaction=True)
def test_a_deletion_that_is_cut_off_has_closed_the_class_and_the_clean_up_ends_it(played, player):
    link, key, (_code, slip) = played.link, played.key, played.slips()["Ana Ruiz"]
    with failing('DELETE FROM "game_play"'):
        played.change("delete")
    assert Play.objects.count() == 6
    ways_in = [played.at(), *map(player.fetch, [link, slip, f"/join/{played.code}"])]
    assert [page.status for page in ways_in] == [404] * 4
    assert "9A French" not in player.fetch(key).text + played.teacher.fetch("/classes/").text
    call_command("cleanup")
    assert not any(model.objects.exists() for model in (Classroom, Task, Pupil, Play))


def test_a_move_that_a_deletion_overtakes_opens_no_new_play(term, monkeypatch):
    term.set_task()
    ana, find = type_lines(term.join("Ana Ruiz"), "le chat"), plays.find_or_open

    def find_after_the_first_batch(*arguments):
        deleting.close(Classroom.objects.all())
        Play.objects.all().delete()
        return find(*arguments)

    monkeypatch.setattr(plays, "find_or_open", find_after_the_first_batch)
    assert "deleted" in ana.send("continue").refusal
    assert not Play.objects.exists()
