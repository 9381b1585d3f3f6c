"""Makes a person of a row, once it is known what its columns are for."""

from typing import NamedTuple

import regex

from game.classes.pupils import names
from game.classes.pupils.pasted_names import cells
from game.classes.pupils.pasted_names.name_columns import Role, Roles
from game.classes.pupils.pasted_names.rows import without_label
from game.lists.pasting.lines import Row
from game.shell.refusal import Refused
from game.shell.words import gettext as _

MAX_ID = 254  # The longest email address.
_QUOTED = regex.compile(r"""["“']+([^"“”]*[^"“”'])["”']+""")
# Moodle's pages show initials for someone with no picture, and they are copied with the name.
_AFTER_INITIALS = regex.compile(r"(\p{Lu})(\p{L}) ?(?P<name>\1\p{Ll}.* \2.*)")
_GUEST = regex.compile(r" \((?:Guest|External|Unverified|Invitado|Externo|Invité|Gast|Extern)\)$")
# 'Robert (Robin) Hale' or 'Robert "Robin" Hale', but not a group such as "(8B)".
_IN_BRACKETS = regex.compile(r' (?:\((\p{Lu}\p{Ll}[\p{L} -]*)\)|["“](\p{Lu}\p{Ll}[\p{L} -]*)["”])')


class Person(NamedTuple):
    name: str  # The preferred one, if there is one.
    school_id: str = ""
    legal_name: str = ""  # Only if it is another.


def read(row: Row, roles: Roles) -> Person:
    """Raises Refused, which says why the row gives nobody."""
    legal, preferred = names_in(row, roles)
    school_id = cell_for(Role.ID, row, roles)
    if not regex.search(r"[\p{L}\p{N}\p{So}]", preferred):
        raise Refused(_("It has no name."))
    if len(school_id) > MAX_ID:
        raise Refused(_("That ID is too long: the most is %d characters.") % MAX_ID)
    name = names.read(preferred, names.MAX_LISTED)
    school_id = "" if cells.ROUNDED.fullmatch(school_id) else school_id
    return Person(name, school_id, "" if names.key(legal) == names.key(name) else legal)


def names_in(row: Row, roles: Roles) -> tuple[str, str]:
    """Return the legal name and the preferred one, which are often the same."""
    whole, first, last, liked, liked_last = (
        cell_for(role, row, roles)
        for role in (Role.NAME, Role.FIRST, Role.LAST, Role.PREFERRED, Role.PREFERRED_LAST)
    )
    if not liked and (aside := _IN_BRACKETS.search(named := first or whole)):
        first, whole = (each.replace(aside[0], "") for each in (first, whole))
        # Only after a first name is it surely another, and not a group or a remark.
        if not (first or "," in whole or aside.end() < len(named)):
            return _joined(whole, last), _joined(named, last)
        liked = aside[1] or aside[2]
    legal = _joined(first, whole, last) if whole else _joined(first or liked, last or liked_last)
    if not (liked or liked_last):
        return legal, legal
    if whole:
        first, last = (first or whole, last) if last else _parts(whole)
    if last and _holds(liked, last) and " " in liked:
        return legal, liked
    if "," in whole:
        return legal, f"{liked_last or last}, {liked or first}"
    return legal, _joined(liked or first, liked_last or last)


def cell_for(role: Role, row: Row, roles: Roles) -> str:
    found = [row.cell(place) for place, each in roles.items() if each == role]
    if role == Role.ID:
        return cells.as_id(found[0]) if found else ""
    if role in (Role.PREFERRED, Role.PREFERRED_LAST):
        found = list(map(cells.unless_blank, found))
    return " ".join(_tidy(cell) for cell in found if cell.strip("-–—"))


def _tidy(name: str) -> str:
    name = _GUEST.sub("", without_label(name).strip(",; "))
    if quoted := _QUOTED.fullmatch(name):
        name = quoted[1]
    avatar = _AFTER_INITIALS.fullmatch(name)
    return avatar["name"] if avatar else name


def _parts(whole: str) -> tuple[str, str]:
    """The first name and the surname of "Hale, Robert", "HALE Robert" or "Robert Hale"."""
    if "," in whole:
        last, _comma, first = whole.partition(",")
        return first.strip(), last
    if capitals := regex.fullmatch(r"(\P{Ll}{2,}) (\p{Lu}\p{Ll}.*)", whole):
        return capitals[2], capitals[1]
    first, _space, last = whole.partition(" ")
    return first, last


def _joined(*parts: str) -> str:
    """A column headed "Name" may hold all of it, even beside one of first names."""
    longest = max(parts, key=len)
    has_all = " " in longest and all(_holds(longest, part) for part in parts)
    return longest if has_all else " ".join(filter(None, parts))


def _holds(name: str, part: str) -> bool:
    return set(part.casefold().split()) <= set(name.casefold().replace(",", " ").split())
