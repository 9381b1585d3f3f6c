"""Tags and filters for the parts that every page shares."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.core.exceptions import DisallowedHost
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import strip_tags
from django.utils.translation import get_language, trim_whitespace

from game.shell import boss, languages, sharing

register = template.Library()
register.filter("offered_languages", languages.offered)
register.simple_tag(boss.screen, name="boss_screen")


@register.simple_tag(takes_context=True)
def picture_address(context: template.RequestContext, name: str) -> str:
    """Return the full URL of the picture that chat programs show beside a link."""
    try:
        return sharing.address(context.request, static(f"game/{name}.png"))
    except DisallowedHost:  # This is the error page for a wrong host.
        return ""


@register.simple_tag
def include_cached(name: str, **values: Hashable) -> str:
    """Like `include … only`, for a part of most moves' replies that has only a few forms."""
    return _drawn(name, get_language(), **values)


@lru_cache(maxsize=1000)
def _drawn(name: str, language: str, **values: Hashable) -> str:
    return render_to_string(name, values)


@register.filter
def strip(text: str) -> str:
    return text.strip()


@register.filter
def plain_line(html: str) -> str:
    """Drop the tags, and keep a template's own line breaks out of plain text."""
    return trim_whitespace(strip_tags(html))
