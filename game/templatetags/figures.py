"""Measures as text. One that is undefined shows a dash, never 0 or NaN."""

from django import template

register = template.Library()
DASH = "–"


@register.filter
def percent(share: float | None) -> str:
    return DASH if share is None else f"{share:.0%}"


@register.filter
def decimal(value: float | None, places: int) -> str:
    return DASH if value is None else f"{value:z.{places}f}"


@register.filter
def ms(value: int | None) -> str:
    return DASH if value is None else f"{value:,}\xa0ms"
