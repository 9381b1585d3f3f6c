"""The comparison for a round begun in version 1, whose saved positions count these words."""

import re
import unicodedata

import regex

from game.sentence.normalize import Word, normalize, words

# Joiners carry meaning after a letter of the Arabic and Indic scripts, and inside emoji.
IDLE_JOINER = re.compile(
    "(?<![\u0600-\u18af\u2600-\u27bf\ufb50-\ufe0f\ufe70-\ufefc\U0001f000-\U0001faff])[\u200c\u200d]"
)
PIECE = regex.compile(r"(?:[«‹] )?[^\s\p{Dash}/]+[\s\p{Dash}/]*|[\s\p{Dash}/]+")
FORMATTING = regex.compile(r"[^\P{Cf}\u200c\u200d]")
VARIATION = re.compile("[\u034f\ufe00-\ufe0f]")


def _table(groups: dict[str, str]) -> dict[int, str]:
    return {
        ord(character): plain for characters, plain in groups.items() for character in characters
    }


PLAIN_MARKS = _table(
    {
        "‘’‚‛ʼʻ′´`": "'",
        "“”„‟«»‹›″「」": '"',
        "‐‑‒–—―−": "-",
        "。｡।॥۔։።": ".",
        "؟": "?",
        "،、": ",",
        "؛": ";",
        "¿¡\u0640": "",  # The last is the Arabic tatweel, which only stretches a word.
    }
)
DOTTED_I = _table({"I": "ı", "İ": "i"})
VOWEL_POINTS = _table({"".join(map(chr, range(0x064B, 0x0653))): ""})
HABITS = {
    "tr": DOTTED_I,
    "az": DOTTED_I,
    "ru": _table({"ёЁ": "е"}),
    "fr": _table({"œŒ": "oe"}),
    "ar": VOWEL_POINTS | _table({"أإآ": "ا"}),
    "fa": VOWEL_POINTS | _table({"ي": "ی", "ك": "ک"}),
}
# Final marks that mean something else in other scripts: Greek's question mark, and the bar that
# stands in for a Devanagari danda.
FINAL_MARKS = {";": re.compile("[\u0370-\u03ff]"), "|": re.compile("[\u0900-\u097f]")}


def visible(text: str) -> str:
    """Without invisible formatting, and with single spaces."""
    if not text.isascii():
        text = IDLE_JOINER.sub("", FORMATTING.sub("", text))
    return " ".join(text.split())


def forgive(text: str, language: str = "", ignore_punctuation: bool = False) -> str:
    # Marks are mapped on both sides of NFKC, which takes some apart and produces others.
    text = VARIATION.sub("", visible(text)).translate(PLAIN_MARKS)
    text = unicodedata.normalize("NFKC", text).translate(PLAIN_MARKS)
    text = text.translate(HABITS.get(language, {})).replace("İ", "i")
    text = re.sub(r" ?-[- ]*", "-", " ".join(text.split()))
    text = re.sub(r'" ?([^"]*?) ?"', r'"\1"', text)
    text = re.sub(r" (?=[?!:;,%])", "", text)
    text = re.sub(r"""[.?!](?=["']$)""", "", text)
    if (script := FINAL_MARKS.get(text[-1:])) and script.search(text):
        text = text[:-1] + "."
    if ignore_punctuation:
        text = re.sub("[-/]", " ", text)
        text = "".join(c for c in text if not unicodedata.category(c).startswith("P"))
    return normalize(text)


def split(text: str, language: str, ignore_punctuation: bool) -> tuple[Word, ...]:
    """Finds each word's written form by counting letters, for spaces come and go."""

    def letters(piece: str) -> int:
        return sum(map(str.isalnum, forgive(piece, language, ignore_punctuation)))

    keys = words(forgive(text, language, ignore_punctuation))
    pieces, found = PIECE.findall(text), []
    for key, following in zip(keys, [*keys[1:], ""], strict=False):
        written, wanted = "", letters(key)
        takes_marks = not following or letters(following)
        while pieces and (not written or wanted > 0 or (takes_marks and not letters(pieces[0]))):
            wanted -= letters(pieces[0])
            written += pieces.pop(0)
        found.append(Word(written, key))
    return tuple(found)
