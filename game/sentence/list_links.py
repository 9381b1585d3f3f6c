"""The limits of a list, and the link that carries one."""

import base64
import hashlib
import json
import re
import unicodedata
import zlib
from dataclasses import replace
from itertools import chain
from typing import Any

import regex

from game.sentence import gaps
from game.sentence.events import HOLDS_S, STUDY_MS, WAITS_S, Plan
from game.sentence.marking.forgiving.characters import visible
from game.sentence.marking.wordings import MAX_WORDINGS
from game.sentence.normalize import normalize
from game.sentence.routes import Route, from_json
from game.sentence.steps import Step
from game.shell import links
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import gettext_noop, number

MAX_SENTENCES = 50
MAX_LENGTH = 300  # Of a sentence, and of its hint.
MAX_TITLE = 100
LONG_LINK = 2000  # Google Classroom refuses longer addresses.
MAX_LINK = 4000  # Common web servers refuse longer ones.
MAX_EXPANDED_BYTES = 125_000  # The longest list fits, in four-byte characters.
LINK_VERSION = 4
CONTROL = regex.compile(r"[\p{Cc}\p{Cs}]")
OUT_OF_RANGE = gettext_noop("This link’s options, or its number of sentences, are out of range.")

# The keys that a link may hold. One that it leaves out has this value.
DEFAULTS: dict[str, Any] = {
    "sentences": [],
    "language": "",
    "ignore_punctuation": False,
    "study_ms": 6000,
    "wait_s": None,
    "ignore_accents": False,
    "title": "",
    "hints": [],
    "cue": Step.WHOLE.value,
    "hold_s": 0,
    "has_alternatives": False,
    "answers": [],
    "spells_out_umlauts": False,
    "types_notes": False,
    "gaps": [],
}
OPTIONS = {"study_ms": STUDY_MS, "wait_s": (None, *WAITS_S), "cue": tuple(Step), "hold_s": HOLDS_S}
VERSION_1 = list(DEFAULTS)[:5]  # Version 1 held these values as a list, in this order.


def fault(route: Route, index: int, most_wordings: int = MAX_WORDINGS) -> str:
    """Return why a sentence cannot be played, or "" if it can."""
    sentence, hint, most = route.sentences[index], route.hint(index), number(MAX_LENGTH)
    if len(sentence) > MAX_LENGTH:
        message = _("It has %(count)s characters; the most is %(most)s.")
        return message % {"count": number(len(sentence)), "most": most}
    if len(hint) > MAX_LENGTH:
        message = _("Its hint has %(count)s characters; the most is %(most)s.")
        return message % {"count": number(len(hint)), "most": most}
    answers = route.as_written(index)
    if (longest := max(map(len, answers))) > MAX_LENGTH:
        message = _("Another of its answers has %(count)s characters; the most is %(most)s.")
        return message % {"count": number(longest), "most": most}
    if len(answers) > MAX_WORDINGS or len(route.wordings(index)) > most_wordings:
        message = _("It has more than %d wordings. Use fewer brackets, slashes or other answers.")
        return message % MAX_WORDINGS
    if CONTROL.search("".join([hint, *answers])):
        return _("It holds a control character.")
    if any(len(unicodedata.normalize("NFKC", each)) > 2 * MAX_LENGTH for each in answers):
        return _("It is too long once its ligatures are spelt out.")
    if not all(normalize(visible(each)) for each in answers):
        return _("It has no words to type.")
    if (chosen := route.chosen_gaps(index)) and not (
        1 <= len(gaps.in_line(route, index, chosen)) <= gaps.MOST
        and chosen.bit_length() <= len(route.words(index))
    ):
        return _("A sentence may have one to three gaps.")
    return ""


def as_content(plan: Plan) -> dict[str, Any]:
    values = vars(plan.route) | vars(plan) | {"cue": plan.step}
    return {name: values[name] for name in DEFAULTS if values[name] not in (DEFAULTS[name], ())}


def write_link(plan: Plan) -> str:
    text = json.dumps(as_content(plan), ensure_ascii=False, separators=(",", ":"))
    packed = zlib.compress(text.encode(), 9, wbits=-15)
    body = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    # Markdown cuts a final - or _ off a link. "AA" adds a zero byte, which inflating ignores.
    body += "" if body[-1].isalnum() else "AA"
    return links.seal(LINK_VERSION, body)


def read_link(code: str) -> Plan:
    if len(code) > MAX_LINK:
        raise Refused(_("This link is too long: the most is %s characters.") % number(MAX_LINK))
    body = links.unseal(code, LINK_VERSION)
    inflater = zlib.decompressobj(wbits=-15)
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(body + "=="), MAX_EXPANDED_BYTES)
        if len(text) == MAX_EXPANDED_BYTES:
            raise Refused(_("This link expands to more than any list can hold."))
        content = json.loads(text.decode())
        if code.startswith("1.") and isinstance(content, list):
            content = dict(zip(VERSION_1, content, strict=True))
    except (ValueError, zlib.error, RecursionError):
        raise Refused(_(links.ALTERED)) from None
    plan = _as_plan(content, is_earlier=code.startswith(("1.", "2.", "3.")))
    return replace(plan, route=replace(plan.route, name=hashlib.sha256(text).hexdigest()[:16]))


def _as_plan(content: object, is_earlier: bool) -> Plan:
    if not (plan := from_content(content)):
        raise Refused(_(links.ALTERED))
    route = plan.route
    if is_earlier and not route.has_alternatives:  # Its brackets and bars were only text.
        route = route.with_notes_typed()
    # An ending may give more wordings than it did when the link was made.
    most_wordings = MAX_WORDINGS + is_earlier
    if not 1 <= len(route.sentences) <= MAX_SENTENCES:
        raise Refused(_(OUT_OF_RANGE))
    for index in range(len(route.sentences)):
        if cause := fault(route, index, most_wordings):
            message = _("Sentence %d of this link cannot be played.") % (index + 1)
            raise Refused(f"{message} {cause}")
    return replace(plan, route=route)


def from_content(content: object) -> Plan | None:
    """Return None unless it has the right shape. Its sentences are still to be checked."""
    if not isinstance(content, dict) or not _is_well_formed(values := DEFAULTS | content):
        return None
    options = {name: values.pop(name) for name in OPTIONS}
    if not all(value in OPTIONS[name] for name, value in options.items()):
        raise Refused(_(OUT_OF_RANGE))
    return Plan(from_json(values | {"kind": "own"}), step=Step(options.pop("cue")), **options)


def _is_well_formed(values: dict[str, Any]) -> bool:
    kinds = {name: (type(default),) for name, default in DEFAULTS.items()}
    may_be = kinds | dict.fromkeys(("study_ms", "wait_s"), (int, type(None)))
    if not all(type(value) in may_be.get(name, ()) for name, value in values.items()):
        return False
    sentences, hints, title = values["sentences"], values["hints"], values["title"]
    answers, masks = values["answers"], values["gaps"]
    return (
        all(isinstance(each, list) for each in answers)
        and all(isinstance(text, str) for text in chain(sentences, hints, *answers))
        and all(type(each) is int and each >= 0 for each in masks)
        and {len(hints), len(answers), len(masks)} <= {0, len(sentences)}
        and len(title) <= MAX_TITLE
        and not CONTROL.search(title)
        and bool(re.fullmatch("[a-z]{0,3}", values["language"]))
    )
