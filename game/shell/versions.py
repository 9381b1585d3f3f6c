"""Stored formats, and how each is brought up to date."""

from collections.abc import Callable
from typing import Any


def only_adds(saved: Any) -> Any:
    """The upgrade to a version whose new parts all have defaults."""
    return saved


class Format:
    """A format starts at version 1, and each upgrade function raises its version by one."""

    def __init__(self, *upgrades: Callable[[Any], Any]) -> None:
        self.upgrades = upgrades
        self.version = len(upgrades) + 1

    def upgrade(self, saved: Any, version: object) -> Any:
        if not isinstance(version, int) or not 1 <= version <= self.version:
            raise ValueError(f"Version {version!r} is not one of 1 to {self.version}.")
        for upgrade in self.upgrades[version - 1 :]:
            saved = upgrade(saved)
        return saved
