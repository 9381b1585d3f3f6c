"""A teacher and her pupils use one computer. None of them ends up inside her classes."""

import re
from copy import deepcopy

import pytest
from django.apps import apps
from django.core import serializers

from tests.classes.school import LINES, Class, key_of, type_lines
from tests.classes.term import Term, texts
from tests.classes.test_keys import classes_of, use
from tests.support.player import Player
from tests.texts.learner import Learner

pytestmark = pytest.mark.django_db


def copy_of(browser):
    copy = Player()
    copy.client.cookies = deepcopy(browser.client.cookies)
    return copy


def texts_of(browser):
    return [title for title in ("Sonnet 18", "Hers") if title in browser.fetch("/texts/").text]


def ask_for_a_class(browser, title="9B"):
    return browser.press(browser.fetch("/classes/"), "New class", title=title)


def sign_out(browser):
    return browser.press(browser.fetch("/key/sign-out/"), "Yes, sign out")


@pytest.mark.parametrize("make", [Term, Class])
def test_a_class_never_goes_on_a_key_that_has_only_texts(make):
    computer = Learner()
    computer.learn()
    at_home = use(computer.key)
    room = make(computer, title="9A French")
    assert (classes_of(at_home), texts_of(at_home)) == ([], ["Sonnet 18"])
    assert at_home.fetch(room.first_task).status == 404
    assert (classes_of(computer), texts_of(computer)) == (["9A French"], ["Sonnet 18"])
    her_phone = use(key_of(computer))
    assert (classes_of(her_phone), texts_of(her_phone)) == (["9A French"], [])


def test_her_text_goes_on_her_key_and_not_on_the_pupils():
    computer = Learner()
    computer.learn()
    at_home = use(computer.key)
    Term(computer)
    computer.learn(title="Hers")
    assert (texts_of(at_home), texts_of(use(key_of(computer)))) == (["Sonnet 18"], ["Hers"])
    assert computer.key == key_of(computer)
    assert computer.home.text_of("[data-off-key]") == "This key does not open Sonnet 18."


def test_a_learner_who_makes_a_class_keeps_the_days_practice():
    learner = Learner()
    learner.learn()
    learner.begin()
    Term(learner)
    assert learner.fetch("/texts/today/").one("[data-asks]")


def test_nor_does_the_box_put_a_class_on_such_a_key(term):
    pupil = Learner()
    pupil.learn()
    use(pupil.key, term.teacher, bring="on")
    assert (classes_of(pupil), classes_of(term.teacher)) == ([], ["9A French"])


@pytest.mark.parametrize(
    ("answer", "on_his_key"),
    [("No, start a new key", ["A pupil’s"]), ("Yes, it is mine", ["9B", "A pupil’s"])],
)
def test_a_key_that_someone_may_have_kept_is_asked_about(answer, on_his_key):
    computer = Term(title="A pupil’s").teacher
    at_home = use(key_of(computer))
    asked = ask_for_a_class(computer)
    assert (texts(asked, "main li"), classes_of(at_home)) == (["A pupil’s"], ["A pupil’s"])
    assert computer.press(asked, answer).text_of("h1") == "9B"
    assert classes_of(at_home) == on_his_key
    assert "9B" in classes_of(use(key_of(computer)))


def test_a_key_that_was_never_shown_needs_no_question(term):
    assert ask_for_a_class(term.teacher).text_of("h1") == "9B"


def unmasked(token):
    """Django's CSRF secret, which anyone can work out from a page's token."""
    letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
    pairs = zip(token[32:], token[:32], strict=True)
    return "".join(letters[letters.index(a) - letters.index(b)] for a, b in pairs)


@pytest.mark.parametrize("as_cookie", [str, unmasked])
def test_a_saved_page_opens_nothing(as_cookie):
    teacher, pupil = Player(), Player()
    saved = teacher.fetch("/classes/").one("[name=csrfmiddlewaretoken]")["value"]
    term = Term(teacher)
    pupil.client.cookies["csrftoken"] = as_cookie(saved)
    Term(pupil, "His own")
    assert (classes_of(pupil), pupil.fetch(term.address + "markbook/").status) == (["His own"], 404)


def test_no_ordinary_page_holds_a_secret(term):
    term.set_task()
    secrets = [term.key, term.link, term.teacher.client.cookies["browser"].value]
    pages = [term.at(path) for path in ("markbook/", "settings/", "tasks/", "pupils/", "tasks/1/")]
    pages += map(term.teacher.fetch, ["/classes/", "/texts/", "/key/sign-out/", "/forget/"])
    assert {page.status for page in pages} == {200}
    assert not any(each[-32:] in page.html for each in secrets for page in pages)


def test_the_database_holds_no_token(term):
    models = apps.get_app_config("game").get_models()
    stored = "".join(serializers.serialize("json", each.objects.all()) for each in models)
    token = term.teacher.client.cookies["browser"]
    assert re.fullmatch(r"1\.[0-9a-f]{32}", token.value)
    assert (token.value[2:] in stored, bool(token["httponly"])) == (False, True)


@pytest.mark.parametrize("way_in", ["key", "link", "new class"])
@pytest.mark.parametrize("has_a_row", [False, True])
def test_cookies_that_were_copied_before_she_came_open_nothing(term, way_in, has_a_row):
    computer = Player()
    computer.fetch("/classes/")
    if has_a_row:
        term.join("Bo Chen", computer)
    copy = copy_of(computer)
    if way_in == "key":
        use(term.key, computer)
    elif way_in == "link":
        computer.follow(computer.fetch(term.link))
    else:
        Term(computer)
    assert classes_of(computer) == ["9A French"]
    use_of_the_copy = [classes_of(copy), copy.fetch(term.address + "markbook/").status]
    assert use_of_the_copy == [[], 404]
    Term(copy, "His own")
    assert classes_of(copy) == ["His own"]


@pytest.mark.parametrize("leave", [sign_out, lambda browser: browser.submit("/forget/")])
def test_cookies_that_were_copied_while_she_was_there_die_when_she_leaves(term, leave):
    key, copy = term.key, copy_of(term.teacher)
    assert classes_of(copy) == ["9A French"]
    leave(term.teacher)
    assert classes_of(copy) == []
    use(key, term.teacher)
    assert (classes_of(term.teacher), classes_of(copy)) == (["9A French"], [])


def test_a_pupils_place_outlasts_a_teachers_visit(term):
    term.set_task()
    computer = type_lines(term.join("Bo Chen"), LINES[0])
    mid_round = computer.page
    sign_out(use(term.key, computer))
    computer.page = mid_round
    assert type_lines(computer, *LINES[1:]).page.phase == "complete"


@pytest.mark.parametrize(("is_kept", "on_her_key"), [(True, []), (False, ["Sonnet 18"])])
def test_the_box_takes_nothing_from_a_key_that_is_kept_elsewhere(term, is_kept, on_her_key):
    computer = Learner()
    computer.learn()
    at_home = use(computer.key) if is_kept else computer
    use(term.key, computer, bring="on")
    assert (texts_of(at_home), texts_of(term.teacher)) == (["Sonnet 18"], on_her_key)


def test_replacing_the_key_replaces_its_classes_links(term):
    link, pupil = term.link, Player()
    pupil.follow(pupil.fetch(link))
    assert classes_of(pupil) == ["9A French"]
    replaced = term.teacher.press(term.teacher.fetch("/classes/"), "Replace the key")
    assert (pupil.fetch(link).status, classes_of(pupil)) == (404, [])
    assert "olleagues need the new" in replaced.text
    pupil.follow(pupil.fetch(term.link))
    assert classes_of(pupil) == classes_of(term.teacher) == ["9A French"]


@pytest.mark.parametrize("is_on_their_key", [False, True])
def test_a_colleague_teaches_and_leaves_but_only_the_owner_deletes(term, is_on_their_key):
    link, colleague = term.link, Term(title="Theirs").teacher
    colleague.follow(colleague.fetch(link))
    if is_on_their_key:
        colleague.press(colleague.fetch("/classes/"), "Add to the key")
    for action in ("delete", "replace-link"):
        refused = colleague.submit(f"{term.address}{action}/")
        assert (refused.status, "This class is a colleague’s" in refused.text) == (403, True)
    settings = colleague.fetch(term.address + "settings/")
    assert not {"Delete the class", "Replace the link"} & set(texts(settings, "button"))
    colleague.press(colleague.fetch(term.address + "markbook/"), "Add names", roster="Newcomer")
    colleague.press(settings, "Leave")
    assert classes_of(colleague) == classes_of(use(key_of(colleague))) == ["Theirs"]
    assert (term.link, "Newcomer" in term.marks()) == (link, True)
    phone = use(term.key)
    assert phone.submit(term.address + "delete/").status == 302
    assert classes_of(term.teacher) == []


def test_a_colleagues_key_outlasts_her_leaving_its_only_class(term):
    colleague = Player()
    colleague.follow(colleague.fetch(term.link))
    key = key_of(colleague)
    colleague.submit(term.address + "leave/")
    assert classes_of(colleague) == []
    assert Player().fetch(key).status == 200


def test_a_preview_that_names_her_classes_is_not_cached(term):
    preview = term.preview()
    assert ("9A French" in preview.text, preview.headers["Cache-Control"]) == (True, "no-store")
