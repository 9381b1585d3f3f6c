"""Arabic's dagger alef, which keyboards lack, and its article, which hides a word's initial."""

from itertools import islice, product

import regex

from game.sentence.marking.forgiving.characters import plain, without_outer_marks
from game.sentence.marking.forgiving.spelling import compared

DAGGER_ALEF = "\u0670"
MOST_SPELLINGS = 16
# A waw or an alef maksura with no vowel of its own only carries it: صلوٰة is صلاة. At the end of a
# word, as in علىٰ, the alef maksura is the ordinary spelling.
DAGGER = regex.compile(rf"([وىی]?{DAGGER_ALEF})(?<![ىی]\p{{M}}+(?!\p{{M}}*\p{{L}}))")
# The article may follow "and", and then "with" or "like". After "for", it loses its alef.
ARTICLE = regex.compile(
    r"(?!والد(?:ة|ت?(?:[يهك]|ها|نا|هم|كم|ان))$)"  # "Parent" only looks as if it had one.
    r"[وف]?(?:[بك]?[اٱ]ل|لل)(?=\p{L}{2})"
)
NOT_A_LETTER = regex.compile(r"[\P{L}ـ]")


def with_full_alefs(written: str, language: str) -> set[str]:
    """Return the keys of a word in which any of its dagger alefs is written as a full one."""
    if DAGGER_ALEF not in written:
        return set()
    parts = DAGGER.split(without_outer_marks(written))
    choices = [("ا", part) if place % 2 else (part,) for place, part in enumerate(parts)]
    spellings = map("".join, islice(product(*choices), MOST_SPELLINGS))
    return {compared(plain(each).text, language) for each in spellings}


def article(written: str, language: str) -> str:
    """Return the letters of a word's article, with any prefix before it, or "" if it has none."""
    found = language in ("ar", "") and ARTICLE.match(NOT_A_LETTER.sub("", written))
    return found[0] if found else ""
