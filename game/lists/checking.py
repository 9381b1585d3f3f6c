"""Looks over the lines that are ticked, for what the maker should know before going on."""

from collections import Counter

import regex
from django.utils.translation import gettext as _

from game.lists import alternatives
from game.lists.builders.table import are_beginnings
from game.lists.languages import LANGUAGES
from game.lists.pasting import Reading, doubts, hints, lost_columns, which_language
from game.lists.pasting.lines import Reply
from game.lists.pasting.pairs import seem_swapped
from game.sentence import untyped
from game.sentence.marking import endings
from game.sentence.routes import Route

SLASHED = regex.compile(r"(\p{L}{3,}+)/-?(\p{L}{1,5})\b")


def look_over_text(reading: Reading, route: Route, may_have_columns: bool) -> None:
    _ask_if_builder(reading)
    lost_columns.look_over(reading)
    hints.ask_if_doubtful(reading)
    doubts.look_over(reading, route.has_alternatives, may_have_columns)


def look_over_play(reading: Reading, route: Route) -> None:
    """Every line must be playable."""
    lines = reading.lines
    if route.language[:2] not in ("", "en") and seem_swapped(lines):
        reading.warn(_("The sentences seem to be in English. If so, swap the columns below."))
    elif _seems_another_language(route):
        message = _("The list’s language is set to %s. If that is wrong, change it below.")
        reading.warn(message % LANGUAGES[route.language])
    if route.has_alternatives:
        alternatives.look_over(route, reading)
    noted = (line.number for index, line in enumerate(lines) if route.notes(index))
    reading.note(_("A note such as (m) is shown beside its sentence, and is never typed."), noted)
    if not route.types_notes and any(untyped.without_bars(e.text) != e.text for e in lines):
        reading.note(_("In the box, a bar | parts the chunks. Players never see or type it."))


def _seems_another_language(route: Route) -> bool:
    """The last list's language is offered for the next, and endings are marked by it."""
    known = which_language.COMMON_WORDS
    if route.language not in known:
        return False
    seen = Counter(map(which_language.of, route.sentences))
    others = sum(seen[each] for each in known) - seen[route.language]
    has_other_endings = route.has_alternatives and any(
        endings.form(word, ending, "") and not endings.form(word, ending, route.language)
        for word, ending in SLASHED.findall(" ".join(route.sentences))
    )
    return not seen[route.language] and (has_other_endings or 3 * others >= max(4, seen.total()))


def _ask_if_builder(reading: Reading) -> None:
    """Without meanings, only its shape tells a builder from a list with hints."""
    if (
        reading.parted_by
        and reading.has_spare_cells
        and are_beginnings([line.text for line in reading.lines])
    ):
        message = _("Is this a sentence builder, with one chunk from each column?")
        reading.ask(message, None, Reply(_("Make sentences"), "build_from", "sentences"))
