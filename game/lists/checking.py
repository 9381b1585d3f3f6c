"""Looks over the lines that are ticked, for what the maker should know before going on."""

from django.utils.translation import gettext as _

from game.lists import alternatives
from game.lists.builders.table import are_beginnings
from game.lists.pasting import Reading, doubts, hints
from game.lists.pasting.lines import Reply
from game.lists.pasting.pairs import seem_swapped
from game.sentence import untyped
from game.sentence.routes import Route


def look_over_text(reading: Reading, route: Route, may_have_columns: bool) -> None:
    _ask_if_builder(reading)
    hints.ask_if_doubtful(reading)
    doubts.look_over(reading, route.has_alternatives, may_have_columns)


def look_over_play(reading: Reading, route: Route) -> None:
    """Every line must be playable."""
    lines = reading.lines
    if route.language[:2] not in ("", "en") and seem_swapped(lines):
        reading.warn(_("The sentences seem to be in English. If so, swap the columns below."))
    if route.has_alternatives:
        alternatives.look_over(route, reading)
    noted = (line.number for index, line in enumerate(lines) if route.notes(index))
    reading.note(_("A note such as (m) is shown beside its sentence, and is never typed."), noted)
    if not route.types_notes and any(untyped.without_bars(e.text) != e.text for e in lines):
        reading.note(_("In the box, a bar | parts the chunks. Players never see or type it."))


def _ask_if_builder(reading: Reading) -> None:
    """Without meanings, only its shape tells a builder from a list with hints."""
    if (
        reading.parted_by
        and reading.has_spare_cells
        and are_beginnings([line.text for line in reading.lines])
    ):
        message = _("Is this a sentence builder, with one chunk from each column?")
        reading.ask(message, None, Reply(_("Make sentences"), "build_from", "sentences"))
