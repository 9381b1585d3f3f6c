"""Every class address, by every method, for everyone who might ask."""

import pytest
from django.core import serializers

from game.classes import urls
from game.models import Classroom, Pupil, Seat, Teacher
from tests.classes.school import LINES, Class, carry_on_code, type_lines
from tests.support.player import Player

OUTSIDERS = ["stranger", "code holder", "pupil", "other teacher", "replaced link", "left"]
METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
CLASS_ACTIONS = "again edit hide-names show-names close reopen title replace-link leave delete"
PERSON_ACTIONS = "rename replace-code include leave-out remove"
# The teacher's own addresses, with the actions that can be posted to each.
TEACHERS = {
    "board": ("", ""),
    "wall": ("wall/?results", ""),
    "csv": ("csv/summary/", ""),
    "change": ("change/", CLASS_ACTIONS),
    "person": ("people/{ann}/", PERSON_ACTIONS),
}
ANYONES = {
    "home": "/classes/",
    "open": "/classes/open/?code={code}",
    "enter": "/classes/enter/?key={code}",
    "join": "/join/{code}",
    "play": "/join/{code}/play/?pupil={ann}",
    "leave": "/join/{code}/leave/",
}


@pytest.fixture
def school(french):
    people = {name: Player() for name in OUTSIDERS}
    people["replaced link"].open(old_link := french.link)
    french.change("replace-link")
    assert people["replaced link"].open(old_link).status == 404
    people["left"].open(french.link)
    people["left"].submit(f"{french.address}change/", action="leave")
    people["code holder"].open(f"/join/{french.code}")
    ann = type_lines(french.join("Annabel"), "le chat", *LINES)
    french.join("Bob", people["pupil"])
    french.other = Class(people["other teacher"], sentences="Quite another list.")
    french.people_outside = people
    french.parts = {"ann": Pupil.objects.get(name="Annabel").pk, "code": french.code}
    french.secrets = ["Annabel", "canapé", carry_on_code(ann), french.link.rpartition(".")[2]]
    return french


def ask(who, method, path, is_htmx=False, **fields):
    who.client.cookies["csrftoken"] = token = "x" * 32
    headers = {"X-CSRFToken": token} | ({"HX-Request": "true"} if is_htmx else {})
    if method == "POST":
        return who.client.post(path, fields, headers=headers)
    return who.client.generic(method, path, headers=headers)


def everything():
    tables = (model.objects.order_by("pk") for model in (Classroom, Teacher, Pupil, Seat))
    return [serializers.serialize("json", rows) for rows in tables]


def test_the_table_has_every_address():
    assert {each.name for each in urls.urlpatterns} == {*TEACHERS, *ANYONES}


@pytest.mark.parametrize("name", OUTSIDERS)
def test_an_outsider_gets_nothing_from_the_teachers_addresses_and_changes_nothing(school, name):
    who, before = school.people_outside[name], everything()
    for path, actions in TEACHERS.values():
        address = school.address + path.format(**school.parts)
        asks = [(method, "") for method in METHODS] + [("POST", each) for each in actions.split()]
        for method, action in asks:
            for is_htmx in (False, True)[: 1 + (method == "GET")]:
                reply = ask(who, method, address, is_htmx, action=action, name="x", title="x")
                assert reply.status_code == 404, (method, address, action)
                assert not any(each in reply.content.decode() for each in school.secrets)
    assert everything() == before


@pytest.mark.parametrize("name", OUTSIDERS)
def test_the_open_addresses_give_an_outsider_nothing_of_anyone_elses(school, name):
    who, before = school.people_outside[name], school.rows()
    for path in ANYONES.values():
        for method in METHODS:
            reply = ask(who, method, path.format(**school.parts), event="start", **school.parts)
            assert reply.status_code < 500
            if name != "pupil" or method != "POST":
                assert "canapé" not in reply.content.decode()
            assert not any(each in reply.content.decode() for each in school.secrets[::2])
            assert school.secrets[3] not in reply.content.decode()
    assert school.rows()[:3] == before[:3]
    assert who.fetch(school.address).status == 404


def test_another_teacher_cannot_reach_a_pupil_through_their_own_class(school):
    other, before = school.other, everything()
    for action in PERSON_ACTIONS.split():
        path = f"{other.address}people/{school.parts['ann']}/"
        assert other.teacher.submit(path, action=action, name="x").status == 302
        assert "no longer in this class" in other.teacher.follow(other.teacher.fetch(path)).text
    assert everything() == before


def test_the_teacher_may_do_all_of_it_but_only_by_post(school):
    for name in ("board", "wall", "csv", "person"):
        address = school.address + TEACHERS[name][0].format(**school.parts)
        assert ask(school.teacher, "GET", address).status_code == 200
    before = everything()
    assert school.teacher.fetch(f"{school.address}change/?action=delete").status == 405
    assert school.teacher.fetch(f"{school.address}change/", {"action": "delete"}).status == 403
    assert (school.change("nonsense").status, everything()) == (400, before)
    for name in ("person", "change"):
        path, actions = TEACHERS[name]
        for action in [each for each in actions.split() if each not in ("edit", "leave")]:
            address, before = school.address + path.format(**school.parts), everything()
            assert ask(school.teacher, "POST", address, action=action, name="x").status_code == 302
            assert everything() != before, action


def test_with_classes_off_every_address_says_so_and_nothing_offers_one(school, settings):
    settings.SENTENCEGAME_CLASSES = False
    teachers = [school.address + path for path, _ in TEACHERS.values()]
    for path in [*teachers, *ANYONES.values()]:
        page = school.teacher.submit(path.format(**school.parts), action="delete")
        assert (page.status, page.text_of("h1")) == (404, "No classes here")
    pages = [school.teacher.submit("/routes/new/", sentences="One two.")]
    pages += map(school.teacher.fetch, ["/", "/change-detection/lab/run/?mode=whole"])
    assert not any("/classes/" in page.html or "/join/" in page.html for page in pages)
