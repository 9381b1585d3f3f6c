import re

import pytest
from django.core.management import CommandError, call_command

from game.sentence import routes
from game.sentence.routes import Anchored
from game.sentence.wordnet import WordNet
from tests.sentence.classic import SENTENCES


def test_the_sentences_are_frozen():
    assert list(routes.classic().sentences) == SENTENCES


def test_the_normalized_words_are_frozen():
    assert ["|".join(routes.classic().target(index)) for index in range(8)] == [
        "the|hikers|followed|their|guide|down|the|narrow|forest|path",
        "my|aunt|arranged|her|old|postcards|on|the|kitchen|table",
        "the|baker|stacked|his|empty|boxes|on|the|shelf|behind|the|counter",
        "our|teacher|mailed|a|heavy|parcel|to|her|brother|on|friday",
        "a|small|shop|near|the|bridge|rents|bicycles|to|summer|visitors",
        "the|nurse|faxed|the|signed|form|to|the|clinic|before|lunch",
        "the|young|cook|chopped|fresh|carrots|while|the|soup|began|to|boil",
        "my|cousins|enjoyed|the|evening|concert|although|rain|fell|on|the|open|stage",
    ]


def test_the_anchors_are_frozen():
    assert [(each.sense_key, each.template) for each in routes.fixture("classic")] == [
        ("follow%2:38:00::", 11),
        ("arrange%2:35:00::", 21),
        ("stack%2:35:00::", 41),
        ("mail%2:32:00::", 87),
        ("rent%2:40:01::", 89),
        ("fax%2:32:00::", 94),
        ("chop%2:35:01::", 116),
        ("enjoy%2:34:00::", 139),
    ]


def test_each_sentence_is_9_to_14_plain_words_and_a_period():
    for sentence in routes.classic().sentences:
        assert re.fullmatch(r"[A-Za-z]+( [A-Za-z]+){8,13}\.", sentence)


@pytest.fixture
def tiny_wordnet(tmp_path):
    (tmp_path / "data.verb").write_text(
        "  1 A licence line\n0001 35 v 02 Chop 1 hack a 000 | cut\n"
    )
    (tmp_path / "sentidx.vrb").write_text("chop%2:35:01:: 7,116\nhack%2:35:10::\n")
    (tmp_path / "sents.vrb").write_text("116 Cooks %s leeks\n5 Stones %s\n")
    return tmp_path


@pytest.mark.parametrize(
    ("text", "key", "template", "fault"),
    [
        ("She chopped leeks.", "chop%2:35:01::", 116, ""),
        ("She chopped leeks.", "chop%2:35:02::", 116, "not a sense"),
        ("She chopped leeks.", "chop%2:35:01::", 5, "does not take template 5"),
        ("She chopped leeks.", "chop%2:35:01::", 7, "not in sents.vrb"),
        ("She held chopsticks.", "chop%2:35:01::", 116, "no form of “chop”"),
    ],
)
def test_the_audit_names_each_kind_of_fault(tiny_wordnet, text, key, template, fault):
    faults = " ".join(WordNet.read(tiny_wordnet).faults(Anchored(text, key, template)))
    assert fault in faults if fault else not faults


def test_the_audit_command_fails_on_senses_that_the_folder_lacks(tiny_wordnet):
    with pytest.raises(CommandError, match="follow%2:38:00:: is not a sense"):
        call_command("audit_wordnet", tiny_wordnet)


def test_the_audit_command_names_a_folder_that_is_not_wordnet(tmp_path):
    with pytest.raises(CommandError, match="not a WordNet dict folder"):
        call_command("audit_wordnet", tmp_path)


def test_the_sources_page_has_the_whole_notice_and_a_link_for_each_verb(player):
    page = player.open("/sources/")
    assert page.one("pre").text == (routes.FIXTURES / "wordnet-notice.txt").read_text()
    assert "WordNet 3.1 Copyright 2011 by Princeton University" in page.text
    for verb in ["follow", "arrange", "stack", "mail", "rent", "fax", "chop", "enjoy"]:
        assert page.one(f'a[href="https://dictionary.cambridge.org/dictionary/english/{verb}"]')
