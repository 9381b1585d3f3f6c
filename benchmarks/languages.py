"""How the comparison fares on real sentences: the translations that Django ships, read in place.

Each is typed on a plain keyboard, as imagined here, and then typed with one word left out.
"""

import gettext
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import django
import regex

from game.sentence.align import Kind
from game.sentence.marking.forgiving.judging import pair_up
from game.sentence.routes import Route

UNSPACED = ("ja", "km", "my", "th", "zh")
NOT_PROSE = regex.compile(r"[%{}<>_\n]")
KEYBOARD = [
    ("[‘’ʼʻ´׳]", "'"),
    ("[“”„«»‹›「」״]", '"'),
    ("[‐‑–—־]", "-"),
    ("…", "..."),
    ("[，،、]", ", "),
    ("[。।۔։]", ". "),
    ("：", ": "),
    ("\\s+(?=[?!:;])|[¿¡\u00ad\u200b\u200e\u200f\u064b-\u0652\u05b0-\u05bc]", ""),
    (r"^\p{P}+|[\s\p{P}]*[\p{STerm},:]\s*$", ""),
    (r"\s+", " "),
]


def sentences() -> Iterator[tuple[str, str]]:
    for path in sorted(Path(django.__file__).parent.rglob("*.mo")):
        language = path.parents[1].name.partition("_")[0]
        with path.open("rb") as file:
            catalogue = gettext.GNUTranslations(file)._catalog  # type: ignore[attr-defined]
        for original, text in catalogue.items():
            is_sentence = isinstance(original, str) and original.count(" ") > 2
            if is_sentence and text != original and len(text) <= 300 and not NOT_PROSE.search(text):
                yield language, " ".join(text.split())


def as_typed(text: str, language: str) -> str:
    text = regex.sub(r"\d", lambda digit: str(unicodedata.digit(digit[0])), text)
    for pattern, keys in KEYBOARD:
        text = regex.sub(pattern, keys, text)
    if language in ("tr", "az"):
        text = text.replace("I", "ı").replace("İ", "i")
    return text.lower()


def finds_dropped_word(route: Route, random: Random) -> bool | None:
    is_unspaced = route.language in UNSPACED
    units = regex.findall(r"\X" if is_unspaced else r"\S+\s*", route.sentences[0])
    is_word = regex.compile(r"(?!\p{Latin})\p{L}" if is_unspaced else r"\p{L}").search
    places = [place for place, unit in enumerate(units) if is_word(unit)]
    if len(places) < 2:
        return None
    dropped = units.pop(random.choice(places))
    attempt = as_typed("".join(units), route.language)
    kinds = route.judge(0, attempt)
    pairs = zip(kinds, pair_up(kinds, route.words(0), route.typed(0, attempt)), strict=True)
    faults = [(kind, word and word.key) for kind, (word, _) in pairs if kind is not Kind.MATCH]
    return faults == [(Kind.MISSING, route.split(dropped)[0].key)]


def main() -> None:
    random, counts, languages = Random(1), Counter[str](), set()
    for language, text in sorted(set(sentences())):
        route = Route("own", (text,), language=language)
        languages.add(language)
        counts["sentences"] += 1
        counts["matched"] += not route.judge(0, as_typed(text, language))
        if (is_found := finds_dropped_word(route, random)) is not None:
            counts.update(dropped=1, found=is_found)
    print(f"{counts['sentences']:,} sentences in {len(languages)} languages")
    print(f"Match as typed: {counts['matched'] / counts['sentences']:.2%}")
    print(f"A dropped word is the one fault: {counts['found'] / counts['dropped']:.2%}")


if __name__ == "__main__":
    main()
