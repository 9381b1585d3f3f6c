"""Tags and filters for the parts that every page shares."""

from functools import cache

from django import template
from django.core.exceptions import DisallowedHost
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import strip_tags
from django.utils.translation import get_language, trim_whitespace

from game.shell import boss, languages, sharing

RESTART_DEPENDS_ON = ("whole_page", "leads_back", "restart_is_marked")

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


@register.simple_tag(takes_context=True)
def restart_question(context: template.Context) -> str:
    return _drawn(get_language(), tuple(name for name in RESTART_DEPENDS_ON if context.get(name)))


@cache
def _drawn(language: str, flags: tuple[str, ...]) -> str:
    """Every move's reply holds it, and it has only a few forms, so each is drawn once."""
    return render_to_string("shell/restart_question.html", dict.fromkeys(flags, True))


@register.filter
def strip(text: str) -> str:
    return text.strip()


@register.filter
def plain_line(html: str) -> str:
    """Drop the tags, and keep a template's own line breaks out of plain text."""
    return trim_whitespace(strip_tags(html))
