"""The steps that a list is played at. docs/architecture.md says how to add one."""

from enum import StrEnum

from game.shell.words import gettext, gettext_noop


class Step(StrEnum):
    """How much help there is at the first try, from most to least.

    Links, cookies, saved rounds and forms hold the value under the name "cue".
    """

    TILES = "tiles"
    GAPS = "gaps"
    WHOLE = "whole"
    LETTERS = "letters"
    MEMORY = "memory"

    @property
    def label(self) -> str:
        return gettext(_LABELS[self])

    @property
    def rank(self) -> int:
        return list(Step).index(self)

    @property
    def harder(self) -> "Step | None":
        return None if self is Step.MEMORY else list(Step)[self.rank + 1]

    @property
    def is_typed_whole(self) -> bool:
        return self not in (Step.TILES, Step.GAPS)


_LABELS = {
    Step.TILES: gettext_noop("Tiles"),
    Step.GAPS: gettext_noop("Gaps"),
    Step.WHOLE: gettext_noop("A look"),
    Step.LETTERS: gettext_noop("First letters"),
    Step.MEMORY: gettext_noop("From memory"),
}
