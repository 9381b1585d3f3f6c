"""Squares as SVG."""

from collections.abc import Iterable
from functools import cache

from django.utils.safestring import SafeString

from game.detection.setup import Palette
from game.detection.trials import SQUARE, Square

NAMES = {
    Palette.CLASSIC: "#FF0000 #00FF00 #0000FF #FFFF00 #FF00FF #00FFFF #FF8000 #FFFFFF #000000",
    # At least 20 CIEDE2000 apart under simulated protan, deutan and tritan vision.
    Palette.SAFE: "#0000EE #000044 #EEFFDD #22EEFF #FFDD00 #CC7722 #992200 #554455 #4488FF",
    # Patterns, defined in templates/detection/shapes.html.
    Palette.SHAPES: "disc frame triangle plus star diamond moon bars hourglass",
}
COLOURS = {palette: names.split() for palette, names in NAMES.items()}


def draw(squares: Iterable[Square], palette: Palette, hook: str = "") -> SafeString:
    fills = COLOURS[palette]
    if palette is Palette.SHAPES:
        fills = [f"url(#{name})" for name in fills]
    return SafeString(
        "".join(
            f'<rect {hook} x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" fill="{fills[c]}"/>'
            for x, y, c in squares
        )
    )


@cache
def sample(palette: Palette) -> SafeString:
    return draw((Square(10 + 50 * colour, 10, colour) for colour in range(9)), palette)


@cache
def example(palette: Palette, whole_array: bool = False) -> dict[str, SafeString]:
    """A trial for the start page, in which the first square changes."""
    others = [Square(40, 52, 0), Square(62, 176, 2), Square(182, 156, 7)]
    probe = [Square(166, 32, 5), *(others if whole_array else [])]
    return {"array": draw([Square(166, 32, 3), *others], palette), "probe": draw(probe, palette)}
