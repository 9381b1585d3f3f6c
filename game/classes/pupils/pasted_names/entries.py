"""Each row as the preview shows it: who it is, whether it is ticked, and what looks wrong."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import regex

from game.classes.pupils import ids, names
from game.classes.pupils.pasted_names import cells, not_pupils, persons
from game.classes.pupils.pasted_names.layouts import Layout
from game.classes.pupils.pasted_names.name_columns import Role, Roles
from game.classes.pupils.pasted_names.persons import Person
from game.classes.pupils.pasted_names.tables import Table, filled
from game.lists.pasting.lines import Row
from game.shell.refusal import Refused
from game.shell.words import gettext as _

_GARBLED = regex.compile("\ufffd|[ÃÂÅÄØÙ][\x80-\xbf€‚„…†‰ŠŒ‘’“”–—™šœŸ]|â€|√[^ ]|\\p{L}\\?+\\p{L}")
_LONGEST_SHOWN = 100


@dataclass
class Entry:
    row: Row
    layout: Layout
    person: Person | None = None  # Who it would add.
    reason: str = ""  # Why it is left out, unless the teacher ticks it.
    warning: str = ""
    is_unsure: bool = False  # The reason may be wrong, and then a pupil would be missing.
    is_repeat: bool = False
    is_ticked: bool = False
    is_present: bool = False  # In the class already.

    @property
    def is_doubted(self) -> bool:
        return bool(self.warning) if self.is_ticked else self.is_unsure

    @property
    def text(self) -> str:
        return " · ".join(filled(self.row)[:8])[:_LONGEST_SHOWN]


def of_table(table: Table, layout: Layout) -> Iterator[Entry]:
    width = len(filled(table.heading)) if table.heading else 0
    for row in table.above:
        entry = _read(row, layout, _alone(row) or layout.roles)
        entry.reason, entry.warning = _("It stands above the headings."), ""
        is_named = entry.person and cells.is_like_a_name(entry.person.name)
        entry.is_unsure = bool(is_named) and len(filled(row)) == width
        yield entry
    if table.heading:
        entry = _read(table.heading, layout, layout.roles)
        entry.reason, entry.warning = _("The headings."), ""
        entry.is_unsure = not layout.is_known and bool(layout.cells)
        yield entry
    signs = not_pupils.signs(table.body, layout.roles, is_headed=bool(table.heading))
    for row, sign in zip(table.body, signs, strict=True):
        entry = _read(row, layout, layout.roles)
        if sign.reason:
            entry.reason, entry.is_unsure, entry.warning = sign.reason, sign.is_unsure, ""
        elif entry.person and not entry.warning and sign.is_unsure:
            entry.warning = _("This may not be a pupil’s name. If it is not, untick it.")
        elif entry.person and layout.is_known and any(row.cells[len(layout.heading.cells) :]):
            entry.warning = entry.warning or _overflow(row, layout)
        yield entry


def mark_repeats(tables: list[list[Entry]]) -> None:
    """One name with one ID is one person. With no ID, it is two only within one table.

    A row with a time in it comes from a log, which lists each person many times.
    """
    seen: dict[str, list[tuple[int, str]]] = {}
    for number, table in enumerate(tables):
        for entry in table:
            if entry.reason or not entry.person:
                continue
            given = entry.person.school_id or persons.cell_for(
                Role.ID, entry.row, entry.layout.guess
            )
            key = "" if cells.ROUNDED.fullmatch(given) else ids.key(given)
            before = seen.setdefault(names.key(entry.person.legal_name or entry.person.name), [])
            is_sure = any(key and key == other for _table, other in before)
            is_logged = bool(before) and any(map(cells.TIME.search, entry.row.cells))
            others = [other for at, other in before if is_logged or at != number]
            if is_sure or any(not (key and other) for other in others):
                entry.reason, entry.warning = _("Listed already."), ""
                entry.is_repeat, entry.is_unsure = True, not is_sure
            else:
                before.append((number, key))


def warn_of_twins(entries: list[Entry]) -> None:
    people = [(each, each.person) for each in entries if each.is_ticked and each.person]
    same_id = Counter(person.school_id for _entry, person in people)
    same_name = Counter(names.key(person.name) for _entry, person in people)
    for entry, person in people:
        if person.school_id and same_id[person.school_id] > 1:
            entry.warning = _("Two people have the same ID.")
        elif same_name[names.key(person.name)] > 1:
            entry.warning = same_name_warning()


def same_name_warning() -> str:
    return _("Two people have this name, so one gets a number after it. Give them their slips.")


def _alone(row: Row) -> Roles:
    """A row with one cell is a name wherever that stands, if the teacher ticks it."""
    return {row.cells.index(filled(row)[0]) + 1: Role.NAME} if len(filled(row)) == 1 else {}


def _read(row: Row, layout: Layout, roles: Roles) -> Entry:
    try:
        entry = Entry(row, layout, persons.read(row, roles))
    except Refused as refusal:
        # A gradebook has rows that hold nothing but dates or marks, further along.
        is_unsure = any(row.cells[: max(roles, default=1)])
        return Entry(row, layout, reason=str(refusal), is_unsure=is_unsure)
    if _GARBLED.search(" ".join(persons.names_in(row, roles))):
        entry.warning = _("Some letters look garbled. Open the file as UTF-8, and copy it again.")
    elif cells.ROUNDED.fullmatch(persons.cell_for(Role.ID, row, roles)):
        entry.warning = _(
            "A spreadsheet has rounded this ID, so it is not kept. "
            "Format its column as text, and copy it again."
        )
    return entry


def _overflow(row: Row, layout: Layout) -> str:
    """A comma in a name that has no quotes moves the rest of its row along."""
    school_id = persons.cell_for(Role.ID, row, layout.roles)
    is_moved = not school_id or cells.is_like_a_name(school_id)
    return _("This row has more cells than there are headings. Check it.") if is_moved else ""
