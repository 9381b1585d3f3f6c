"""LibreOffice Writer's plain text, which has each cell of a table on a line."""

import pytest

from game.classes.pupils import pasted_names
from tests.lists.maker import NEW

LOST = "it has lost its columns"


@pytest.mark.parametrize(
    ("pasted", "is_lost"),
    [
        ("French\nEnglish\nle chien\ndog\nle chat\ncat\n", True),
        (
            "J'ai (I have)\nun chien (a dog)\nJe veux (I want)\nun chat (a cat)\n\nun rat (a rat)",
            True,
        ),
        ("le chien (dog)\nle chat (cat)\nNoël (Christmas)\nPâques (Easter)\nla mer (sea)", False),
        ("J'ai faim (I am hungry)\nJe dors (I am asleep)\nIl pleut (It is raining)", False),
    ],
)
def test_a_list_that_was_a_table_is_not_read_in_silence(player, db, pasted, is_lost):
    assert (LOST in player.submit(NEW, sentences=pasted).text) == is_lost


def test_nor_is_a_register():
    titled = "Class 7B\n\n\nSurname\nForename\nDOB\nAsh\nAmy\n12/03/2014\nTotal\n1\n\n"
    assert LOST in pasted_names.read(titled).warnings[0]
    assert not pasted_names.read("Name\nAmy Ash\nBen Bell\n").warnings
