"""Signs that a row under the headings is not a pupil, or may not be."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import regex

from game.classes.pupils import names
from game.classes.pupils.pasted_names import cells, persons, row_words
from game.classes.pupils.pasted_names.name_columns import Role, Roles
from game.lists.pasting.lines import Row
from game.shell.words import gettext as _

_STRAY_MARK = regex.compile(r"[:;|<>=@\t]|,.*,|^\"[^\"]*$|^[^\"]*\"$| (?:and|&|et|und) ")
_TWO_NAMES = regex.compile(r"[^,]+ [^,]+, [^,]+ [^,]+")
_CLASS = regex.compile(r"\b\d{1,2}(?:[A-Za-zº°/]|ème)|^[A-Za-z]\d{1,2}\b")
_MOST_WORDS = 7


class Sign(NamedTuple):
    reason: str = ""  # Why the row is left out, if it is.
    is_unsure: bool = False


def signs(body: list[Row], roles: Roles, is_headed: bool) -> Iterator[Sign]:
    usual = _Usual(body, roles, is_headed)
    is_other_table = False
    for at, row in enumerate(body):
        if at and row.number > body[at - 1].number + 1:
            is_other_table = usual.heads_something_else(at)
        if usual.is_a_sum(at):
            yield Sign(_("A gradebook’s own row, such as a total."))
        elif any(row_words.is_staff(row.cell(place)) for place in usual.role_columns):
            yield Sign(_("A teacher, or other staff."))
        elif is_other_table or usual.is_a_title(at) or usual.has_only_figures(at):
            yield Sign(_("This does not look like a pupil."), is_unsure=True)
        else:
            yield Sign(is_unsure=usual.is_odd(at))


class _Usual:
    """What most of a table's rows are like, against which each of them is judged."""

    def __init__(self, body: list[Row], roles: Roles, is_headed: bool) -> None:
        self.body, self.roles = body, roles
        self.names = [names.without_count(persons.names_in(row, roles)[0]) for row in body]
        self.ids = [persons.cell_for(Role.ID, row, roles) for row in body]
        self.stems = Counter(map(_stem, self.names))
        likely = [at for at, name in enumerate(self.names) if not row_words.may_be_a_sum(name)]
        self.has_ids = 2 * sum(bool(self.ids[at]) for at in likely) >= len(likely)
        self.has_coded_ids = cells.mostly(cells.has_figures, self.ids)
        self.has_whole_names = 2 * sum(" " in self.names[at] for at in likely) > len(likely)
        titles = sum(map(_is_a_title, self.names))
        self.has_few_titles = titles < len(body) and 3 * titles <= 2 * len(body)
        with_ids = [at for at, each in enumerate(self.ids) if each]
        self.middle = range(with_ids[0], with_ids[-1]) if with_ids else range(len(body))
        self.widths = [sum(map(bool, row.cells)) for row in body]
        self.first_wide = top = next((at for at, each in enumerate(self.widths) if each > 1), 0)
        # Lone cells above a table that has no headings, and is wide or stands apart from them.
        self.has_title = bool(top and not is_headed) and (
            self.widths[top] > 2 or body[top].number > body[top - 1].number + 1
        )
        self.has_pairs = max(self.widths, default=0) == 1 and all(
            map(_TWO_NAMES.fullmatch, self.names)
        )
        self.role_columns = {
            place
            for row in body[:50]
            for place, cell in enumerate(row.cells[:40], 1)
            if place not in roles and cell[:1].isalpha() and row_words.is_pupils_role(cell)
        }

    def is_a_sum(self, at: int) -> bool:
        name, row = self.names[at], self.body[at]
        if row_words.is_a_sum(name or next(filter(None, row.cells))):
            return True
        is_unlike = self.has_whole_names and not self.ids[at] and self._has_figures(row)
        return is_unlike and row_words.may_be_a_sum(name) and (self.has_ids or self._is_last(at))

    def has_only_figures(self, at: int) -> bool:
        """Above or below the pupils, half a name with no ID but with figures is a sum."""
        parts = (
            persons.cell_for(role, self.body[at], self.roles) for role in (Role.FIRST, Role.LAST)
        )
        is_half = {Role.FIRST, Role.LAST} <= set(self.roles.values()) and sum(map(bool, parts)) == 1
        is_outside = self.has_ids and not self.ids[at] and at not in self.middle
        return is_half and is_outside and self._has_figures(self.body[at])

    def is_a_title(self, at: int) -> bool:
        name = self.names[at]
        if not name or (cells.is_like_an_id(self.ids[at]) and ":" not in name):
            return False
        if not any(map(str.isalpha, name)) and cells.has_figures(name):
            return 2 * self.stems[""] <= len(self.names)  # Unless the class goes by numbers.
        if at < self.first_wide and self.has_title:
            return True
        return self.has_few_titles and (_is_a_title(name) or (at == 0 and self._names_a_class()))

    def heads_something_else(self, at: int) -> bool:
        """After a gap, a row of words where the IDs should be begins another table."""
        has_words = cells.is_like_a_name(self.ids[at]) and not self._has_figures(self.body[at])
        return self.has_coded_ids and has_words

    def is_odd(self, at: int) -> bool:
        name = self.names[at]
        return bool(
            (at == 0 and self._first_stands_apart())
            or self.has_pairs
            or (cells.has_figures(name) and self._is_rare(name))
            or _STRAY_MARK.search(name)
            or cells.DATE.search(name)
            or len(name.split()) > _MOST_WORDS
            or row_words.is_an_adult(name)
        )

    def _names_a_class(self) -> bool:
        """Whether the first line is like "9A French", and the second is not."""
        found = [bool(_CLASS.search(name)) for name in self.names[:2]]
        return found == [True, False] and self.widths[0] == 1 and self._is_rare(self.names[0])

    def _first_stands_apart(self) -> bool:
        """As a title does: by a gap under it, or by being the only line of one word."""
        if len(self.body) < 4 or self.widths[0] > 1:
            return False
        first, second, _third, fourth = (row.number for row in self.body[:4])
        is_short = " " not in self.names[0] and all(" " in name for name in self.names[1:])
        return is_short or (second - first > 1 and fourth - second == 2)

    def _is_rare(self, name: str) -> bool:
        """A class may go by "Pupil 1" and "Pupil 2"."""
        return self.stems[_stem(name)] == 1 and len(self.names) > 1

    def _is_last(self, at: int) -> bool:
        return all(map(row_words.may_be_a_sum, self.names[at:]))

    def _has_figures(self, row: Row) -> bool:
        return any(map(cells.has_figures, row.cells))


def _stem(name: str) -> str:
    return regex.sub(r"[\d\W]", "", name)


def _is_a_title(name: str) -> bool:
    return bool(row_words.is_a_title(name) or ":" in name or cells.DATE.search(name))
