"""A department that upgrades in mid-term finds everything as it was."""

import json
import sqlite3
from contextlib import closing
from copy import deepcopy

import pytest
from django.core.management import call_command
from django.db.models import JSONField

from game.classes.activities import activity_for
from game.models import Card, Classroom, Sitting, Task, Text
from game.texts.content import Content
from tests.classes.school import LINES, key_of, type_lines
from tests.classes.term import Term, texts
from tests.classes.test_keys import classes_of, use
from tests.classes.test_review import start_review
from tests.detection.playing import HISTORY
from tests.experiments.students import Hall, download
from tests.released import going_on
from tests.released.releases import RELEASES
from tests.support.player import Player
from tests.texts.learner import DAY, Learner

pytestmark = pytest.mark.parametrize("release", [one for one in RELEASES if one.term], ids=str)


@pytest.fixture
def browser(release, returning):
    return lambda name: returning(release.term["browsers"][name])


@pytest.fixture
def term(release, browser):
    return taught(Term, browser("teacher"), release.term["code"])


def taught(kind, teacher, code):
    room = kind.__new__(kind)
    room.teacher, room.code = teacher, code
    return room


def test_each_browser_has_its_classes_under_one_new_cookie(release, browser):
    for name, titles in release.term["classes"].items():
        teacher = browser(name)
        assert classes_of(teacher) == classes_of(teacher) == sorted(titles)
        held = {name for name, cookie in teacher.client.cookies.items() if cookie.value}
        assert held & {"browser", "classes", "player"} == {"browser"}


def test_the_earlier_cookies_outlast_a_lost_reply_and_then_open_nothing(term):
    teacher, copy = term.teacher, Player()
    earlier = deepcopy(teacher.client.cookies)
    for _ in range(2):
        teacher.client.cookies = deepcopy(earlier)
        assert len(teacher.fetch(HISTORY).all("[data-run]")) == 1
    assert (term.at().status, len(teacher.fetch(HISTORY).all("[data-run]"))) == (200, 1)
    copy.client.cookies = earlier
    assert (classes_of(copy), copy.fetch(HISTORY).all("[data-run]")) == ([], [])


def test_each_list_has_its_step_named(term):
    steps = {task.step: activity_for(task).step for task in Task.objects.all()}
    assert steps == {"": "", "whole": "whole", "memory": "memory"}


def test_the_markbook_and_the_slips_are_as_they_were(release, term):
    assert term.marks() == release.term["marks"]
    assert term.markbook_csv() == release.term["markbook"]
    assert {name: list(slip) for name, slip in term.slips().items()} == release.term["slips"]


def test_keys_and_links_are_the_same_and_still_open_it(release, term):
    key, link = release.term["keys"]["teacher"], release.term["teacher's link"]
    assert (term.key, term.link) == (key, link)
    laptop, colleague = use(key), Player()
    assert classes_of(laptop) == sorted(release.term["classes"]["teacher"])
    assert "For assembly" in laptop.fetch("/texts/").text
    assert colleague.follow(colleague.fetch(link)).text_of("[data-code]") == term.code


def test_slips_still_let_their_pupils_in(release, term):
    slips = {name: link for name, (_code, link) in release.term["slips"].items()}
    for name, link in [*slips.items(), ("Zoé Müller", release.term["merged slip"][1])]:
        phone = Player()
        assert phone.press(phone.fetch(link), "Yes").text_of("[data-name]") == name


def test_the_makers_key_owns_the_class(browser, term):
    assert browser("colleague").submit(term.address + "delete/").status == 403
    assert browser("teacher's phone").submit(term.address + "delete/").status == 302
    assert term.at().status == 404


def test_a_key_from_before_may_have_been_seen_so_it_is_asked_about(term):
    asked = term.teacher.press(term.teacher.fetch("/classes/"), "New class", title="9C")
    assert texts(asked, "main li") == ["9A French", "9B French"]


def test_reviews_are_brought_up_to_date_before_anyone_opens_them(term):
    sentences = Card.objects.filter(play__isnull=False).values_list("sentence", flat=True)
    assert sentences
    assert all(sentences)


def test_pupils_go_on_with_their_tasks_and_reviews(release, browser, term):
    bo, zoe, ana = map(browser, ["Bo", "Zoé", "Ana"])
    bo.open(release.term["review"])
    assert bo.send("submit", attempt=going_on.asked_in_review(bo.page)).phase == "complete"
    assert type_lines(term.do(zoe, 1), *LINES[1:]).page.phase == "complete"
    assert term.marks()["Zoé Müller"][0] == "100% late"
    term.edit_task(1, is_hidden="on")
    assert going_on.asked_in_review(start_review(term, ana)) == LINES[1]


def test_a_learner_finishes_the_days_practice(release, browser):
    learner = Learner()
    learner.client, learner.texts = browser("learner").client, release.term["lines"]
    for device in (learner, browser("learner's phone"), use(release.term["keys"]["learner"])):
        assert texts(device.fetch("/texts/"), "[data-text]") == release.term["texts"]
    assert key_of(learner, "/texts/") == release.term["keys"]["learner"]
    learner.open("/texts/today/")
    assert learner.finish() == release.term["practice"]


def test_a_list_that_was_set_twice_is_corrected_in_both_tasks(term):
    term.teacher.press(term.at("tasks/1/lines/3/edit/"), "Save", text="Il gèle.")
    assert "Il gèle." in term.at("tasks/5/lines/").text


def test_texts_and_reviews_keep_every_record_and_date(release, term):
    tables = {
        Card: "id text_id play_id line stability difficulty reviewed_on due_on is_known reviews",
        Text: "id key_id name is_paused grown_on content",
        Sitting: "id key_id pupil_id days state",
    }
    address = f"file:{release.folder / 'db.sqlite3'}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as recorded:
        for model, names in tables.items():
            fields = [model._meta.get_field(name.removesuffix("_id")) for name in names.split()]
            query = f"SELECT {names.replace(' ', ',')} FROM {model._meta.db_table} ORDER BY id"
            before = [tuple(map(as_loaded, fields, row)) for row in recorded.execute(query)]
            assert before
            assert list(model.objects.order_by("pk").values_list(*names.split())) == before
    orders = {Content.load(each.content).is_ordered for each in Text.objects.all()}
    assert orders == {True, False}


def as_loaded(field, value):
    is_json = isinstance(field, JSONField) and value is not None
    return json.loads(value) if is_json else field.to_python(value)


def test_experiments_go_on_and_their_results_link_still_opens(release, browser):
    recorded, stranger = release.term, Player()
    published = stranger.fetch(recorded["results link"])
    assert download(stranger, published, "wide") == recorded["published"]
    student, trier = browser("student"), browser("trier")
    student.open(recorded["open pages"]["student"])
    trier.open(recorded["open pages"]["trier"])
    going_on.finish_experiment(student)
    hall = taught(Hall, browser("instructor"), recorded["experiment"].split("/")[2])
    late, *others = recorded["student's scores"]
    assert hall.rows() == [late | {"interrupted": "1"}, *others]  # The reload cut off one trial.
    assert going_on.finish_experiment(trier) == recorded["tried"]


def test_an_experiments_default_title_is_now_in_the_students_language(release, browser):
    student = browser("student")
    student.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    page = student.open(release.term["open pages"]["student"])
    assert page.text_of("h1") == "Gedächtnisexperiment"
    assert student.fetch(page.one("[data-my-tasks]")["href"]).text_of("h1") == page.text_of("h1")


def test_everything_has_400_days_from_its_last_use(term, clock):
    before = Classroom.objects.count(), Text.objects.count()
    clock.shift(397 * DAY)
    call_command("cleanup")
    assert (Classroom.objects.count(), Text.objects.count()) == before == (9, 3)
    assert "Ana Ruiz" in term.marks()
