"""Streaks of both games' Dailies. A span is the first and last of a run of dates, as ordinals."""

from collections.abc import Sequence
from datetime import date

Spans = Sequence[Sequence[int]]
KEPT = 2  # Two spans are kept, because a Daily that is finished late may join them.


def length(spans: Spans, today: date) -> int:
    """A streak lives until a whole date is missed."""
    first, last = spans[-1] if spans else (0, 0)
    return last - first + 1 if last >= today.toordinal() - 1 else 0


def includes(spans: Spans, day: date) -> bool:
    return any(first <= day.toordinal() <= last for first, last in spans)


def plus(spans: Spans, day: date) -> Spans:
    """Return the spans with `day` added."""
    new_span = [day.toordinal(), day.toordinal()]
    merged: list[list[int]] = []
    for first, last in sorted([*map(list, spans), new_span]):
        if merged and first <= merged[-1][1] + 1:
            merged[-1][1] = max(merged[-1][1], last)
        else:
            merged.append([first, last])
    return merged[-KEPT:]
