"""What the oldest supported browsers would drop. CI's engines are too new to show it."""

import re

import pytest

from tests.support.server import ROOT

pytestmark = pytest.mark.parametrize(
    "sheet", sorted((ROOT / "game/static/game").glob("*.css")), ids=lambda path: path.name
)
NOT_EVERYWHERE = re.compile(r":has\(|::?-moz-|::?-webkit-")


def rules_in(sheet):
    text = re.sub(r"/\*.*?\*/", "", sheet.read_text("utf-8"), flags=re.DOTALL)
    rules = re.findall(r"([^{}]+)\{([^{}]*)\}", text)
    assert rules
    return rules


def test_a_selector_that_a_browser_may_not_know_takes_no_other_down_with_it(sheet):
    for selectors, _body in rules_in(sheet):
        kinds = {tuple(NOT_EVERYWHERE.findall(each)) for each in listed(selectors)}
        assert len(kinds) == 1, selectors


def listed(selectors):
    """Split at the commas that are outside brackets."""
    parts = [""]
    for piece in selectors.split(","):
        parts[-1] += piece
        if parts[-1].count("(") == parts[-1].count(")"):
            parts.append("")
    return parts[:-1]


def test_text_decoration_has_one_value_which_is_all_that_safari_reads(sheet):
    for selectors, body in rules_in(sheet):
        assert not re.search(r"text-decoration:\s*[^\s;]+\s+[^\s;!]", body), selectors
