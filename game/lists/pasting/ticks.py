"""The preview's ticks. Each is named after its line, so it outlasts an edit to any other."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping

from game.lists.pasting.lines import Line, Reading

NAME_LENGTH = 8


def names(reading: Reading) -> dict[Line, str]:
    """The guess is part of a name, so that a new way of reading the list starts afresh."""
    seen, found = Counter[tuple[str, str, bool]](), {}
    for line in reading.every_line:
        seen[what := (line.text, line.hint, line in reading.left_out)] += 1
        found[line] = hashlib.sha256(ascii((what, seen[what])).encode()).hexdigest()[:NAME_LENGTH]
    return found


def apply(reading: Reading, ticks: Mapping[str, bool]) -> None:
    """A line that no earlier preview showed is ticked as it was guessed."""
    reading.unticked = list(reading.left_out)
    named, every = names(reading), reading.every_line
    is_ticked = {line: ticks.get(named[line], line not in reading.left_out) for line in every}
    reading.lines = [line for line in every if is_ticked[line]]
    reading.unticked = [line for line in every if not is_ticked[line]]

    by_reason = defaultdict(list)
    for line in reading.unticked:
        if reason := reading.left_out.get(line):
            by_reason[reason].append(line.number)
    for reason, numbers in by_reason.items():
        say = reading.note if reason.is_sure else reading.warn
        say(reason.words, numbers)
