"""An instructor's own designs, and those that make no sense."""

import pytest

from game.models import Classroom
from tests.classes.term import texts
from tests.experiments.students import SENTENCES, Hall, own_list, own_setups, sit


@pytest.mark.parametrize(
    ("b", "cause"),
    [
        ({"study_ms": 500}, "The two conditions are the same"),
        ({"study_ms": 500, "per_size": 20}, "The two conditions are the same"),
        ({"per_size": 2}, "Condition B needs 8 to 120 trials in all, but has 2"),
        ({"per_size": 100, "sizes": "4,6"}, "but has 200"),
        ({"sizes": "13"}, "“13” is not a whole number from 1 to 12"),
        ({"delay_ms": "soon"}, "Enter a whole number from 100 to 10,000"),
    ],
)
def test_two_setups_that_make_no_sense_are_refused_and_stay_in_the_form(player, b, cause):
    page = own_setups(player, b=b)
    assert (page.status, cause in page.text) == (400, True)
    assert all(page.one(f"[name=b-{name}]")["value"] == str(value) for name, value in b.items())


@pytest.mark.parametrize(
    ("sentences", "cause"),
    [
        ([], "at least one"),
        (SENTENCES[:9], "too few sentences"),
        ([*SENTENCES, "Bonjour, toi."], "Sentence 11 needs 4 to 30 words, but has 2"),
        (
            [*SENTENCES, "Sur le canapé, le chat dort !"],
            "Sentence 11 has the same words as sentence 1",
        ),
        ([*SENTENCES, "Non, non, non, non."], "Sentence 11 repeats its words"),
        ([f"Voici la phrase {number}." for number in range(51)], "the most is 50"),
    ],
)
def test_a_list_that_makes_no_sense_is_refused_and_stays_in_the_box(player, sentences, cause):
    page = own_list(player, sentences)
    assert (page.status, cause in page.text) == (400, True)
    assert page.one("textarea").text.strip() == "\n".join(sentences)


@pytest.mark.parametrize(
    "fields",
    [
        {"experiment": "other"},
        {"experiment": "list", "seconds": "4", "route": "2.cut"},
        {"experiment": "setups", "a": "1.single.classic.1", "b": "1.single.classic.2"},
        {"experiment": "setups", "a": "1.single.classic.1", "b": "1.adaptive.classic.2"},
    ],
)
def test_no_class_is_opened_for_a_design_that_makes_no_sense(player, fields):
    assert player.submit("/classes/open/", **fields).status == 400
    assert (
        player.fetch("/experiments/try/?" + "&".join(map("=".join, fields.items()))).status == 400
    )
    assert not Classroom.objects.exists()


def test_a_list_is_read_as_the_maker_reads_it_and_its_items_are_shown(player):
    pasted = [f"{number}. {text}\tA translation." for number, text in enumerate(SENTENCES, 1)]
    shown = texts(own_list(player, pasted), "[data-line]")
    assert (len(shown), shown[0]) == (10, "le chat dort sur le canapé")
    assert "il fait très beau n’est-ce pas" in shown


def test_a_script_without_spaces_is_scrambled_by_characters(player):
    subjects = "猫 狗 鸟 鱼 马 牛 羊 猪 鸡 鸭".split()  # noqa: SIM905
    start_page = own_list(player, [f"小{each}在家里睡觉。" for each in subjects], language="zh")
    hall = Hall(teacher=player, start_page=start_page)
    sit(student := hall.join("Ann"))
    assert "Each character counted as a word" in hall.board().text_of("[data-method]")
    assert (student.page.stat("a"), student.page.stat("b")) == ("100%", "100%")


def test_conditions_are_named_by_what_differs_and_two_differences_get_a_warning(player):
    page = own_setups(player)
    assert ("A: 500 ms study" in page.text, page.one("[data-warning]")) == (True, None)
    page = own_setups(player, b={"probe": "whole"})
    assert "B: whole array, 100 ms study" in page.text
    assert "more than one way" in page.text_of("[data-warning]")
