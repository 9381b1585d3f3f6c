"""An experiment's downloads."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header

from game.experiments.designs import Design
from game.experiments.parts import State
from game.experiments.results import Pair
from game.shell.spreadsheets import as_text

CSV_VERSION = 1


def score_columns(design: Design[Any]) -> list[str]:
    """A name for each field of a Pair."""
    other = {"sentence": "any_order", "detection": "accuracy" if design.name == "delay" else "k"}
    return [*Pair._fields[:3], *(f"{other[design.game]}_{letter}" for letter in "ab")]


def trial_columns(design: Design[Any]) -> list[str]:
    return ["order", "part", "condition", *design.columns]


def trial_rows(state: State) -> Iterator[list[object]]:
    order = state.student.order
    for part, block in enumerate(state.blocks[1:], 1):
        for row in state.design.rows(block):
            cells = (as_text(cell) if isinstance(cell, str) else cell for cell in row)
            yield [order, part, order[part - 1], *cells]


def figure(name: str, report: dict[str, Any]) -> HttpResponse:
    drawing = render_to_string("experiments/figure.svg", {"results": report, "stands_alone": True})
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(drawing.lstrip(), "image/svg+xml; charset=utf-8", headers=headers)
