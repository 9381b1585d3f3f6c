"""An own route's limits, and the link that carries it."""

import base64
import hashlib
import json
import re
import unicodedata
import zlib
from dataclasses import replace

from game.sentence.events import STUDY_MS, WAITS_S, Plan
from game.sentence.routes import Route
from game.shell import links
from game.shell.refusal import Refused
from game.shell.words import gettext as _

MAX_SENTENCES = 20
MAX_LENGTH = 200
MAX_LINK = 4000  # Common servers reject longer addresses.
MAX_EXPANDED_BYTES = 20_000  # Twenty sentences of 200 four-byte characters fit.
LINK_VERSION = 1
NO_SPACES = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")


def fault(route: Route, index: int) -> str:
    """Why a sentence cannot be played, if it cannot."""
    sentence = route.sentences[index]
    if len(sentence) > MAX_LENGTH:
        return f"has {len(sentence):,} characters; the most is {MAX_LENGTH}"
    if any(unicodedata.category(c) in ("Cc", "Cs") for c in sentence):
        return "holds a control character"
    if len(route.normalize(sentence)) > 2 * MAX_LENGTH:
        return "is too long once its ligatures are spelt out"
    return "" if route.target(index) else "has no words to type"


def lacks_spaces(sentence: str) -> bool:
    return any(unicodedata.name(c, "").startswith(NO_SPACES) for c in sentence)


def write_link(plan: Plan) -> str:
    route = plan.route
    content = [
        route.sentences,
        route.language,
        route.ignore_punctuation,
        plan.study_ms,
        plan.wait_s,
    ]
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    packed = zlib.compress(text.encode(), 9, wbits=-15)
    body = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    # Markdown cuts a final - or _ off a link. This is a zero byte, which the inflater never reads.
    return links.seal(LINK_VERSION, body if body[-1].isalnum() else body + "AA")


def read_link(code: str) -> Plan:
    if len(code) > MAX_LINK:
        raise Refused(f"This link is too long: the most is {MAX_LINK:,} characters.")
    body = links.unseal(code, LINK_VERSION)
    inflater = zlib.decompressobj(wbits=-15)
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(body + "=="), MAX_EXPANDED_BYTES)
        if len(text) == MAX_EXPANDED_BYTES:
            raise Refused("This link expands to more than any route can hold.")
        content = json.loads(text.decode())
    except (ValueError, zlib.error, RecursionError):
        raise Refused(_(links.ALTERED)) from None
    plan = _as_plan(content)
    return replace(plan, route=replace(plan.route, name=hashlib.sha256(text).hexdigest()[:16]))


def _as_plan(content: object) -> Plan:
    match content:
        case [list(texts), str(language), bool(ignore), int() | None as ms, int() | None as wait]:
            route = Route("own", tuple(texts), "", language, ignore)
        case _:
            raise Refused(_(links.ALTERED))
    if not all(isinstance(text, str) for text in texts) or not re.fullmatch("[a-z]{0,3}", language):
        raise Refused(_(links.ALTERED))
    if not 1 <= len(texts) <= MAX_SENTENCES or ms not in STUDY_MS or wait not in (None, *WAITS_S):
        raise Refused("This link’s options, or its number of sentences, are out of range.")
    for index in range(len(texts)):
        if cause := fault(route, index):
            raise Refused(f"This link cannot be played: sentence {index + 1} {cause}.")
    return Plan(route, ms, wait)
