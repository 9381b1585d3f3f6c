"""The starter library."""

from itertools import product

import pytest

from game.lists import library
from game.lists.builders.table import Table
from game.lists.pasting import Reading
from tests.classes.term import Term
from tests.lists.maker import played, texts
from tests.sentence.pieces import offered


def test_there_are_eighteen_topics_and_the_page_says_who_wrote_them(player, db):
    page = player.fetch("/routes/library/")
    assert len({each["href"] for each in page.all("a[data-topic]")}) == 18
    assert "no speaker has reviewed them" in page.text
    assert player.fetch("/routes/new/?topic=none").status == 404


@pytest.mark.parametrize("name", library.topics())
def test_a_topic_opens_clean_and_every_sentence_can_be_built(player, db, name):
    topic = library.topics()[name]
    blocks = Table(topic.as_fields()["table"]).blocks(Reading())
    makeable = {" | ".join(e.text for e in each) for block in blocks for each in product(*block)}
    preview = player.fetch(f"/routes/new/?topic={name}")
    assert len(set(played(preview))) == len(set(texts(preview, "[data-hint]"))) == 12
    assert not preview.all("[data-warning]")
    assert not player.press(preview, "Make sentences").all("[data-warning]")
    player.press(preview, "Play")
    player.send("start")
    for sentence, *_rest in topic.sentences:
        assert sentence in makeable
        by_letters = {each.lower(): each for each in offered(player.page)}
        chosen = [by_letters[each] for each in sentence.lower().split(" | ")]
        assert len(by_letters) - len(chosen) in (2, 3)
        player.send("submit", attempt="\t".join(chosen))
    assert player.page.stat("mismatches") == "0"


def test_a_time_may_come_first(player, db):
    player.press(player.fetch("/routes/new/?topic=fr-free-time"), "Play")
    player.send("start")
    assert "✓ Right!" in player.send("submit", attempt="le samedi\tje joue\tau foot").text


def test_a_teacher_with_no_material_sets_a_task_in_three_presses(db):
    term = Term()
    topics = term.teacher.click(term.at("tasks/new/"), "The library")
    preview = term.teacher.click(topics, "Pets")
    assert texts(preview, "[data-actions] button") == ["Set task"]
    assert not preview.all("[name=for], [data-share]")
    term.teacher.press(preview, "Set task")
    assert (term.titles(), texts(term.at(), "[data-step]")) == (["Mes animaux"], ["Tiles"])
