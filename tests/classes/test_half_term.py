from datetime import UTC, datetime

import pytest

from tests.classes.half_term import HalfTerm
from tests.classes.term import texts
from tests.support.player import Player


@pytest.mark.slow
def test_on_the_seventh_monday_the_classs_page_tells_the_whole_story(db, clock):
    school = HalfTerm(
        Player, lambda to: clock.move_to(to, tick=False), datetime(2027, 1, 4, 9, tzinfo=UTC)
    )
    school.play()
    perfect, untouched = ["100%"] * 5, "Not started"
    without_beaucoup = ["92%", "93%", "100%", "92%", "100%"]  # 12 of 13, 14 of 15 and 12 of 13.
    missed, excused = "Not started overdue", "Not started joined later"
    assert school.listed.marks() == {
        "Ana Ruiz": [*perfect, untouched],
        "Bo Chen": [*without_beaucoup, untouched],
        "Idris Okafor": ["38%", "53%", "45%", "46%", "31%", untouched],
        "Maya Lindqvist": [*perfect, untouched],
        "Noor Haddad": [excused, excused, excused, "100%", "100%", untouched],
        "Tom Price": ["100%", "2 of 3 overdue", "100% late", missed, missed, untouched],
        "Zoé Müller": [*without_beaucoup, untouched],
    }
    all_six = [*without_beaucoup, "100%"]
    assert school.open.marks() == {"Lena": all_six, "Sam": all_six}
    page = school.listed.at()
    assert texts(page, "[data-owed] a") == ["Tom Price", "Tom Price"]
    assert texts(page, "#over-time a") == ["Tom Price 1", "Idris Okafor 41%"]
    assert school.listed.at("teach-again/").one("[data-hard-word]")["data-hard-word"] == "beaucoup"
    bo = school.listed.markbook_csv()[1]
    assert list(bo.values()) == ["Bo Chen", "00097", "92", "93", "100", "92", "100", ""]
    assert school.lost_laptop.fetch(school.listed.address + "markbook/").status == 404
