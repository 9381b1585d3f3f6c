"""How a classic or Daily sentence, and an answer at it, are prepared for comparison.

There are five steps: NFKC, lower case, trim, collapse spaces, and drop one final . or ? or !
"""

import re
import unicodedata
from typing import NamedTuple

# Unicode's White_Space and the byte-order mark. str.strip() alone would take U+001C to U+001F too.
EDGE_SPACE = (
    "\t\n\v\f\r \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000\ufeff"
)
ASCII_SPACE = re.compile(r"[ \t\n\v\f\r]+")


class Word(NamedTuple):
    """One word of a line. Joining the `written` forms of a line's words gives that line."""

    written: str  # With its punctuation, and any space after it.
    key: str  # The form that is compared.
    tail: str = ""  # In a list: the punctuation that is attached to its end.
    gap: str = ""  # In a list: all the punctuation between it and the next word.
    is_unspaced: bool = False  # One cluster of a script that is written without spaces.
    is_in_capitals: bool = False


def normalize(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower().strip(EDGE_SPACE)
    text = ASCII_SPACE.sub(" ", text)
    return text[:-1].removesuffix(" ") if text.endswith((".", "?", "!")) else text


def words(normalized: str) -> list[str]:
    return normalized.split(" ") if normalized else []


def split(text: str) -> tuple[Word, ...]:
    """Split a classic or Daily sentence. Its words' keys include their punctuation."""
    keys, written = words(normalize(text)), re.findall(r"\S+\s*", text)
    if len(written) == len(keys) + 1:  # A final mark that stands alone.
        written[-2:] = ["".join(written[-2:])]
    if len(written) != len(keys):
        written = [f"{key} " for key in keys]
    return tuple(map(Word, written, keys))
