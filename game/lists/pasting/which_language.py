"""A rough guess at a text's language: enough to tell a sentence from its translation."""

from collections import Counter
from collections.abc import Iterable

import regex

UNKNOWN = ""
SCRIPTS = {
    name: regex.compile(rf"\p{{{name}}}")
    for name in ("hangul", "cyrillic", "greek", "arabic", "hebrew", "devanagari", "thai")
} | {"han": regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")}
# Common words of each language that its neighbours lack.
COMMON_WORDS = {
    "en": "the I you she we they it is are my your of to and not with this that have has what",
    "es": "el los las yo ella está estoy soy muy y hay tengo tiene hace gusta qué con para por del",
    "fr": "je j nous vous elle ils est suis et pas une des du au avec très ne ce c qui dans",
    "de": "ich wir sie ist bin und nicht ein eine der das habe hat mit sehr ihr mein zu auf",
    "it": "io sono è non ho che gli della molto mi piace di",
    "pt": "eu você não uma é com muito tenho estou em os",
}
LANGUAGE_OF = {word: name for name, words in COMMON_WORDS.items() for word in words.split()}
WORD = regex.compile(r"\p{L}+")


def of(text: str) -> str:
    """Return a script, or for Latin letters a guess at the language."""
    for script, letters in SCRIPTS.items():
        if letters.search(text):
            return script
    words = (word if word == "I" else word.lower() for word in WORD.findall(text))
    found = Counter(LANGUAGE_OF[word] for word in words if word in LANGUAGE_OF)
    return found.most_common(1)[0][0] if found else UNKNOWN


def of_most(texts: Iterable[str]) -> str:
    found = Counter(filter(None, map(of, texts)))
    return found.most_common(1)[0][0] if found else UNKNOWN
