"""Publishing the results, and withdrawing them."""

import re
from datetime import timedelta
from io import StringIO

from django.core.management import call_command

from game.models import Snapshot
from tests.experiments.scores import FIGURES, with_scores
from tests.experiments.students import download
from tests.support.player import Player


def test_fewer_than_five_cannot_be_published(five):
    stale = five.board()
    five.leave_out("Student 0")
    assert "Publish the results" not in five.board().text
    assert "It takes five" in five.teacher.press(stale, "Publish").text
    assert not Snapshot.objects.exists()


def test_the_results_link_is_a_snapshot_without_names(five):
    link, visitor, before = five.publish(), Player(), five.board()
    with_scores(five, (4, 0))
    five.leave_out("Student 1")
    five.teacher.submit(f"{five.address}tasks/1/publish/")
    assert five.board().one("[data-behind]")
    page = visitor.fetch(link)
    assert [page.stat(name) for name in FIGURES] == [before.stat(name) for name in FIGURES]
    assert page.text_of("[data-method]") == before.text_of("[data-method]")
    wide, trials = (download(visitor, page, name) for name in ("wide", "trials"))
    assert (len(wide), len(trials)) == (5, 80)
    assert list(wide[0]) == [
        "participant",
        "order",
        "a",
        "b",
        "k_a",
        "k_b",
        "included",
        "csv_version",
    ]
    everything = (
        f"{page.html} {wide} {trials} {visitor.fetch(page.one('[data-figure]')['href']).html}"
    )
    assert not re.search(f"Student \\d|{five.code}|\\d\\d:\\d\\d", everything)


def test_the_published_rows_are_shuffled(five):
    orders = set()
    for _time in range(6):
        page = Player().fetch(five.publish())
        orders.add(tuple((row["a"], row["b"]) for row in download(Player(), page, "wide")))
        five.withdraw()
    assert len(orders) > 1


def test_withdrawing_asks_first(five):
    link = five.publish()
    asked = five.teacher.press(five.board(), "Withdraw")
    assert "cannot be brought back" in asked.text
    assert five.teacher.click(asked, "Cancel").one("[data-results-link]")
    assert Player().fetch(link).status == 200


def test_a_results_link_goes_when_it_is_withdrawn_or_the_class_goes(clock, five):
    link = five.publish()
    five.withdraw()
    assert "withdrawn" in Player().fetch(link).text
    link = five.publish()
    assert not five.board().one("[data-behind]")
    assert "may be deleted from 13 Apr 2028" in Player().fetch(link).text
    assert Player().fetch(link[:-1]).status == 400
    clock.shift(timedelta(days=400))
    call_command("cleanup", stdout=StringIO())
    assert Player().fetch(link).status == 404
