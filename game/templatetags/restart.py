"""The question before Restart, as it stands under a round in progress."""

from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.translation import get_language

DEPENDS_ON = ("whole_page", "leads_back", "restart_is_marked")

register = template.Library()


@register.simple_tag(takes_context=True)
def restart_question(context: template.Context) -> str:
    return _drawn(get_language(), tuple(name for name in DEPENDS_ON if context.get(name)))


@cache
def _drawn(language: str, flags: tuple[str, ...]) -> str:
    """Every move's reply holds it, and it has only a few forms, so each is drawn once."""
    return render_to_string("shell/restart_question.html", dict.fromkeys(flags, True))
