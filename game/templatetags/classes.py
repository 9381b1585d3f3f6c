"""For the pages of classes. Long lists are built here, for a template loop would be too slow."""

import math
from collections.abc import Sequence
from html import escape

from django import template
from django.utils.safestring import SafeString

from game.classes import access, codes
from game.classes.reports.sentences import Pass
from game.classes.views.board import Person
from game.sentence.normalize import Word

SHADES = 4

register = template.Library()
register.simple_tag(access.classes_are_on)
register.filter("in_groups", codes.shown)


@register.filter
def shaded(words: Sequence[Word], tries: Pass) -> SafeString:
    """Each word with the number who missed it, and a shade for their share."""
    spans = (
        f'<span data-missed="{missed}" class="shade-{math.ceil(SHADES * missed / tries.tried)}">'
        f"{escape(word.written.strip())}<sub> {missed}</sub></span>"
        if missed
        else f'<span data-missed="0">{escape(word.written.strip())}</span>'
        for word, missed in zip(words, tries.missed, strict=True)
    )
    gaps = (" " * word.written[-1:].isspace() for word in words)
    return SafeString("".join(span + gap for span, gap in zip(spans, gaps, strict=True)))


@register.filter
def as_rows(people: Sequence[Person]) -> SafeString:
    return SafeString("".join(map(_row, people)))


def _row(person: Person) -> str:
    look = "is-stuck" if person.stuck else "is-finished" if person.is_finished else ""
    notes = escape(" · ".join(filter(None, (person.stuck, person.notes))))
    cells = "".join(f"<td>{escape(str(each))}</td>" for each in (person.status, *person.figures))
    return (
        f'<tr id="person-{person.number}" class="{look}" data-participant><th scope="row">'
        f'<a href="people/{person.number}/"><bdi translate="no">{escape(person.name)}</bdi> '
        f"<small>{notes}</small></a></th>{cells}</tr>"
    )
