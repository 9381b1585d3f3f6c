"""A post that is sent again, after a lost reply or by a double click, happens once."""

from copy import deepcopy

import pytest

from game.models import Browser, Classroom, Pupil, Task
from tests.classes.school import LINES, hidden_fields
from tests.classes.term import Term
from tests.classes.test_claims import claiming
from tests.classes.test_keys import classes_of, use
from tests.people.test_shared_computer import copy_of
from tests.support.player import Player, form_of

pytestmark = pytest.mark.django_db


def twice(browser, page, label, is_lost=True, **fields):
    """Press the button twice. The first reply's cookies arrive only if it is not lost."""
    address, sent = form_of(page, label)
    sent |= fields
    cookies = deepcopy(browser.client.cookies)
    first = browser.fetch(address, sent)
    if is_lost:
        browser.client.cookies = cookies
    second = browser.fetch(address, sent)
    assert (first.status, second.status) == (302, 302)
    assert second.headers["Location"] == first.headers["Location"]
    page = browser.follow(second)
    assert len(page.all("[role=alert].done")) <= 1
    return page


def test_a_page_with_a_form_sets_the_cookie_and_stores_no_row(term):
    before = Browser.objects.count()
    for address in ("/classes/", f"/join/{term.code}", term.key):
        visitor = Player()
        visitor.fetch(address)
        assert visitor.client.cookies["browser"].value
    assert Browser.objects.count() == before


@pytest.mark.parametrize("is_lost", [True, False])
def test_new_class(player, is_lost):
    page = twice(player, player.fetch("/classes/"), "New class", is_lost, title="9B")
    assert (page.text_of("h1"), Classroom.objects.count()) == ("9B", 1)


@pytest.mark.parametrize("is_lost", [True, False])
def test_open_for_a_class(player, is_lost):
    preview = player.submit("/routes/new/", sentences=LINES[0])
    page = twice(player, preview, "Open for a class", is_lost)
    assert (page.stat("joined"), Classroom.objects.count()) == ("0", 1)


@pytest.mark.parametrize("is_lost", [True, False])
def test_join(term, player, is_lost):
    term.settle(joining="open")
    page = twice(player, player.fetch(f"/join/{term.code}"), "Join", is_lost, name="Newcomer")
    assert (page.text_of("[data-name]"), Pupil.objects.count()) == ("Newcomer", 4)


@pytest.mark.parametrize("is_lost", [True, False])
def test_a_key(term, player, is_lost):
    twice(player, player.fetch(term.key), "Yes, use this key", is_lost)
    assert classes_of(player) == ["9A French"]


def test_an_old_token_keeps_its_earlier_rights_until_the_new_one_is_used(term):
    laptop = Term(title="Earlier").teacher
    asked, old = laptop.fetch(term.key), copy_of(laptop)
    form = hidden_fields(asked.one("main form"))
    assert laptop.fetch(asked.address, form).status == 302
    assert classes_of(old) == ["Earlier"]
    assert classes_of(laptop) == ["9A French", "Earlier"]
    assert classes_of(old) == []


@pytest.mark.parametrize("is_lost", [True, False])
@pytest.mark.parametrize(
    ("path", "label"),
    [
        ("/classes/", "Replace the key"),
        ("/classes/", "Stop using this key"),
        ("/key/sign-out/", "Yes, sign out"),
        ("settings/", "Replace the link"),
        ("settings/", "Leave"),
        ("settings/", "Delete the class"),
        ("tasks/1/delete/", "Delete"),
        ("tasks/1/lines/1/leave-out/", "Leave it out"),
    ],
)
def test_a_teachers_action_gives_its_first_reply(term, path, label, is_lost):
    term.set_task()
    use(Term(title="Another").key, term.teacher)
    page = term.teacher.fetch(path) if path.startswith("/") else term.at(path)
    assert twice(term.teacher, page, label, is_lost).status == 200
    assert Task.objects.count() <= 2


@pytest.mark.parametrize("label", ["Remove", "Replace the code"])
def test_so_does_one_about_a_pupil(term, label):
    assert twice(term.teacher, term.pupil_page("Bo Chen"), label).status == 200


def test_merge(term):
    kept = term.pupil_address("Ana Ruiz").split("/")[-2]
    preview = term.teacher.press(term.pupil_page("Bo Chen"), "Merge", kept=kept)
    assert "no longer" not in twice(term.teacher, preview, "Yes, merge").text
    assert list(term.marks()) == ["Ana Ruiz", "Zoé Müller"]


def test_accept(term):
    term.set_task()
    claiming(term.join("Ana Ruiz"), "Le chien dort")
    assert "nothing has changed" not in twice(term.teacher, term.board(), "Accept").text
    assert term.marks()["Ana Ruiz"] == ["1 of 3"]
