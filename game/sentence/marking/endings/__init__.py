"""Endings as textbooks write them: heureux/se, sportif(-ive), ami·e.

There is one rule. An ending is the last letters of one of the word's regular forms, however many
of them the writer chose to give. So "se", "use" and "euse" all find "heureuse", and "se" after
"me" finds nothing, and is a word.
"""

from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

import regex
from rapidfuzz.distance import Prefix

from game.sentence.marking.endings.changes import Language
from game.sentence.marking.endings.languages import LANGUAGES, LIKELIEST

HYPHENS = "-‐‑–ـ"  # Arabic draws an ending with a tatweel before it.
DOTS = "·‧⋅•"
MOST_FORMS = 33  # More than a line may have wordings.
MOST_ENDINGS = 8  # Of one word. Any more are taken letter for letter.
_PIECE = regex.compile(rf"\(([^()]+)\)|[{DOTS}]([^(){DOTS}]+)|([^(){DOTS}]+)")
_BETWEEN_ENDINGS = regex.compile(" ?[/,] ?")


class Forms(NamedTuple):
    words: tuple[str, ...]
    is_doubtful: bool = False  # The maker should be asked.


_UNKNOWN = Forms((), is_doubtful=True)


@lru_cache(maxsize=4096)
def form(word: str, ending: str, language: str) -> str:
    """Return the word with this ending, or "" if that is not one of its regular forms."""
    small, tail = word.lower(), ending.lstrip(HYPHENS).lower()
    found = {_form(small, tail, each) for each in _languages(language)} - {""}
    if len(found) != 1:
        return ""
    other = found.pop()
    kept = Prefix.similarity(small, other)
    if word.isupper() and ending.isupper():
        return other.upper()
    return word[:kept] + other[kept:] if kept or word.islower() else other.capitalize()


def is_word(text: str, language: str) -> bool:
    """Whether it is one of the words that an ending may be mistaken for."""
    return any(text.lower() in each.words for each in _languages(language))


def after_slash(word: str, part: str, language: str) -> Forms | None:
    """Return what the ending makes of the word, or None if the part is a word of its own.

    An ending that cannot be spelt out makes nothing, so that no one is taught a guess.
    """
    is_marked = part[0] in HYPHENS
    if not is_marked and _are_two_words(word, part, language):
        return None
    found = form(word, part, language)
    is_unsure = language in LANGUAGES and LANGUAGES[language].unsure.fullmatch(f"{word}/{part}")
    if is_word(part, language):
        repeated = _repeated(word, found, part) if len(part) > 1 else 0
        if not found or (repeated and is_word(word, language)):  # mein/eine
            return None
        if is_unsure or repeated < 0:
            return _UNKNOWN
    if found:
        return Forms((found,), is_doubtful=not language and found.lower() != part.lower())
    if is_marked:
        return _UNKNOWN if language in LANGUAGES else Forms((word + part[1:],), is_doubtful=True)
    is_stray = len(part) < len(word) and part.islower() and _is_some_ending(part, language)
    return _UNKNOWN if is_unsure or (is_stray and (language or len(part) > 3)) else None


@lru_cache(maxsize=1024)
def within(written: str, language: str) -> Forms:
    """Return the forms of a word with brackets or dots in it, such as allé(e)(s) or ami·e·s."""
    words, is_doubtful, has_changed = [""], False, False
    pieces = _PIECE.findall(written)
    if len(pieces) > 2 and pieces[-1][1] == "s":  # In "ami·e·s", both forms are plural.
        pieces[-1] = "", "", "s"
    dotted = next((ending for _bracketed, ending, _letters in pieces if ending), "")
    if dotted and not (language in ("fr", "") and _is_some_ending(dotted.lower(), "fr")):
        return Forms((written,))
    is_crowded = len(pieces) - 1 + len(_BETWEEN_ENDINGS.findall(written)) > MOST_ENDINGS
    for place, (bracketed, dotted, letters) in enumerate(pieces):
        following = pieces[place + 1][2] if place + 1 < len(pieces) else ""
        if has_changed and letters == "s":
            words = [_plural(word, language) for word in words]
        elif letters:
            words = [word + letters for word in words]
        elif not place or following not in ("", "s") or is_crowded:  # (re)faire, colo(u)r
            words += [word + each for each in _endings(bracketed or dotted) for word in words]
        else:
            added = []
            for ending in _BETWEEN_ENDINGS.split(bracketed or dotted):
                regular = [found for word in words if (found := form(word, ending, language))]
                guesses = [] if regular else [_guess(word, ending, language) for word in words]
                added += regular or list(filter(None, guesses))
                has_changed = has_changed or bool(regular)
                is_known = language in LANGUAGES or ending[0] in HYPHENS
                is_doubtful = is_doubtful or (is_known and not regular and not following)
            words += added
        del words[MOST_FORMS:]
    return Forms(tuple(words), is_doubtful)


def _languages(language: str) -> list[Language]:
    return [
        LANGUAGES[code] for code in ([language] if language else LIKELIEST) if code in LANGUAGES
    ]


def _form(word: str, ending: str, language: Language) -> str:
    def misfit(other: str) -> int:
        """The best form differs from the word by just the ending. The worst differs before it."""
        repeated = _repeated(word, other, ending)
        return repeated if repeated >= 0 else len(other)

    forms = language.forms(word) if ending[-1:] in language.endings else []
    fitting = (each for each in forms if each.endswith(ending) and each != word)
    return min(fitting, key=misfit, default="")


def _repeated(word: str, other: str, ending: str) -> int:
    """Count the word's letters that the ending repeats. Below 0, it leaves out some that change."""
    bare = [regex.sub(r"\p{M}", "", normalize("NFD", each.lower())) for each in (word, other)]
    return Prefix.similarity(*bare) + len(ending) - len(other)


def _are_two_words(word: str, part: str, language: str) -> bool:
    has_capital = part[0].isupper() and not word.isupper() and part not in ("In", "Innen")
    if has_capital or len(word) == 1:
        return True
    if any(each.two_words.fullmatch(f"{word}/{part}") for each in _languages(language)):
        return True
    is_small = any(word.lower() in each.small_words for each in _languages(language))
    return is_small and is_word(part, language)


def _is_some_ending(part: str, language: str) -> bool:
    return any(part in each.endings for each in _languages(language))


def _guess(word: str, ending: str, language: str) -> str:
    """Brackets that hold no regular ending hold more of the word, or else another word."""
    letters = ending.lstrip(HYPHENS)
    if letters[0] == word[0] and len(letters) >= len(word) > 2:  # roi(reine)
        return letters
    is_ending = letters != ending or (len(letters) > 2 and _is_some_ending(letters, language))
    return "" if is_ending and language in LANGUAGES else word + letters


def _endings(inside: str) -> list[str]:
    return [each.lstrip(HYPHENS) for each in _BETWEEN_ENDINGS.split(inside)]


def _plural(word: str, language: str) -> str:
    """The s of "heureux(se)s" and "nouveau·elle·s" is not for both forms."""
    if language not in ("fr", ""):
        return word + "s"
    return next(iter(LANGUAGES["fr"].plurals_of(word)), word)
