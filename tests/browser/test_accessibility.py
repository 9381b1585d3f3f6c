"""Every page and phase passes the checks of accessibility."""

import pytest

from tests.browser.accessibility import faults
from tests.browser.tours import TOURS


@pytest.mark.slow
@pytest.mark.parametrize("tour", TOURS)
def test_nothing_is_found_on_any_screen(window, tour):
    found = {name: faults(window.page) for name in tour(window)}
    assert {name: each for name, each in found.items() if each} == {}


def test_the_checks_can_fail(window):
    window.page.evaluate(
        """() => {
          const button = document.body.appendChild(document.createElement("button"));
          Object.assign(button.style, { width: "900px", minHeight: 0, padding: 0 });
        }"""
    )
    found = " ".join(faults(window.page))
    assert [word in found for word in ("button-name", "sideways", "too small")] == [True] * 3
