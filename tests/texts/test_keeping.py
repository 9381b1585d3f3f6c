"""Forget me, the clean-up and backups."""

from io import StringIO

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command

from game.models import Card, Key, Sitting, Text
from tests.texts.learner import DAY, LINES


def counts():
    return [model.objects.count() for model in (Text, Card, Sitting)]


def clean_up():
    call_command("cleanup", stdout=(said := StringIO()))
    return said.getvalue()


def test_what_was_typed_is_never_stored(next_day):
    next_day.answer("Shall I compare xylophones")
    rows = [list(model.objects.values()) for model in (Text, Card, Sitting)]
    assert "xylophone" not in str([rows, [each.get_decoded() for each in Session.objects.all()]])


def test_forget_me_offers_the_download_and_deletes_texts_that_only_this_browser_opens(next_day):
    page = next_day.fetch("/forget/")
    assert LINES[3] in next_day.click(page, "Download them first").html
    next_day.press(page, "Delete everything")
    assert counts() == [0, 0, 0]
    assert not Key.objects.exists()


@pytest.mark.parametrize(("choice", "left"), [({}, 1), ({"texts": "delete"}, 0)])
def test_forget_me_asks_about_texts_that_a_key_still_opens(next_day, choice, left):
    phone = next_day.another_device()
    next_day.press(next_day.fetch("/forget/"), "Delete everything", **choice)
    assert not next_day.home.one("[data-text]")
    assert len(phone.home.all("[data-text]")) == left


def test_texts_go_after_400_days_unused_and_opening_them_keeps_them(next_day, clock):
    clock.shift(399 * DAY)
    assert " 0 texts." in clean_up()
    assert next_day.home.one("[data-text]")
    clock.shift(399 * DAY)
    clean_up()
    assert counts() == [1, 4, 1]
    clock.shift(DAY)
    assert " 1 texts." in clean_up()
    assert counts() == [0, 0, 0]
    assert not Key.objects.exists()


def test_a_recital_that_an_earlier_release_had_begun_goes_on_line_by_line(next_day):
    sitting, cards = Sitting.objects.get(), list(Card.objects.order_by("line").values_list("pk"))
    steps = [[[pk for (pk,) in cards], "recital", "memory", 0]]
    Sitting.objects.update(version=1, state=sitting.state | {"steps": steps})
    assert next_day.practise() == [[1], [2], [3], [4]]
