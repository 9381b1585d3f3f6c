"""Shareable codes that can tell when they have been cut short or altered.

A code is `version.length.checksum.body`. No secret goes into it, so it works on any site.
"""

import re
import zlib

from game.shell.refusal import Refused
from game.shell.words import gettext, gettext_noop

CUT = gettext_noop("This link has been cut short. Ask for it again, and copy all of it.")
ALTERED = gettext_noop("This link has been altered, so it cannot be trusted. Ask for it again.")
NEWER = gettext_noop(
    "This link was made by a newer version of the site, which this one cannot read."
)

CODE = re.compile(r"([0-9]{1,4})\.([0-9]{1,6})\.([0-9a-f]{8})\.(.*)", re.DOTALL)
CUT_HEAD = re.compile(r"[0-9]*(\.[0-9]*(\.[0-9a-f]{0,8})?)?")
ALPHANUMERIC = re.compile("[A-Za-z0-9]")


def seal(version: int, body: str) -> str:
    return f"{version}.{len(body)}.{_checksum(body)}.{body}"


def unseal(code: str, newest_version: int) -> str:
    """Return the code's body, or raise Refused with what has happened to it."""
    stated = re.match(r"[0-9]{1,4}(?=\.)", code)
    if stated and int(stated[0]) > newest_version:
        raise Refused(gettext(NEWER))
    parts = CODE.fullmatch(code)
    if parts is None:
        raise Refused(gettext(CUT if CUT_HEAD.fullmatch(code) else ALTERED))
    length, rest = int(parts[2]), parts[4]
    if len(rest) < length:
        raise Refused(gettext(CUT))
    body = rest[:length]
    # Mail and chat programs may add the punctuation after a link to it, so only a letter or digit
    # after the body means that it was altered.
    runs_on = ALPHANUMERIC.match(rest, length)
    if int(parts[1]) < 1 or _checksum(body) != parts[3] or runs_on:
        raise Refused(gettext(ALTERED))
    return body


def without_trailing_marks(text: str) -> str:
    """Strip punctuation that a mail program added to a link which states no length."""
    end = len(text)
    while end and not text[end - 1].isalnum():
        end -= 1
    return text[:end]


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode(errors='replace')):08x}"
