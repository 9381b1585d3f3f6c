"""A custom run's start page, its breaks and its figures."""

import pytest

from game.shell.numbers import percent
from tests.classes.school import Class, hidden_fields
from tests.detection.playing import GAME, finish, give, simulate
from tests.sentence.classic import start

CUSTOM = f"{GAME}lab/run/?mode=custom&study_ms=500&delay_ms=900&probe=single&feedback=each"


@pytest.mark.parametrize(
    ("share", "shown"),
    [(299 / 300, "99%"), (1 / 300, "1%"), (1, "100%"), (0, "0%"), (0.985, "99%"), (0.5, "50%")],
)
def test_only_all_is_100_percent_and_only_none_is_0(share, shown):
    assert percent(share) == shown


def test_one_seed_is_seen_before_only_if_its_trials_are_the_same(player):
    first, other, retimed = "4-8.2.single.500", "2-6.4.single.500", "4-8.2.single.250"
    codes = [f"1.custom.classic.{design}.900.each" for design in (first, other, retimed)]
    give(player, [simulate(f"{code}.7") for code in codes])
    pages = [player.open(f"{GAME}lab/?like={code}").text.lower() for code in codes]
    assert ["trials that you had seen before" in page for page in pages] == [False, False, True]


def test_the_start_page_has_a_link_to_itself(player):
    page = player.open(f"{CUSTOM}&sizes=4,8&per_size=2&seed=7&palette=safe")
    start(player, page.one("a[data-share]")["href"])
    finish(player)
    assert player.page.one("a[data-share]")["href"].endswith("safe.4-8.2.single.500.900.each.7")


def test_a_class_gets_the_palette_that_is_chosen_on_the_start_page(player):
    page = player.open(f"{CUSTOM}&sizes=4,8&per_size=2&palette=classic")
    fields = hidden_fields(page.one("form[action='/classes/open/']"))
    assert "Shapes" in Class(player, **fields | {"class_palette": "shapes"}).board().text
    assert player.submit("/classes/open/", **fields | {"class_palette": "plaid"}).status == 400


def test_a_long_run_from_a_link_has_a_break(player):
    start(player, f"{CUSTOM}&sizes=4&per_size=62&palette=classic")
    assert (len(finish(player)), player.page.phase) == (60, "break")
    player.send("continue")
    assert (len(finish(player)), player.page.phase) == (2, "complete")
