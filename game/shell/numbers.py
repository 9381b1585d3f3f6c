"""Measures as text. One that is undefined shows a dash, never 0 or NaN."""

from decimal import ROUND_HALF_UP, Decimal

from game.shell.words import gettext as _
from game.shell.words import number

DASH = "–"


def percent(share: float | None) -> str:
    # Translators: a percentage.
    return DASH if share is None else _("%s%%") % whole_percent(share)


def whole_percent(share: float) -> int:
    """100 means all and 0 means none, so nothing else is rounded to them."""
    hundredths = min(max(100 * share, 1), 99) if 1e-9 < share < 1 - 1e-9 else 100 * share
    return int(_rounded(hundredths, 0))


def decimal(value: float | None, places: int) -> str:
    if value is None:
        return DASH
    rounded = _rounded(value, places)
    # Translators: a negative number. Right-to-left text needs U+200E before the sign.
    return _("-%s") % number(-rounded) if rounded < 0 else number(abs(rounded))


def p_value(p: float | None) -> str:
    return f"< {decimal(0.001, 3)}" if p is not None and p < 0.001 else decimal(p, 3)


def _rounded(value: float, places: int) -> Decimal:
    """Round halves up, as at school."""
    exact = Decimal(f"{value:.9f}")  # Drops float noise, which could tip a half either way.
    return exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP)


def ms(value: int | None) -> str:
    return DASH if value is None else (_("%s ms") % number(value)).replace(" ", "\xa0")
