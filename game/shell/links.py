"""Shareable codes that can tell when they have been cut short or altered.

A code is `version.length.checksum.body`. No secret goes into it, so it works on any site.
"""

import re
import zlib

from game.shell.refusal import Refused

CUT = "This link has been cut short. Ask for it again, and copy all of it."
ALTERED = "This link has been altered, so it cannot be trusted. Ask for it again."
NEWER = "This link was made by a newer version of the site, which this one cannot read."

CODE = re.compile(r"([0-9]{1,4})\.([0-9]{1,6})\.([0-9a-f]{8})\.(.*)", re.DOTALL)
CUT_HEAD = re.compile(r"[0-9]*(\.[0-9]*(\.[0-9a-f]{0,8})?)?")
# What mail and chat programs take from the sentence around a link.
TRAILING = ".,;:!?)]>\"' \r\n"


def seal(version: int, body: str) -> str:
    return f"{version}.{len(body)}.{_checksum(body)}.{body}"


def unseal(code: str, newest_version: int) -> str:
    stated = re.match(r"[0-9]{1,4}(?=\.)", code)
    if stated and int(stated[0]) > newest_version:
        raise Refused(NEWER)
    parts = CODE.fullmatch(code)
    if parts is None:
        raise Refused(CUT if CUT_HEAD.fullmatch(code) else ALTERED)
    length, rest = int(parts[2]), parts[4]
    if len(rest) < length:
        raise Refused(CUT)
    body = rest[:length]
    if int(parts[1]) < 1 or _checksum(body) != parts[3] or rest[length:].strip(TRAILING):
        raise Refused(ALTERED)
    return body


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode(errors='replace')):08x}"
