"""The steps that a list is played at. docs/architecture.md says how to add one."""

from enum import StrEnum


class Step(StrEnum):
    """How much help there is at the first try, from most to least.

    Links, cookies, saved rounds and forms hold the value under the name "cue".
    """

    WHOLE = "whole"
    LETTERS = "letters"
    MEMORY = "memory"

    @property
    def harder(self) -> "Step | None":
        steps = list(Step)
        return None if self is steps[-1] else steps[steps.index(self) + 1]
