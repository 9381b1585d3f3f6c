"""Filters for sentences with marked words, and for a summary's plain text."""

from collections.abc import Iterable, Iterator

from django import template
from django.utils.html import strip_tags
from django.utils.translation import trim_whitespace

from game.sentence.differences import Run

register = template.Library()


@register.filter
def spaces_unmarked(runs: Iterable[tuple[str, bool]]) -> Iterator[Run]:
    """Move the space at the end of each marked word out of its mark."""
    for text, is_marked in runs:
        yield Run(text.rstrip() if is_marked else text, is_marked)
        if is_marked and text.endswith(" "):
            yield Run(" ")


@register.filter
def strip(text: str) -> str:
    return text.strip()


@register.filter
def plain_line(html: str) -> str:
    """Let a .txt template reuse the words of an HTML one."""
    return trim_whitespace(strip_tags(html))
