"""The five steps that both strings go through before they are compared."""

import re
import unicodedata

# Unicode's White_Space and the byte-order mark. str.strip() alone would take U+001C to U+001F too.
EDGE_SPACE = (
    "\t\n\v\f\r \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000\ufeff"
)
ASCII_SPACE = re.compile(r"[ \t\n\v\f\r]+")


def normalize(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower().strip(EDGE_SPACE)
    text = ASCII_SPACE.sub(" ", text)
    return text[:-1].removesuffix(" ") if text.endswith((".", "?", "!")) else text


def words(normalized: str) -> list[str]:
    return normalized.split(" ") if normalized else []
