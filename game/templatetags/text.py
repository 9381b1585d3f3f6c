"""Filters for `{% filter %}`, so that a template's own line breaks stay out of plain text."""

from django import template
from django.utils.html import strip_tags
from django.utils.translation import trim_whitespace

register = template.Library()


@register.filter
def strip(text: str) -> str:
    return text.strip()


@register.filter
def plain_line(html: str) -> str:
    """Drop the tags, and join the lines into one."""
    return trim_whitespace(strip_tags(html))
