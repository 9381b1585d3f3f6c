"""Every class address, by every method, for everyone who might ask."""

import re

import pytest
from django.core import serializers

from game.classes import urls
from game.models import Claim, Classroom, FormerName, Holder, Play, Pupil, Seat, Task, Teacher
from tests.classes.school import LINES, Class, type_lines
from tests.classes.term import Term
from tests.support.factories import factory
from tests.support.player import Player

OUTSIDERS = ["stranger", "pupil", "other teacher", "replaced link", "left"]
EACH_OUTSIDER = pytest.mark.parametrize(
    "name",
    [pytest.param(each, marks=() if each == "pupil" else pytest.mark.slow) for each in OUTSIDERS],
)
METHODS = ["GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS"]
WRONG_KEY = f"?key=1.{'0' * 32}"
FIELDS = {"name": "x", "title": "x", "roster": "x", "joining": "closed", "lines": "1.1"}


def routes(patterns, start="/"):
    for each in patterns:
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, start + str(each.pattern))
        else:
            yield start + str(each.pattern).replace("^join/(?P<code>[^/]+)/?$", "join/<code>")


EVERY = list(routes(urls.urlpatterns))
SAVED = ["/classes/<code>/", "/classes/<code>/wall/", "/classes/<code>/csv/<slug:name>/"]
SAVED += ["/classes/<code>/regain/"]
TEACHERS = [each for each in EVERY if each.startswith("/classes/<code>/") and each not in SAVED]
ANYONES = [route for route in EVERY if route not in TEACHERS]
# A learner's texts need these, even where classes are off.
KEYS = ["/key/", *(f"/key/{name}/" for name in ("show", "kept", "replace", "stop", "sign-out"))]
ANYONES += ["/key/add/", *KEYS]


@factory
def school(db):
    term = Term(roster="Annabel\nBob")
    term.set_task(language="fr")
    people = {name: Player() for name in OUTSIDERS}
    people["replaced link"].open(old_link := term.link)
    term.change("replace-link")
    assert people["replaced link"].open(old_link).status == 404
    people["left"].open(term.link)
    people["left"].submit(f"{term.address}leave/")
    ann = type_lines(term.join("Annabel"), "le chat", *LINES)
    type_lines(term.join("Bob", people["pupil"]), "Un chat dort").send("claim")
    term.other = Class(people["other teacher"], sentences="Quite another list.")
    term.outsiders, term.ann = people, Pupil.objects.get(name="Annabel").pk
    links = [term.link, term.key, term.slips()["Annabel"][1]]
    term.secrets = ["Annabel", ann.carry_on, *(link.rpartition(".")[2] for link in links)]
    return term


def address(route, school, code=None):
    parts = {"code": code or school.code, "number": 1, "pk": school.ann, "name": "summary"}
    parts["line"] = 1
    return re.sub(r"<(?:\w+:)?(\w+)>", lambda found: str(parts[found[1]]), route)


def ask(who, method, path, is_htmx=False, **fields):
    who.client.cookies["csrftoken"] = token = "x" * 32
    headers = {"X-CSRFToken": token} | ({"HX-Request": "true"} if is_htmx else {})
    if method == "POST":
        return who.client.post(path, FIELDS | fields, headers=headers)
    return who.client.generic(method, path, headers=headers)


def everything():
    models = (Classroom, Teacher, Holder, Task, Pupil, FormerName, Play, Claim, Seat)
    return [serializers.serialize("json", model.objects.order_by("pk")) for model in models]


@EACH_OUTSIDER
def test_an_outsider_gets_nothing_from_the_teachers_addresses_and_changes_nothing(school, name):
    who, before = school.outsiders[name], everything()
    assert len(TEACHERS) > 35
    for route in TEACHERS:
        for method, is_htmx in [("GET", True), *((method, False) for method in METHODS)]:
            reply = ask(who, method, address(route, school), is_htmx)
            assert reply.status_code == 404, (method, route)
            assert not any(each in reply.content.decode() for each in [*school.secrets, "canapé"])
    assert everything() == before


@EACH_OUTSIDER
def test_the_open_addresses_give_an_outsider_nothing_of_anyone_elses(school, name):
    who, before = school.outsiders[name], (school.rows()[:3], school.titles(), school.key)
    fields = {"event": "start", "code": school.code, "classes": school.code}
    for route in ANYONES:
        for method in METHODS:
            reply = ask(who, method, f"{address(route, school)}{WRONG_KEY}", **fields)
            assert reply.status_code < 500
            assert not any(each in reply.content.decode() for each in [*school.secrets, "canapé"])
    assert (school.rows()[:3], school.titles(), school.key) == before
    assert who.fetch(school.first_task).status == 404


def test_a_wrong_key_of_the_right_form_opens_nothing(school, player):
    before = everything()
    for path in ("/key/", "/classes/enter/", f"/join/{school.code}/slip/", "/results/"):
        page = player.fetch(path + WRONG_KEY)
        assert (page.status, page.text_of("h1")) == (404, "This link does not work"), path
        assert ask(player, "POST", path + WRONG_KEY).status_code in (404, 405), path
    assert everything() == before


def test_another_teacher_cannot_reach_a_pupil_through_their_own_class(school):
    other = school.other
    other.join("Own")
    own = Pupil.objects.get(name="Own").pk
    before = everything()
    for route in [each for each in TEACHERS if re.search("people/|pupils/<", each)]:
        for method in ("GET", "POST"):
            reply = ask(other.teacher, method, address(route, school, other.code))
            if reply.status_code != 405:
                assert "no longer in this class" in other.teacher.fetch(reply["Location"]).text
    merged = other.teacher.submit(f"{other.address}pupils/{own}/merge/", kept=school.ann)
    assert "Nothing was merged" in other.teacher.follow(merged).text
    assert everything() == before


def test_the_teacher_may_open_every_address_but_changes_things_only_by_post(school):
    before = everything()
    for route in TEACHERS:
        reply = ask(school.teacher, "GET", address(route, school))
        assert reply.status_code in (200, 302, 405), route
        assert school.teacher.fetch(address(route, school), FIELDS).status == 403
    assert everything() == before


def test_a_number_too_large_for_the_database_is_only_not_found(school):
    huge = 10**30
    for path in (f"tasks/{huge}/", f"tasks/{huge}/wall/", f"pupils/{huge}/"):
        assert "no longer in this class" in school.teacher.follow(school.at(path)).text
    assert school.outsiders["pupil"].fetch(f"/join/{school.code}/tasks/{huge}/").phase == "who"


def test_with_classes_off_every_address_says_so_and_nothing_offers_one(school, settings):
    settings.SENTENCEGAME_CLASSES = False
    for route in [each for each in TEACHERS + ANYONES if each not in KEYS]:
        reply = ask(school.teacher, "POST", address(route, school))
        assert (reply.status_code, "No classes here" in reply.text) == (404, True)
    pages = [school.teacher.submit("/routes/new/", sentences="One two.")]
    pages += map(school.teacher.fetch, ["/", "/change-detection/lab/run/?mode=whole"])
    assert not any("/classes/" in page.html or "/join/" in page.html for page in pages)
