"""Reduces each character to the one form that is compared, and notes where it came from."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex

SIGN = "\ufffc"  # Stands for an emoji, or any sign that no keyboard has.
LONG_DASH = "—"
NON_JOINER = "\u200c"
# Between two words, these marks count as the same, or as nothing.
ALIKE = str.maketrans({"'": '"', LONG_DASH: "-", SIGN: None, " ": None})

# Thai and Lao each have two vowels that are often typed in two parts.
CLUSTER = regex.compile(r"เเ|ເເ|\X(?:(?<=[\u0e4d\u0ecd]\p{M}?)[าາ])?")
APOSTROPHES = "'‘’‚‛ʼʻʹʽ′´`᾽᾿΄׳＇"
BY_HAND = str.maketrans(
    dict.fromkeys(APOSTROPHES, "'")
    | dict.fromkeys("״″", '"')
    | dict.fromkeys("-‐‑־֊－", "-")
    | dict.fromkeys("¿¡ـ՛՜՞", "")  # Armenian puts its question mark inside a word.
    | dict.fromkeys("\u06e5\u06e6", "")  # The Quran's small waw and yeh only lengthen a vowel.
    | {"〜": "~", "×": "x", "÷": "/", "⁄": "/", "٫": ".", "٬": ",", "٪": "%", "፡": " ", "՝": "'"}
)
# The first that is found in a mark's Unicode name decides what it counts as.
NAMED_MARKS = {"QUESTION": "?", "EXCLAMATION": "!", "SEMICOLON": ";", "COLON": ":", "COMMA": ","}
MARKS_BY_PROPERTY = [
    (regex.compile(pattern), plain)
    for pattern, plain in [
        (r"\p{Quotation_Mark}", '"'),
        (r"\p{Dash}", LONG_DASH),
        (r"\p{Ps}", "("),
        (r"\p{Pe}", ")"),
        (r"\p{Terminal_Punctuation}", "."),
    ]
]
EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]")
FRACTION = regex.compile(r"\p{Decomposition_Type=Fraction}")
UNSEEN = regex.compile(r"[\p{Cf}\p{Default_Ignorable_Code_Point}--\u200c]", regex.V1)
# Hamza, U+0654 and U+0655, is part of a letter. So is madda, which NFKC has joined to its alef.
VOWEL_POINTS = regex.compile(
    r"[\p{Mn}&&[\u0591-\u074a\u08d3-\u08ff\ufb1e]--[\u0654\u0655]]", regex.V1
)
CHILLUS = dict(zip("ണനരലളക", "ൺൻർൽൾൿ", strict=True))
JOINED_FORMS = {f"{letter}്\u200d": chillu for letter, chillu in CHILLUS.items()} | {
    "ত্\u200d": "ৎ",
    "र्\u200d": "ऱ्",
}
TONE = "[\u0e48-\u0e4b\u0ec8-\u0ecb]"
SAME_ON_SCREEN = [
    (regex.compile(pattern), plain)
    for pattern, plain in [
        ("เเ", "แ"),
        ("ເເ", "ແ"),
        (f"({TONE})([\u0e31\u0e34-\u0e37\u0eb1\u0eb4-\u0eb7\u0ebb])", r"\2\1"),
        (f"\u0e4d({TONE}?)า", r"\1ำ"),
        (f"\u0ecd({TONE}?)າ", r"\1ຳ"),
        ("\u17d2ដ", "\u17d2ត"),
    ]
]
# Marks that mean something else beside certain letters. Each keeps the text's length.
IN_CONTEXT = [
    (regex.compile(pattern), plain)
    for pattern, plain in [
        (r"(?<=\d)ー(?=\d)", "-"),
        (r"(?<=\p{Greek}\W{0,3});", "?"),
        (r"(?<=\p{Armenian}\W{0,3}):", "."),
        (r"(?<=\p{L}\p{M}{0,3} ?)\|", "."),  # Typed for a danda.
        (r"(?<=\d)\.(?=[oa]\b)", SIGN),  # 3.º
        (r"<<|>>", '""'),
    ]
]
FORMATTING = regex.compile(r"[^\P{Cf}\u200c\u200d]")
# Joiners carry meaning after a letter of the Arabic and Indic scripts, and inside emoji.
IDLE_JOINER = regex.compile(
    "(?<![\u0600-\u18af\u2600-\u27bf\ufb50-\ufe0f\ufe70-\ufefc\U0001f000-\U0001faff])[\u200c\u200d]"
)


def visible(text: str) -> str:
    """Without invisible formatting, and with single spaces."""
    if not text.isascii():
        text = IDLE_JOINER.sub("", FORMATTING.sub("", text))
    return " ".join(text.split())


class Plain(NamedTuple):
    text: str
    origins: list[int]  # For each character, where its cluster began in the source.


def plain(source: str) -> Plain:
    parts, origins, place = [], [], 0
    for cluster in CLUSTER.findall(source):
        part = _plain_cluster(cluster)
        parts.append(part)
        origins += [place] * len(part)
        place += len(cluster)
    text = "".join(parts)
    for pattern, mark in IN_CONTEXT:
        text = pattern.sub(mark, text)
    return Plain(text, origins)


@lru_cache(maxsize=8192)
def _plain_cluster(cluster: str) -> str:
    if EMOJI.search(cluster):
        return SIGN
    if not cluster.isascii():
        for joined, letter in JOINED_FORMS.items():
            cluster = cluster.replace(joined, letter)
    # The table is applied before and after NFKC, which takes some marks apart and makes others.
    text = unicodedata.normalize("NFKC", UNSEEN.sub("", cluster).translate(BY_HAND))
    text = text.translate(BY_HAND)
    if len(text) > 1 or len(cluster) > 1:
        text = VOWEL_POINTS.sub("", text)
        for pattern, same in SAME_ON_SCREEN:
            text = pattern.sub(same, text)
    if not regex.match(r"\p{Arabic}", text):  # Only Arabic script spells with the non-joiner.
        text = text.replace(NON_JOINER, "")
    text = "".join(map(_plain_character, text))
    # The sign keeps the digits of 1½ apart, so that it does not become 11/2.
    return SIGN + text if FRACTION.match(cluster) else text


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(int(character))
    if character.isspace():
        return " "
    if category[0] in "LMN" or category == "Sc" or character in f"{NON_JOINER}‰":
        return character
    if character.isascii():
        return {"[": "(", "]": ")"}.get(character, character)
    name = unicodedata.name(character, "") if category == "Po" else ""
    named = (mark for word, mark in NAMED_MARKS.items() if word in name)
    by_property = (mark for pattern, mark in MARKS_BY_PROPERTY if pattern.match(character))
    return next(named, "") or next(by_property, SIGN)


OUTER_MARKS = regex.compile(r"^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$")


def without_outer_marks(written: str) -> str:
    return OUTER_MARKS.sub("", written)
