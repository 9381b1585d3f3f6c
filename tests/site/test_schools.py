"""The page for whoever approves the site says what its settings really are."""

import re

import pytest

from tests.classes.school import LINES, Class, type_lines

SEVEN_DAYS = "automatic backups for up to seven days"


def test_it_is_linked_from_teach_a_class_and_follows_the_settings(player, settings):
    page = player.click(player.fetch("/classes/"), "For schools")
    for words in ("has given no name", "400 days after", "no staff passphrase", "is not encrypted"):
        assert words in page.text
    settings.SENTENCEGAME_KEEP_DAYS, settings.SENTENCEGAME_STAFF_PASSPHRASE = 120, "owls at noon"
    secure = player.client.get("/schools/", secure=True).content.decode()
    for words in ("120 days after", "takes the staff passphrase", "is encrypted, with HTTPS"):
        assert words in secure
    assert "owls" not in secure
    settings.SENTENCEGAME_CLASSES = False
    text = player.fetch("/schools/").text
    assert ("turned classes off" in text, "stored about a pupil" in text) == (True, False)


@pytest.mark.parametrize("path", ["/privacy/", "/schools/"])
def test_the_operator_is_named_as_plain_text(player, settings, path):
    settings.SENTENCEGAME_OPERATOR = "St Anne's <b>& Co</b>"
    settings.SENTENCEGAME_CONTACT = "<i>Write</i> to it@school.example"
    page = player.fetch(path)
    assert "St Anne's <b>& Co</b>" in page.text
    assert "<i>Write</i> to it@school.example" in page.text
    assert page.one("[data-operator] a")["href"] == "mailto:it@school.example"


def test_it_names_every_cookie_that_is_set(player):
    room = Class(player)
    type_lines(room.join("Ann", player), *LINES)
    room.settle()
    player.open("/?new")
    player.send("start")
    player.submit("/language/", speak="en")
    named = {each.text for each in player.fetch("/schools/").all("dt code")}
    assert set(player.client.cookies) == {each for each in named if ":" not in each}


def test_it_claims_no_compliance(player):
    text = player.fetch("/schools/").text
    assert "What was never tried" in text
    assert not re.search("GDPR|FERPA|COPPA|complian|complies|certified|conforms", text)


def test_each_page_that_deletes_says_how_long_backups_keep_it(player, settings):
    room = Class()
    room.join("Ann")

    def said():
        pages = [player.fetch(e) for e in ("/privacy/", "/schools/", "/forget/", "/forget/done/")]
        pages += [room.teacher.fetch(room.page_of("Ann")), room.at("settings/")]
        return {SEVEN_DAYS in each.text for each in pages}

    assert said() == {True}
    assert all("the last backup stays" in player.fetch(e).text for e in ("/privacy/", "/schools/"))
    del settings.SENTENCEGAME_BACKUPS  # As in a host project.
    assert said() == {False}
