"""Reads a list of pupils as teachers paste it: one a line, or a table from any school system.

No remark holds a pupil's name, because the remarks travel in an address.
"""

from typing import NamedTuple

import regex

from game.classes.pupils import names
from game.classes.pupils.pasted_names import headings, name_columns
from game.limits import MAX_PUPILS
from game.lists.pasting import CONTROLS, fences
from game.lists.pasting.columns import Row, as_table
from game.lists.pasting.lines import Reading, Remark
from game.lists.pasting.numbering import BULLET, DASH, is_label
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import number

MAX_PASTED = 200_000  # A full class, with a term's grades beside each name.
MAX_COLUMNS = 300
MAX_ID = 254  # The longest email address.
_MOST_OTHER_ROWS = 20  # Titles, headings and a gradebook's own rows.
_LABEL = regex.compile(
    rf"(?:{BULLET.pattern}|{DASH.pattern}|[(#]?\d{{1,3}}(?:\s?[-–.):、]+\s*|\s+))(?=[\p{{L}}\"])"
)
_WITH_ADDRESS = regex.compile(r"(?P<name>[^@<(]+?)[\s,;<(-]+(?P<id>[^\s@<(,;]+@[^\s@>),;]+)[>),;]*")
_QUOTED = regex.compile(r'"([^"]*)"')
# Moodle's pages show initials for someone with no picture, and they are copied with the name.
_AFTER_INITIALS = regex.compile(r"(\p{Lu})(\p{L})(?P<name>\1\p{Ll}.* \2.*)")
_GARBLED = regex.compile("\ufffd|[ÃÂ][\xa0-\xbf]|â€")
_ROUNDED = regex.compile(r"\d[.,]\d+E\+\d+")


class Person(NamedTuple):
    line: int
    name: str
    school_id: str = ""


class Listing(NamedTuple):
    people: list[Person]
    remarks: list[Remark]


def read(pasted: str) -> Listing:
    """Return the people in order, with what was done and what looks wrong, or raise Refused."""
    if len(pasted) > MAX_PASTED:
        message = _("That is over %s characters. Copy only the columns of names and IDs.")
        raise Refused(message % number(MAX_PASTED))
    lines = [line for line in pasted.splitlines() if any(map(str.isalnum, line))]
    _ensure_room(len(lines) - _MOST_OTHER_ROWS, shown=len(lines))
    text = CONTROLS.sub("", "\n".join(pasted.splitlines())).removeprefix("\ufeff")
    reading = Reading()
    rows, columns = _table(fences.remove(text).text, reading)
    people = _without_repeats(_people(rows, columns, reading), reading)
    if not people:
        raise Refused(_("No names were found. Paste one on each line, or a table with headings."))
    _ensure_room(len(people), shown=len(people))
    _look_over(people, reading)
    return Listing(people, reading.remarks)


def _ensure_room(count: int, shown: int) -> None:
    if count > MAX_PUPILS:
        message = _("That is %(count)s names, and a class holds %(most)d.")
        raise Refused(message % {"count": number(shown), "most": MAX_PUPILS})


def _table(text: str, reading: Reading) -> tuple[list[Row], name_columns.Columns]:
    """Return the rows that may be pupils. Headings, if there are any, settle the separator."""
    top = "\n".join(text.strip("\n").split("\n")[:_MOST_OTHER_ROWS])
    known = {
        separator: max(
            map(name_columns.count_headings, as_table(top, separator, MAX_COLUMNS)), default=0
        )
        for separator in ("tab", "semicolon", "comma", "pipe")
    }
    if known[best := max(known, key=known.__getitem__)]:
        return _below_headings(as_table(text, best, MAX_COLUMNS), reading)
    rows = list(map(_after_label, as_table(text, most_columns=MAX_COLUMNS)))
    if all(sum(map(bool, row.cells)) <= 1 for row in rows):  # Any tabs are only indentation.
        rows = [Row(row.number, ["".join(row.cells)]) for row in rows]
        return _one_a_line(rows, reading), name_columns.Columns([1], None)
    columns = name_columns.guessed(rows)
    reading.warn(_("The table has no headings that are known here, so check the names and IDs."))
    return rows, columns


def _after_label(row: Row) -> Row:
    """A word processor puts a tab after a list's bullet or number. It makes no column."""
    first = next(place for place, cell in enumerate(row.cells) if cell)
    is_labelled = is_label(row.cells[first]) and not row.cells[first].isdecimal()
    rest = row.cells[first + 1 :]
    return Row(row.number, rest) if is_labelled and any(rest) else row


def _below_headings(rows: list[Row], reading: Reading) -> tuple[list[Row], name_columns.Columns]:
    # A title such as "Students" may stand above the true headings.
    candidates = filter(name_columns.is_heading, rows[:_MOST_OTHER_ROWS])
    heading = max(candidates, key=lambda row: sum(map(bool, row.cells)), default=rows[0])
    below = [row for row in rows if row.number > heading.number and row.cells != heading.cells]
    columns = name_columns.under_headings(heading, below)
    used = " + ".join(map(heading.cell, columns.name))
    reading.note(_("The names were taken from “%s”.") % used)
    if columns.school_id:
        reading.note(_("The IDs were taken from “%s”.") % heading.cell(columns.school_id))
    if sum(map(bool, heading.cells)) > len(columns.name) + bool(columns.school_id):
        reading.note(_("The other columns were not kept."))
    above = (row.number for row in rows if row.number < heading.number)
    say = reading.note if sum(map(bool, heading.cells)) > 1 else reading.warn
    say(_("What stood above the headings was left out."), above)
    return below, columns


def _one_a_line(rows: list[Row], reading: Reading) -> list[Row]:
    if len(rows) == 1 and len(parts := regex.split("[,;،、]", rows[0].cell(1))) > 2:
        reading.warn(_("The names were on one line, and were parted at its commas."))
        return [Row(rows[0].number, [part.strip()]) for part in parts if part.strip()]
    return rows


def _people(rows: list[Row], columns: name_columns.Columns, reading: Reading) -> list[Person]:
    people, nameless, not_pupils = [], [], []
    for row in rows:
        name, school_id = _joined(list(map(row.cell, columns.name))), row.cell(columns.school_id)
        if headings.plain(name) in headings.NOT_PUPILS:
            not_pupils.append(row.number)
        elif any(map(str.isalnum, name)):
            people.append(_person(row.number, name, school_id))
        elif name or school_id or row.cell(1):
            nameless.append(row.number)
    reading.note(_("A gradebook’s own row was left out."), not_pupils)
    reading.warn(_("A row with no name was left out."), nameless)
    return people


def _joined(parts: list[str]) -> str:
    """A column headed "Name" may hold all of it, even beside one of first names."""
    longest = max(parts, key=len, default="")
    has_all = " " in longest and all(f" {part} " in f" {longest} " for part in parts)
    return longest if has_all else " ".join(filter(None, parts))


def _person(line: int, name: str, school_id: str) -> Person:
    name = name[: names.MAX_TYPED + 1]
    if label := _LABEL.match(name):
        name = name[label.end() :]
    if not school_id and (parts := _WITH_ADDRESS.fullmatch(name)):
        name, school_id = parts["name"], parts["id"]
    if avatar := _AFTER_INITIALS.fullmatch(name):
        name = avatar["name"]
    if quoted := _QUOTED.fullmatch(name):
        name = quoted[1]
    try:
        if len(school_id) > MAX_ID:
            raise Refused(_("That ID is too long: the most is %d characters.") % MAX_ID)
        return Person(line, names.read(name.rstrip(",; "), names.MAX_LISTED), school_id)
    except Refused as cause:
        raise Refused(_("Line %d cannot be read.") % line + f" {cause}") from None


def _without_repeats(people: list[Person], reading: Reading) -> list[Person]:
    """The same name with the same ID is one person. Without an ID, it may be two."""
    kept, seen, repeated = [], set(), []
    for person in people:
        identity = names.key(person.name), person.school_id
        if person.school_id and identity in seen:
            repeated.append(person.line)
        else:
            kept.append(person)
            seen.add(identity)
    reading.note(_("Someone who was listed twice was added once."), repeated)
    return kept


def _look_over(people: list[Person], reading: Reading) -> None:
    ids = [person.school_id for person in people if person.school_id]
    reading.warn(
        _("Some letters look garbled. Open the file as UTF-8, and copy it again."),
        (person.line for person in people if _GARBLED.search(person.name)),
    )
    reading.warn(
        _("A spreadsheet has rounded this ID. Format its column as text, and correct the ID."),
        (person.line for person in people if _ROUNDED.fullmatch(person.school_id)),
    )
    reading.warn(
        _("Two people have the same ID."),
        (person.line for person in people if ids.count(person.school_id) > 1),
    )
    odd = [person.line for person in people if not name_columns.LIKE_A_NAME.fullmatch(person.name)]
    if 2 * len(odd) < len(people):  # A class may go by numbers.
        reading.warn(_("This may not be a name. If it is a title, remove it from the class."), odd)
