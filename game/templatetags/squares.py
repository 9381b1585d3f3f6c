from collections.abc import Iterable

from django import template
from django.utils.safestring import SafeString

from game.detection.drawing import Painted

SQUARE = '<rect data-square x="{}" y="{}" width="40" height="40" fill="{}" />'

register = template.Library()


@register.filter
def as_squares(squares: Iterable[Painted]) -> SafeString:
    """They hold only numbers and the palette's own fills, so there is nothing to escape."""
    return SafeString("".join(SQUARE.format(*each) for each in squares))
