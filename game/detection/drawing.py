"""The palettes, and squares with the fills that the templates draw them in."""

from collections.abc import Iterable
from typing import NamedTuple

from game.detection.setup import Palette
from game.detection.trials import Square

NAMES = {
    Palette.CLASSIC: "#FF0000 #00FF00 #0000FF #FFFF00 #FF00FF #00FFFF #FF8000 #FFFFFF #000000",
    # At least 20 CIEDE2000 apart under simulated protan, deutan and tritan vision.
    Palette.SAFE: "#0000EE #000044 #EEFFDD #22EEFF #FFDD00 #CC7722 #992200 #554455 #4488FF",
    # Patterns, defined in templates/detection/shapes.html.
    Palette.SHAPES: "disc frame triangle plus star diamond moon bars hourglass",
}
COLOURS = {palette: names.split() for palette, names in NAMES.items()}


class Painted(NamedTuple):
    x: int
    y: int
    fill: str


def paint(squares: Iterable[Square], palette: Palette) -> list[Painted]:
    fills = COLOURS[palette]
    if palette is Palette.SHAPES:
        fills = [f"url(#{name})" for name in fills]
    return [Painted(square.x, square.y, fills[square.colour]) for square in squares]


def sample(palette: Palette) -> list[Painted]:
    """All of the palette's colours, in a row."""
    colours = range(len(COLOURS[palette]))
    return paint((Square(10 + 50 * colour, 10, colour) for colour in colours), palette)


def example(palette: Palette, whole_array: bool = False) -> dict[str, list[Painted]]:
    """A trial for the start page, in which the first square changes."""
    before, after = Square(166, 32, 3), Square(166, 32, 5)
    others = [Square(40, 52, 0), Square(62, 176, 2), Square(182, 156, 7)]
    probe = [after, *others] if whole_array else [after]
    return {"array": paint([before, *others], palette), "probe": paint(probe, palette)}
