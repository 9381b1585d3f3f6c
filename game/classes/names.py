"""Pupils' names: how they are shown, told apart and put in order."""

import hashlib
import unicodedata
from functools import lru_cache

import regex

from game.shell.refusal import Refused
from game.shell.words import gettext as _

MAX_LENGTH = 40
MAX_TYPED = 10 * MAX_LENGTH
# Joiners and variation selectors stay, for Persian names and emoji need them.
UNSEEN = regex.compile(r"[[\p{DI}\p{Cc}\p{Cs}\u2800]--[\s\u200c\u200d\ufe0f]]", regex.V1)
NO_DIFFERENCE = regex.compile(r"[\s\p{DI}]|(?<=i)\u0307")
ALIKE = str.maketrans("ı’ʼ`‐–يك", "i'''--یک")


def read(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", UNSEEN.sub("", typed[:MAX_TYPED])).split())
    if len(typed) > MAX_TYPED or len(name) > MAX_LENGTH:
        raise Refused(_("That name is too long: the most is %d characters.") % MAX_LENGTH)
    if not _plain(name):
        raise Refused(_("Type a first name, nickname or number."))
    return name


def key(name: str) -> str:
    """The same for names that differ only in case, spacing or Unicode form."""
    return hashlib.sha256(_plain(name).encode()).hexdigest()[:32]


@lru_cache(maxsize=4096)
def in_order(name: str) -> tuple[str | int, ...]:
    """Return a sort key that puts É with E, and 9 before 10."""
    parts = regex.split(r"([0-9]+)", regex.sub(r"\p{Mn}", "", _plain(name)))
    return tuple(int(part) if place % 2 else part for place, part in enumerate(parts))


def _plain(name: str) -> str:
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return NO_DIFFERENCE.sub("", folded).translate(ALIKE)
