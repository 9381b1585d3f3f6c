"""Reads a register as teachers paste it: one name on a line, or tables from any school system.

Every row becomes an entry, so that the teacher can see and correct all that was guessed.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from game.classes.pupils.pasted_names import entries, layouts, rows, tables
from game.classes.pupils.pasted_names.entries import Entry
from game.classes.pupils.pasted_names.headings import CANVAS_IDS, is_from_canvas
from game.classes.pupils.pasted_names.layouts import Column, Layout
from game.classes.pupils.pasted_names.name_columns import Role
from game.classes.pupils.pasted_names.persons import MAX_ID, Person
from game.limits import MAX_PUPILS
from game.lists.pasting import fences, lost_columns, plain_text
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import number

__all__ = ["MAX_ID", "Choices", "Column", "Entry", "Person", "Register", "Role", "read"]

# The preview posts the paste again, with a field for each pupil and each column. All that must
# fit in the site's largest body, and in Django's thousand fields.
MAX_KILOBYTES = 800


@dataclass(frozen=True)
class Choices:
    """What came back from the preview. Entries count from 0, and columns go by their keys."""

    ticked: Collection[int] = ()
    left_out: Collection[int] = ()  # By the reading that was shown, whatever the teacher ticked.
    roles: Mapping[str, Role] = field(default_factory=dict)
    changed: Collection[str] = ()  # The columns whose roles are not those that were shown.


@dataclass(frozen=True)
class Register:
    entries: list[Entry]
    columns: list[list[Column]]  # For each table that has headings of its own.
    warnings: list[str]  # About the whole paste. Each entry has its own.

    @property
    def people(self) -> list[Person]:
        return [each.person for each in self.entries if each.is_ticked and each.person]

    @property
    def canvas_column(self) -> str:
        """If this is Canvas's gradebook, the heading that its importer knows these IDs by."""
        layout = next((each.layout for each in self.entries if each.is_ticked), None)
        if not (layout and is_from_canvas(layout.heading.cells)):
            return ""
        ids = (
            layout.heading.cell(place) for place, role in layout.roles.items() if role == Role.ID
        )
        return next((each for each in ids if each in CANVAS_IDS), CANVAS_IDS[-1])

    @property
    def is_plain(self) -> bool:
        """Whether it is just names, with nothing to ask about."""
        is_doubted = any(each.reason or each.warning for each in self.entries)
        is_doubted = is_doubted or any(person.legal_name for person in self.people)
        return not (is_doubted or self.warnings or sum(map(len, self.columns)) > 1)


def read(pasted: str, choices: Choices | None = None) -> Register:
    """Raises Refused for a paste that no choice could put right."""
    found, is_parted = rows.cut(_text(pasted))
    rows.ensure_few(len(found))
    each_table = tables.find(found)
    each_layout = layouts.of_each(each_table)
    different = list({each.number: each for each in each_layout if each.cells}.values())
    if sum(len(each.cells) for each in different) > rows.MAX_COLUMNS:
        message = _("That is over %d columns in all. Copy only the columns of names and IDs.")
        raise Refused(message % rows.MAX_COLUMNS)
    for layout in different:
        layout.choose(choices.roles if choices else {}, choices.changed if choices else ())

    by_table = [list(entries.of_table(*each)) for each in zip(each_table, each_layout, strict=True)]
    entries.mark_repeats(by_table)
    every = [entry for table in by_table for entry in table]
    rows.ensure_few(len(every))
    for at, entry in enumerate(every):
        entry.is_ticked = _is_ticked(at, entry, choices)
    entries.warn_of_twins(every)

    columns = [
        layout.columns([each.row for each in every if each.is_ticked and each.layout is layout])
        for layout in different
    ]
    register = Register(every, columns, _warnings(each_table, different, is_parted))
    if not choices:
        _ensure_usable(register)
    return register


def ensure_room(people: list[Person]) -> None:
    if len(people) > MAX_PUPILS:
        message = _("That is %(count)s names, and a class holds %(most)d.")
        raise Refused(message % {"count": number(len(people)), "most": MAX_PUPILS})


def _text(pasted: str) -> str:
    if len(pasted.encode(errors="replace")) > 1000 * MAX_KILOBYTES:
        message = _("That is over %d KB of text. Copy only the columns of names and IDs.")
        raise Refused(message % MAX_KILOBYTES)
    rows.ensure_few(sum(bool(line.strip(' \t,;"')) for line in pasted.splitlines()))
    return fences.remove(plain_text(pasted).replace("\ufeff", "")).text


def _ensure_usable(register: Register) -> None:
    ensure_room(register.people)
    if not (register.people or any(len(each) > 1 for each in register.columns)):
        unread = next((each for each in register.entries if not each.person), None)
        if unread and unread.is_unsure:
            raise Refused(_("Line %d cannot be read.") % unread.row.number + f" {unread.reason}")
        if not register.columns:
            message = _("No names were found. Paste one on each line, or a table with headings.")
            raise Refused(message)


def _is_ticked(at: int, entry: Entry, choices: Choices | None) -> bool:
    """A change of columns may give a name to a row that had none, or show it to be a repeat."""
    if not entry.person:
        return False
    if choices is None or (at in choices.left_out and at not in choices.ticked):
        return not entry.reason
    return at in choices.ticked and (at in choices.left_out or not entry.is_repeat)


def _warnings(
    each_table: list[tables.Table], different: list[Layout], is_parted: bool
) -> list[str]:
    if any(e.heading and len(e.heading.cells) == 1 and not e.body for e in each_table[:-1]):
        return [lost_columns.warning()]
    if is_parted:
        return [_("Several names were on one line. Check that each row below is one person.")]
    if any(len(each.cells) > 1 and not each.is_known for each in different):
        return [_("The table has no headings that are known here, so check the names and IDs.")]
    return []
