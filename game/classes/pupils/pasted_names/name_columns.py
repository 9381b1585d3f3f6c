"""What each column of a table is for: a guess, which the teacher may change."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from enum import StrEnum

import regex

from game.classes.pupils.pasted_names import cells, headings, row_words
from game.classes.pupils.pasted_names.headings import Kind
from game.classes.pupils.pasted_names.rows import without_label
from game.lists.pasting.lines import Row

_TICK_BOX = regex.compile(r".+ ['\"«„“].+['\"»“”].{0,12}")  # Moodle's "Select 'Ana Ruiz'".


class Role(StrEnum):
    NOTHING = "nothing"
    NAME = "name"
    FIRST = "first"
    LAST = "surname"
    PREFERRED = "preferred"
    PREFERRED_LAST = "preferred-surname"
    ID = "id"


Roles = dict[int, Role]  # By column, from 1. A column that is for nothing is left out.
Columns = dict[int, list[str]]


def columns_of(rows: list[Row]) -> Columns:
    """Those that have anything in them."""
    width = max((len(row.cells) for row in rows), default=0)
    padded = (row.cells + [""] * (width - len(row.cells)) for row in rows)
    every = enumerate(zip(*padded, strict=True), 1)
    return {place: list(column) for place, column in every if any(column)}


def under_headings(heading: Row, columns: Columns) -> Roles:
    """Return nothing if the headings are unknown, or do not stand over their columns."""
    kinds = defaultdict(list)
    for place in sorted(columns, key=lambda place: not headings.is_legal(heading.cell(place))):
        kinds[headings.kind(heading.cell(place))].append(place)
    roles = _of_names(heading, kinds)
    named = [columns[place] for place in roles]
    is_shifted = max(columns, default=0) > len(heading.cells)
    if not named or (is_shifted and not cells.mostly(cells.is_like_a_name, named[0])):
        return {}
    pupils = [at for at, name in enumerate(named[0]) if name and not row_words.is_a_sum(name)]
    ids = {place: [columns[place][at] for at in pupils] for place in columns if place not in roles}
    return roles | dict.fromkeys(_headed_ids(heading, ids), Role.ID)


def guessed(columns: Columns) -> Roles:
    texts = [place for place in columns if _may_be_names(columns[place])]
    varied = [place for place in texts if not _repeats_itself(columns[place])] or texts
    roles = dict.fromkeys(varied[:1] or _fullest(columns), Role.NAME)
    if len(varied) > 1 and not all(" " in cell for cell in columns[varied[0]] if cell):
        pairs = zip(columns[varied[0]], columns[varied[1]], strict=True)
        if not all(" " in first for first, second in pairs if first and second):
            roles = {varied[0]: Role.FIRST, varied[1]: Role.LAST}
    ids = [place for place in columns if place not in roles and _are_ids(columns[place])]
    return roles | dict.fromkeys(ids[:1], Role.ID)


def chosen(roles: Mapping[int, Role], changed: Collection[int]) -> Roles:
    """A new choice takes the place of the columns that it cannot stand beside."""
    new = {roles[place] for place in changed}
    replaced = new - {Role.FIRST, Role.LAST}  # A name may have two of either.
    if {Role.NAME, Role.FIRST, Role.LAST} <= set(roles.values()):
        replaced |= {Role.FIRST, Role.LAST} if Role.NAME in new else {Role.NAME}
    return {
        place: role
        for place, role in roles.items()
        if role != Role.NOTHING and (place in changed or role not in replaced)
    }


def _of_names(heading: Row, kinds: Mapping[Kind | None, list[int]]) -> Roles:
    first, last, either = kinds[Kind.FIRST], kinds[Kind.LAST], kinds[Kind.EITHER]
    whole = kinds[Kind.WHOLE] or ([] if either else kinds[Kind.PUPIL])
    if first and (last or (either and not whole)):
        parts = {Role.FIRST: first, Role.LAST: last or either}
    elif last and either and not whole:
        parts = {Role.FIRST: either, Role.LAST: last}
    elif whole or either:
        parts = {Role.NAME: whole or either}
    else:
        parts = {Role.FIRST: first, Role.LAST: last}
    roles = {places[0]: role for role, places in parts.items() if places}
    if Role.LAST in parts:
        roles |= dict.fromkeys(kinds[Kind.SECOND_SURNAME][:1], Role.LAST)
    # Beside "Legal Forename", a plain "Forename" is the preferred one.
    usual = {
        role: places[1:]
        for role, places in parts.items()
        if places and headings.is_legal(heading.cell(places[0]))
    }
    preferred = kinds[Kind.PREFERRED] or usual.get(Role.FIRST) or usual.get(Role.NAME, [])
    surname = kinds[Kind.PREFERRED_LAST] or usual.get(Role.LAST, [])
    roles |= dict.fromkeys(preferred[:1], Role.PREFERRED)
    return roles | dict.fromkeys(surname[:1], Role.PREFERRED_LAST)


def _headed_ids(heading: Row, columns: Columns) -> list[int]:
    """The best kind of ID that at least half of the pupils have, or else the fullest."""
    ranked = []
    for place, column in columns.items():
        if (rank := headings.id_rank(heading.cell(place))) is None:
            continue
        ids = [each for each in map(cells.as_id, column) if each]
        is_unsure = headings.may_count_rows(heading.cell(place))
        if not ids or cells.mostly(cells.DATE.search, ids) or (is_unsure and not _are_ids(column)):
            continue
        is_shared = len(ids) > 2 and len(set(ids)) == 1 and not cells.ROUNDED.fullmatch(ids[0])
        ranked.append((is_shared, -min(2 * len(ids), len(column)), rank, place))
    return [min(ranked)[-1]] if ranked else []


def _fullest(columns: Columns) -> list[int]:
    """Where nothing is like a name, as when pupils go by numbers. Letters count first."""

    def fullness(place: int) -> tuple[int, int]:
        column = columns[place]
        return sum(any(map(str.isalpha, cell)) for cell in column), sum(map(bool, column))

    return [max(columns, key=fullness)] if columns else []


def _may_be_names(column: list[str]) -> bool:
    def may_be(cell: str) -> bool:
        is_other = row_words.is_a_value(cell) or _TICK_BOX.fullmatch(cell)
        return cells.is_like_a_name(without_label(cell)) and not is_other

    return 2 * sum(map(bool, column)) >= len(column) and cells.mostly(may_be, column[:50])


def _repeats_itself(column: list[str]) -> bool:
    """As a column of groups or houses does."""
    filled = [cell for cell in column if cell]
    return 3 * len(set(filled)) <= len(filled)


def _are_ids(column: list[str]) -> bool:
    ids = [each for each in map(cells.as_id, column) if each]
    is_unique = cells.mostly(cells.ADDRESS.fullmatch, ids) or 5 * len(set(ids)) >= 4 * len(ids)
    if not (is_unique and cells.mostly(cells.is_like_an_id, ids)):
        return False
    return not (cells.counts_rows(ids) or cells.may_be_bare_dates(ids))
