"""A teacher who has lost her key, and a parent who asks about a child."""

import io
import json
from copy import deepcopy
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command

from game.models import Pupil as PupilRow
from tests.classes.by_heart import Pupil, set_own_texts
from tests.classes.school import LINES, SHORT_RUN, Class, judge_trials, key_of, type_lines
from tests.classes.term import Term
from tests.classes.test_keys import classes_of
from tests.experiments.students import Hall, sit
from tests.support.player import Player, form_of


def classes(*arguments):
    call_command("classes", *arguments, stdout=(said := io.StringIO()))
    return said.getvalue()


def link_for(room):
    return "/classes/" + classes("--link", room.code.lower()).split("/classes/")[1].split()[0]


def test_a_class_is_found_by_words_of_its_title(term):
    other = Term(title="10B Español")
    assert [each.code in classes("--title", "ESPANOL 10") for each in (term, other)] == [0, 1]
    with pytest.raises(CommandError, match="No class has “Latin”"):
        classes("--title", "Latin")
    with pytest.raises(CommandError, match="No class has the code"):
        classes("--link", "BBBB-BBBB")


def test_the_link_makes_her_the_owner_once_and_shuts_out_what_was_lost(term):
    term.set_task()
    ana, lost, colleague = term.join("Ana Ruiz"), term.teacher, Player()
    untouched, old_key, old_link = Term(lost, "Another"), term.key, term.link
    colleague.open(old_link)
    link, finder = link_for(term), Player()
    assert Player().fetch(link).status == 200  # A mail scanner.
    term.teacher = laptop = Player()
    home = laptop.press(laptop.fetch(link), "Yes")
    assert (classes_of(laptop), bool(home.one("[data-keep-key]"))) == (["9A French"], True)
    assert "Delete the class" in term.at("settings/").text
    finder.press(finder.fetch(old_key), "Yes")
    assert [classes_of(each) for each in (lost, finder, colleague)] == [
        ["Another"],
        ["Another"],
        [],
    ]
    assert (Player().fetch(link).status, Player().fetch(old_link).status) == (404, 404)
    assert Player().submit(link).status == 404
    assert "can give you the class back" in colleague.fetch(f"{term.address}markbook/").text
    assert type_lines(ana, *LINES).page.phase == "complete"
    laptop.press(laptop.fetch(link_for(untouched)), "Yes")
    finder.press(finder.fetch(key_of(laptop)), "Yes")
    assert classes_of(finder) == ["9A French", "Another"]


def test_a_link_lasts_seven_days_and_opens_only_its_own_class(term, clock):
    link, other = link_for(term), Term()
    assert Player().fetch(link.replace(term.code, other.code)).status == 404
    assert Player().fetch(link[:-1]).status == 400
    assert Player().fetch(f"{term.address}regain/?{term.link.partition('?')[2]}").status == 404
    clock.shift(timedelta(days=7))
    assert Player().fetch(link).status == 200
    clock.shift(timedelta(days=1))
    assert "out of date" in Player().fetch(link).text


def test_a_lost_reply_does_not_spend_the_link(term):
    laptop = Player()
    address, sent = form_of(laptop.fetch(link_for(term)), "Yes")
    cookies = deepcopy(laptop.client.cookies)
    laptop.fetch(address, sent)
    laptop.client.cookies = cookies
    assert laptop.fetch(address, sent).status == 302
    assert classes_of(laptop) == ["9A French"]


def test_on_a_computer_with_someone_elses_key_she_is_asked(term):
    other = Term(title="Theirs")
    home, computer = Player(), other.teacher
    home.press(home.fetch(other.key), "Yes")
    computer.press(computer.press(computer.fetch(link_for(term)), "Yes"), "No, start a new key")
    assert (classes_of(computer), classes_of(home)) == (["9A French", "Theirs"], ["Theirs"])


@pytest.mark.parametrize("typed", ["Zoé Müller", "mueller, zoe", "MULLER", "007"])
def test_the_classes_that_have_a_child_are_found(term, typed):
    second, without = Term(title="9A German"), Term(roster="Ana Ruiz")
    found = classes("--name", typed)
    assert [each.code in found for each in (term, second, without)] == [True, True, False]
    assert ("Zoé Müller (7)" in found, "Ana" in found) == (True, False)


def test_a_child_is_found_under_an_earlier_name_or_a_shorter_one(french):
    for name in ("Katherine", "Kit", "Ana"):
        french.join(name)
    kit = PupilRow.objects.get(name="Kit").pk
    french.teacher.press(french.manage("Katherine", "merge", kept=kit), "Yes")
    assert (
        ": Kit" in classes("--name", "katherine"),
        ": Ana" in classes("--name", "Ana Ruiz"),
    ) == (1, 1)
    french.manage("Kit", "remove")
    with pytest.raises(CommandError, match="No class has"):
        classes("--name", "Katherine")


def data_of(room, page):
    file = room.teacher.fetch(page.one("a[data-pupil-data]")["href"])
    assert file.headers["Content-Disposition"].startswith("attachment")
    return file.html, json.loads(file.html)


def test_a_pupils_file_has_all_of_their_work_and_nothing_of_anyone_elses(term, clock):
    set_own_texts(term)
    term.set_task(language="fr", cue="memory")
    ana, bo = Pupil(term, "Ana Ruiz"), Pupil(term, "Bo Chen")
    ana.write("J’habite à Lyon. J’ai trois frères.")
    bo.write("Je déteste les épinards.")
    ana.daily()
    ana.recite("J’habite à Lyon. J’ai deux frères.")
    ana.task(2)
    type_lines(ana, "Un chat dort").send("claim")
    type_lines(ana, *LINES[1:])
    ana.send("start")  # Private practice.
    clock.shift(timedelta(days=1))
    ana.visit("review/")
    term.edit_task(2, is_hidden="on")
    written, file = data_of(term, term.pupil_page("Ana Ruiz"))
    own, listed = file["tasks"]
    assert (file["pupil"]["name"], file["pupil"]["school_id"]) == ("Ana Ruiz", "00412")
    assert [each["sentence"] for each in own["text"]["lines"]][1] == "J’ai trois frères."
    assert (own["text"]["best"], own["text"]["words"]) == (5, 6)
    assert file["daily_practice"][0]["days"] == ["2027-03-10"]
    assert [each["text"] for each in listed["answers_sent"]] == ["Un chat dort"]
    assert [(e["sentence"], len(e["reviews"])) for e in listed["review"]] == [(LINES[0], 1)]
    assert [row["sentence"] for row in listed["results"]["summary"]] == LINES
    assert (listed["play"]["state"], listed["play"]["has_private_practice"]) == (None, True)
    row = PupilRow.objects.get(name="Ana Ruiz")
    for secret in ("Bo Chen", "00097", "épinards", row.carry_on, row.slip, row.classroom.secret):
        assert secret not in written


def test_a_students_file_has_each_trial(db):
    lab, hall = Class(setup=SHORT_RUN), Hall("scrambled")
    for name in ("Ann", "Bob"):
        judge_trials(lab.join(name))
        sit(hall.join(name))
    for room in (lab, hall):
        written, file = data_of(room, room.teacher.fetch(room.page_of("Ann")))
        own = [row for row in room.rows("trials") if row["name"] == "Ann"]
        assert len(file["tasks"][0]["results"]["trials"]) == len(own) > 0
        assert "Bob" not in written


def test_the_file_covers_every_table_that_hangs_from_a_pupil():
    def below(model):
        related = {each.related_model for each in model._meta.related_objects}
        return related.union(*map(below, related))

    covered = {"FormerName", "Seat", "Sitting", "Play", "Claim", "Text", "Card"}
    assert {each.__name__ for each in below(PupilRow)} == covered
