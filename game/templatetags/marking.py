"""A filter for sentences with marked words."""

from collections.abc import Iterable, Iterator

from django import template

from game.sentence.marking.differences import Run

register = template.Library()


@register.filter
def spaces_unmarked(runs: Iterable[tuple[str, bool]]) -> Iterator[Run]:
    """Move the space at the end of each marked word out of its mark."""
    for text, is_marked in runs:
        yield Run(text.rstrip() if is_marked else text, is_marked)
        if is_marked and text.endswith(" "):
            yield Run(" ")
