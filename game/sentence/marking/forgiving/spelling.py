"""The spellings of a word that count as one."""

import unicodedata
from functools import cache

import regex

from game.sentence.marking.forgiving.characters import NON_JOINER

EVERYWHERE = {"İ": "i", "ş": "ș", "ţ": "ț", "œ": "oe", "ک": "ك", "ی": "ي", "ہ": "ه", "ۃ": "ة"}
EVERYWHERE |= (
    dict.fromkeys("أإٱ", "ا") | dict.fromkeys("ۀۂ", "ه") | {"װ": "וו", "ױ": "וי", "ײ": "יי"}
)
DOTLESS_I = ("tr", "az")
BY_LANGUAGE = {
    "": {"آ": "ا"},
    "ar": {"آ": "ا"},
    "fa": {"ى": "ي"},
    "ur": {"ى": "ي"},
    "ru": {"ё": "е"},
    "vi": {"ð": "đ"},
    **{language: {"æ": "ae"} for language in ("en", "fr", "la")},
}
TONE = "[\u0300\u0301\u0303\u0309\u0323]"
# Pattern, replacement and languages, on decomposed letters.
VARIANTS = [
    (regex.compile(pattern), same, languages)
    for pattern, same, languages in [
        ("(?<=[аеиоуыэюяієъ]\u0308?)[\u0300\u0301\u030f\u0311]", "", ()),  # Stress.
        (rf"(?<=[ou])({TONE})((?<=o.)[ae]|(?<=u.)y)$", r"\2\1", ("vi", "")),  # hòa, hoà
        (rf"(?<=^(?:[hklmst]|qu))y(?={TONE}?$)", "i", ("vi",)),  # kỹ, kĩ
        (rf"(?<!\p{{Joining_Type=D}}){NON_JOINER}|{NON_JOINER}$", "", ()),  # It has no effect.
        ("(?<=ه)\u0654", "", ()),
        ("ङ्(?=[क-घ])|ञ्(?=[च-झ])|ण्(?=[ट-ढ])|न्(?=[त-ध])|म्(?=[प-भ])", "ं", ()),  # हिन्दी, हिंदी
        ("ൻ്?റ", "ന്റ", ()),
        ("\u0d46\u0d57", "\u0d57", ()),
        ("ஶ்ரீ", "ஸ்ரீ", ()),
        ("եւ", "եվ", ()),
    ]
]
# Stressed Russian is often set with Latin á and ó, and Ukrainian with a Latin i.
CYRILLIC = regex.compile(r"\p{Cyrillic}")
AS_CYRILLIC = str.maketrans("aceiopxy", "асеіорху")
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})

# Grave, acute, circumflex, tilde, macron, diaeresis and cedilla; the tones of Vietnamese and
# pinyin; and any mark on Greek.
ACCENT = regex.compile(
    r"(?<=^\p{Latin}\p{M}*)[\u0300-\u0304\u0308\u0327\u0309\u0323]|(?<=^[aeiou]\p{M}*)\u030c"
    r"|(?<=^\p{Greek}\p{M}*)\p{M}"
)
# Letters that look accented, but have a place of their own in an alphabet.
OWN_LETTERS = {
    "az": "çöü",
    "cs": "ě",
    "de": "äöü",
    "eo": "ĉĝĥĵŝ",
    "et": "äõöü",
    "fi": "äö",
    "hu": "áéíóöúü",
    "is": "áéíóöúý",
    "lt": "ū",
    "lv": "āēīūģķļņ",
    "pl": "ćńóśź",
    "ro": "âî",
    "sk": "äôĺŕ",
    "sq": "çë",
    "sv": "äö",
    "tr": "çöü",
    "vi": "âêô",
    "zh": "ü",
    **dict.fromkeys(("bs", "hr", "sr"), "ć"),
}


def compared(word: str, language: str) -> str:
    """One form for all the accepted spellings of a run of letters."""
    if language in DOTLESS_I:
        word = word.replace("I", "ı")
    if word.isascii() and language != "vi":
        return word.lower()
    word = word.replace("İ", "i").lower().translate(_letters(language))
    word = unicodedata.normalize("NFD", word)
    if CYRILLIC.search(word):
        word = word.translate(AS_CYRILLIC)
    for pattern, same, languages in VARIANTS:
        if not languages or language in languages:
            word = pattern.sub(same, word)
    return unicodedata.normalize("NFC", word)


def without_accents(key: str, language: str) -> str:
    return key if key.isascii() else "".join(_without_accent(letter, language) for letter in key)


def with_umlauts_spelt_out(key: str) -> str:
    return key.translate(_SPELT_OUT)


def as_in_capitals(key: str, language: str) -> str:
    """Remove what is lost when a word is set in capitals: accents, ß, ς and, but in Turkish, ı."""
    key = without_accents(key, language).replace("ß", "ss").replace("ς", "σ")
    return key if language in DOTLESS_I else key.replace("ı", "i")


@cache
def _letters(language: str) -> dict[int, str]:
    letters = EVERYWHERE | BY_LANGUAGE.get(language, {})
    return {ord(letter): same for letter, same in letters.items()}


def _without_accent(letter: str, language: str) -> str:
    if letter.isascii():
        return letter
    parts = unicodedata.normalize("NFD", letter)
    own = unicodedata.normalize("NFC", parts[:2])
    if own in "ñ" + OWN_LETTERS.get(language, ""):
        return own
    return unicodedata.normalize("NFC", ACCENT.sub("", parts))
