"""One link that opens all of a teacher's classes."""

from django.core import serializers

from game.models import Holder, Key, Teacher
from tests.classes.school import Class, key_of, on_own_key
from tests.classes.term import Term, texts
from tests.support.player import Player


def classes_of(browser):
    return sorted(texts(browser.fetch("/classes/"), "a[data-class-link]"))


def use(link, browser=None, **fields):
    browser = browser or Player()
    browser.press(browser.fetch(link), "Yes", **fields)
    return browser


def test_it_opens_every_class_including_those_made_later_on_either_side(term):
    phone = use(term.key)
    Term(term.teacher, "9B")
    Class(phone, title="One lesson")
    assert classes_of(phone) == classes_of(term.teacher) == ["9A French", "9B", "One lesson"]


def test_it_is_urged_until_it_has_been_kept(term):
    shown = term.teacher.press(term.at(), "Show my key")
    assert term.at().one("[data-keep-key]")
    assert not term.teacher.press(shown, "I have kept it").one("[data-keep-key]")
    assert not term.teacher.fetch("/classes/").one("[data-keep-key]")


def test_opening_it_names_its_classes_and_changes_nothing(term, player):
    def stored():
        return [
            serializers.serialize("json", each.objects.all()) for each in (Key, Holder, Teacher)
        ]

    link, before = term.key, stored()
    assert texts(player.fetch(link), "main li") == ["9A French"]
    assert "cut short" in player.fetch(link[:-2]).text
    assert player.fetch(link, {}).status == 403
    assert (stored(), classes_of(player)) == (before, [])


def test_someone_elses_key_takes_this_browsers_classes_only_if_the_box_is_ticked(term):
    other = Term(title="Private")
    asked = other.teacher.fetch(term.key)
    assert "checked" not in asked.one("[name=bring]").attrs
    assert "Whoever has this link will see" in asked.text
    use(term.key, other.teacher)
    assert classes_of(term.teacher) == ["9A French"]
    assert classes_of(other.teacher) == ["9A French", "Private"]
    other.teacher.press(other.teacher.fetch("/classes/"), "Stop using this key")
    assert classes_of(other.teacher) == ["Private"]
    use(term.key, other.teacher, bring="on")
    assert classes_of(term.teacher) == ["9A French", "Private"]


def test_a_colleagues_class_joins_the_key_only_when_asked(term):
    phone, other = use(term.key), Term(title="Shared")
    term.teacher.fetch(other.link)
    assert classes_of(phone) == ["9A French"]
    on_own_key(term.teacher, term.teacher.press(term.teacher.fetch("/classes/"), "Add to the key"))
    assert classes_of(phone) == ["9A French", "Shared"]
    other.change("replace-link")
    assert classes_of(phone) == classes_of(use(term.key)) == ["9A French"]


def test_replacing_it_signs_out_a_lost_laptop(term):
    old = term.key
    phone = use(old)
    phone.press(phone.fetch("/classes/"), "Replace the key")
    assert (term.at().status, classes_of(term.teacher)) == (404, [])
    assert "key has been replaced" in term.teacher.fetch(old).text
    assert "has been signed out" in term.teacher.follow(term.teacher.submit("/key/replace/")).text
    assert classes_of(use(key_of(phone))) == ["9A French"]


def test_it_carries_no_place_as_a_pupil_and_forget_me_signs_out_one_browser(term):
    term.join("Bo Chen", term.teacher)
    phone = use(term.key)
    assert phone.fetch(f"/join/{term.code}").one("[name=name]")
    term.teacher.submit("/forget/")
    assert (classes_of(term.teacher), classes_of(phone)) == ([], ["9A French"])


def test_a_browser_with_classes_from_before_keys_is_given_one_for_them_all(term):
    Term(term.teacher, "9B")
    Key.objects.all().delete()
    assert classes_of(use(term.key)) == ["9A French", "9B"]
