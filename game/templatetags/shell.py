"""Tags and filters for the parts that every page shares."""

from typing import Any

from django import template
from django.core.exceptions import DisallowedHost
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import strip_tags
from django.utils.translation import get_language, trim_whitespace

from game.shell import boss, languages, sharing, switches

MOST_DRAWN = 4000
_drawn: dict[str, str] = {}

register = template.Library()
register.filter("offered_languages", languages.offered)
register.simple_tag(boss.screen, name="boss_screen")
register.simple_tag(switches.makes_backups)
register.simple_tag(switches.operator)


@register.simple_tag(takes_context=True)
def picture_address(context: template.RequestContext, name: str) -> str:
    """Return the full URL of the picture that chat programs show beside a link."""
    try:
        return sharing.address(context.request, static(f"game/{name}.png"))
    except DisallowedHost:  # This is the error page for a wrong host.
        return ""


@register.simple_tag
def include_cached(name: str, **values: Any) -> str:
    """Like `include … only`, for a part of most replies that has few forms, and no one's words.

    The values must be plain data, whose `repr` is all that there is to them.
    """
    key = repr((name, get_language(), values))
    if len(_drawn) >= MOST_DRAWN:
        _drawn.clear()
    return _drawn.get(key) or _drawn.setdefault(key, render_to_string(name, values))


@register.filter
def strip(text: str) -> str:
    return text.strip()


@register.filter
def plain_line(html: str) -> str:
    """Drop the tags, and keep a template's own line breaks out of plain text."""
    return trim_whitespace(strip_tags(html))
