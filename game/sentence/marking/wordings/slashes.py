"""What follows a slash: an ending, another word, or the rest of a unit."""

import unicodedata

import regex

LAST_VOWEL = "[aeiou]s?"
ADDED = "(?!)"
IBERIAN = dict.fromkeys(["a", "as", "o", "os", "e", "es"], LAST_VOWEL)
# For each language: its endings, and what each replaces at the word's end. If that is not there,
# the ending is added.
ENDINGS = {
    "es": IBERIAN | {"s": ADDED},
    "gl": IBERIAN | {"s": ADDED},
    "pt": IBERIAN | {"s": ADDED, "ã": "ão"},
    "ca": IBERIAN | {"s": ADDED, "da": "t", "na": ADDED},
    "it": dict.fromkeys("aeio", LAST_VOWEL) | {"trice": "tore", "essa": "e"},
    "fr": dict.fromkeys(["e", "s", "x"], ADDED)
    | {"es": "s", "euse": "eu[rx]", "trice": "teur", "rice": "eur", "ive": "if", "ère": "er"}
    | {"ve": "f", "enne": "en", "onne": "on"},
    "de": dict.fromkeys(["e", "r", "n", "s", "m"], ADDED) | {"in": "e", "innen": "en?"},
    "en": {"s": ADDED, "es": ADDED},
    "pl": {"a": "[yi]", "am": "em", "aś": "eś"},
    "cs": {"a": ADDED, "á": "ý"},
    "ru": {"а": ADDED, "ая": "[ыио]й", "ась": "ся"},
    "el": {"η": "ος", "α": "ος", "ή": "ός", "ά": "ός"},
    "ar": {"ة": ADDED, "ات": "ون|ين"},
    "he": {"ה": ADDED, "ת": ADDED, "ות": "ים"},
}
# These are words too, or replace more than a vowel, so they are endings only where they fit.
FITTED = {"es": {"esa": "[eé]s", "ora": "or", "triz": "tor", "ana": "[aá]n", "n": "(?<=[ae])"}}
UNINFLECTED = regex.compile(
    "(?i)en|de|por|para|con|sin|hacia|hasta|desde|ni|em|com|per|in|d[ia]|su"
)
UNITS = frozenset(
    """
    km m cm mm mi ft g kg mg t l ml dl mol s sec min h hr std kb mb gb kbit mbit w kw kwh n j kj cal
    kcal км м кг г л с ч мин
    """.split()  # noqa: SIM905
)
SLASH = regex.compile(" ?/ ?")
LAST_ACCENT = regex.compile("\u0301(?=[ns]$)")
HEBREW_FINALS = str.maketrans("ךםןףץ", "כמנפצ")


def words(slashed: str, before: str, language: str) -> list[str]:
    """Return the words that "cansado/a" or "he/she" stands for, or none for a unit."""
    first, *rest = SLASH.split(slashed)
    is_measure = first.lower() in UNITS or before.rstrip()[-1:].isdecimal()
    if is_measure and rest[-1].lower() in UNITS:
        return []
    found = [first]
    for part in rest:
        fitted = FITTED.get(language, {}).get(part.removeprefix("-"), ADDED)
        if len(first) > 3 and (end := regex.search(f"(?:{fitted})$", first)):
            found.append(first[: end.start()] + part.removeprefix("-"))
        elif _is_ending(part, first, language):
            found.append(_with_ending(first, part.removeprefix("-"), language))
        else:
            found.append(first := part)
    return found


def replaces_letters(ending: str, language: str) -> bool:
    return ENDINGS.get(language, {}).get(ending.removeprefix("-").lower(), ADDED) != ADDED


def is_some_ending(part: str) -> bool:
    return any(part in endings for endings in ENDINGS.values())


def _is_ending(part: str, word: str, language: str) -> bool:
    if part == "in" and not word[0].isupper():  # Only a noun takes it, so not "auf/in".
        return False
    takes_one = len(word) > 1 and not UNINFLECTED.fullmatch(word)
    return part.startswith("-") or (part.lower() in ENDINGS.get(language, {}) and takes_one)


def _with_ending(word: str, ending: str, language: str) -> str:
    replaced = ENDINGS.get(language, {}).get(ending.lower(), ADDED)
    stem = regex.sub(f"(?i)(?:{replaced})$", "", word)
    if stem == word and language in ("es", "gl"):  # alemán, alemana
        stem = unicodedata.normalize("NFC", LAST_ACCENT.sub("", unicodedata.normalize("NFD", word)))
    return stem.translate(HEBREW_FINALS) + ending
