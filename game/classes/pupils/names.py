"""Pupils' names: how they are shown, told apart and put in order."""

import hashlib
import unicodedata
from functools import lru_cache

import regex

from game.shell.refusal import Refused
from game.shell.words import gettext as _

MAX_LENGTH = 40
MAX_LISTED = 80  # A school's list has full names.
MAX_TYPED = 10 * MAX_LENGTH
# Joiners and variation selectors stay, for Persian names and emoji need them.
UNSEEN = regex.compile(r"[[\p{DI}\p{Cc}\p{Cs}\u2800]--[\s\u200c\u200d\ufe0f]]", regex.V1)
NO_DIFFERENCE = regex.compile(r"[\s\p{DI}]|(?<=i)\u0307")
ALIKE = str.maketrans("ı’ʼ`‐–يك", "i'''--یک")
_ACCENT = regex.compile(r"[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f']")
_UNACCENTED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ة": "ه", "ى": "ی", "ٱ": "ا"}
)
_UMLAUT = regex.compile(r"(?<=[aou])\u0308")
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_COUNT = regex.compile(r" \([0-9]{1,3}\)$")


def read(typed: str, most: int = MAX_LENGTH) -> str:
    name = " ".join(unicodedata.normalize("NFC", UNSEEN.sub("", typed[:MAX_TYPED])).split())
    if len(typed) > MAX_TYPED or len(name) > most:
        raise Refused(_("That name is too long: the most is %d characters.") % most)
    if not _plain(name):
        raise Refused(_("Type a first name, nickname or number."))
    return name


def key(name: str) -> str:
    """The same for names that differ only in case, spacing or Unicode form."""
    return hashlib.sha256(_plain(name).encode()).hexdigest()[:32]


def are_alike(one: str, other: str) -> bool:
    """Whether two names have the same words, in any order, and with or without accents."""
    return not _spellings(one).isdisjoint(_spellings(other))


def loose_keys(name: str) -> frozenset[str]:
    """Names that are alike share one of these."""
    return frozenset(key("/".join(spelling)) for spelling in _spellings(name))


def words(name: str) -> set[str]:
    return {word for spelling in _spellings(name) for word in spelling}


def is_within(part: str, whole: str) -> bool:
    """Whether each word of `part` begins a word of `whole`, with or without accents."""
    found = words(whole)
    return not part.strip() or any(
        all(any(each.startswith(word) for each in found) for word in spelling)
        for spelling in _spellings(part)
    )


def with_count(name: str, count: int, most: int) -> str:
    """Tell a second or later bearer of a name from the first, as in "Sam Lee (2)"."""
    suffix = f" ({count})" if count > 1 else ""
    return name[: most - len(suffix)].rstrip() + suffix


def without_count(name: str) -> str:
    return _COUNT.sub("", name)


@lru_cache(maxsize=4096)
def in_order(name: str) -> tuple[tuple[str | int, ...], str]:
    """Return a sort key that puts É with E, and 9 before 10. No two names in a class share one."""
    parts = regex.split(r"([0-9]+)", regex.sub(r"\p{Mn}", "", _plain(name)))
    loosely = tuple(int(part) if place % 2 else part for place, part in enumerate(parts))
    return loosely, _plain(name)


@lru_cache(maxsize=4096)
def _spellings(name: str) -> frozenset[tuple[str, ...]]:
    """Müller may be typed as Muller or as Mueller."""
    folded = " ".join(map(_plain, name.split()))
    forms = (folded, _UMLAUT.sub("e", folded))
    bare = (_ACCENT.sub("", form).translate(_UNACCENTED) for form in forms)
    return frozenset(tuple(sorted(_WORD.findall(form) or [form])) for form in bare)


def _plain(name: str) -> str:
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return NO_DIFFERENCE.sub("", folded).translate(ALIKE)
