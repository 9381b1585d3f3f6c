"""How the rule for endings fares on real words, from Debian's dictionaries, read in place.

It needs hunspell-fr-classical, hunspell-es, hunspell-pt-pt, wfrench, wspanish, wportuguese,
witalian and wngerman.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

import regex
from rapidfuzz.distance import Prefix

from game.sentence.marking.wordings import is_doubtful, spell_out

Pairs = dict[str, set[str]]  # A masculine word, and its feminines.
LISTS = {"fr": "french", "es": "spanish", "pt": "portuguese", "it": "italian", "de": "ngerman"}
# Each dictionary's name, the length of its flags, and its rules for the feminine singular.
HUNSPELL = {
    "fr": ("fr", 2, r"SFX [FW]. .* is:fem is:sg"),
    "es": ("es_ES", 1, r"SFX G \S+ \S*a "),
    "pt": ("pt_PT", 1, r"SFX f .*G=f$"),
}
NOTATIONS = ("{}/{}", "{}/-{}", "{}({})", "{}(-{})")
CHOICES = 20_000
SHORT = 4  # Letters.


def word_list(language: str) -> set[str]:
    words = Path("/usr/share/dict", LISTS[language]).read_text(encoding="utf-8").split()
    return set(filter(str.isalpha, words))


def from_hunspell(language: str) -> Iterator[tuple[str, str]]:
    name, size, is_feminine = HUNSPELL[language]
    affixes, entries = (
        Path("/usr/share/hunspell", f"{name}.{kind}").read_text(encoding="utf-8").splitlines()
        for kind in ("aff", "dic")
    )
    rules = defaultdict(list)
    for line in affixes:
        if regex.match(is_feminine, line):
            _sfx, flag, old, new, condition, *_rest = line.split()
            rules[flag].append((old.strip("0"), new.partition("/")[0].strip("0"), condition))
    for entry in filter(str.strip, entries):
        word, _slash, flags = entry.split()[0].partition("/")
        for flag in regex.findall("." * size, flags) if word.isalpha() and word.islower() else ():
            for old, new, condition in rules[flag]:
                if word.endswith(old) and regex.search(f"{condition}$", word):
                    yield word, word.removesuffix(old) + new


def from_word_list(language: str, words: set[str]) -> Iterator[tuple[str, str]]:
    """These lists mark no genders, so words are paired by their spelling."""
    for word in words:
        if language == "de" and word[0].isupper() and word.endswith("in") and f"{word}nen" in words:
            stems = word[:-2], word[:-2].translate(str.maketrans("äöüÄ", "aouA"))
            known = (stem + end for stem in stems for end in ("", "e") if stem + end in words)
            if masculine := next(known, ""):
                yield masculine, word
        for old, new in (("a", "o"), ("trice", "tore"), ("essa", "e")) if language == "it" else ():
            if word.endswith(old) and (masculine := word.removesuffix(old) + new) in words:
                yield masculine, word


def outcomes(language: str, pairs: Pairs) -> Iterator[tuple[str, str]]:
    """Write each feminine from its first new letter, and from one and two letters before that."""
    for word, feminines in pairs.items():
        for feminine in feminines - {word}:
            kept = Prefix.similarity(word, feminine)
            for start in range(max(1, kept - 2), min(kept + 1, len(feminine))):
                for notation in NOTATIONS:
                    line = notation.format(word, feminine[start:])
                    first, *others = spell_out([line], language)
                    if first == word and len(others) == 1 and others[0] in feminines:
                        yield "right", line
                    else:
                        yield "asked" if is_doubtful(line, language) else "wrong", line


def choices(language: str, words: set[str]) -> Iterator[tuple[str, str]]:
    """Put a slash between a word and a short one. Those are the likeliest to pass for endings."""
    random, every = Random(1), sorted(word for word in words if word.islower() and len(word) > 1)
    short = [word for word in every if len(word) <= SHORT]
    for _ in range(CHOICES):
        pair = [random.choice(random.choice([every, short])), random.choice(short)]
        line = "/".join(pair)
        if spell_out([line], language) == pair:
            yield "right", line
        else:
            yield "asked" if is_doubtful(line, language) else "wrong", line


def report(name: str, found: list[tuple[str, str]]) -> None:
    counts = Counter(outcome for outcome, _line in found)
    shares = (f"{counts[each] / len(found):.2%} {each}" for each in ("right", "asked", "wrong"))
    print(f"  {len(found):,} {name}: {', '.join(shares)}")
    for outcome in ("asked", "wrong") if "-v" in sys.argv else ():
        lines = sorted(line for each, line in found if each == outcome and "-" not in line)
        print(f"    {outcome}:", *Random(1).sample(lines, min(60, len(lines))))


def main() -> None:
    for language in LISTS:
        words, pairs = word_list(language), defaultdict(set)
        found = from_hunspell(language) if language in HUNSPELL else from_word_list(language, words)
        for masculine, feminine in found:
            pairs[masculine].add(feminine)
        print(f"{language}: {len(pairs):,} words")
        report("endings", list(outcomes(language, pairs)))
        report("choices of words", list(choices(language, words)))


if __name__ == "__main__":
    main()
