from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

register = template.Library()


@register.simple_tag
def include_fixed(name: str, **choices: str | bool) -> SafeString:
    """Like `include`, for a part of every turn that varies only by language and a few choices."""
    return _render(name, get_language(), **choices)


@cache
def _render(name: str, language: str, **choices: str | bool) -> SafeString:
    return SafeString(render_to_string(name, choices))
