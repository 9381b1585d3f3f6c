"""Measures as text. One that is undefined shows a dash, never 0 or NaN."""

from decimal import ROUND_HALF_UP, Decimal

from django import template

register = template.Library()
DASH = "–"


@register.filter
def percent(share: float | None) -> str:
    return DASH if share is None else f"{decimal(100 * share, 0)}%"


@register.filter
def decimal(value: float | None, places: int) -> str:
    """Halves round up, as at school, whatever the noise in a float's last digits."""
    if value is None:
        return DASH
    rounded = Decimal(f"{value:.9f}").quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return f"{rounded:zf}"


@register.filter
def ms(value: int | None) -> str:
    return DASH if value is None else f"{value:,}\xa0ms"
