"""Two short cuts in answering a text: initials, and a near miss in a long word."""

import unicodedata

import regex
from rapidfuzz.distance import OSA

from game.sentence.align import Kind, align
from game.sentence.marking.forgiving import arabic
from game.sentence.marking.forgiving.characters import without_outer_marks
from game.sentence.marking.wordings.closest import IS_UNSPACED
from game.sentence.normalize import Word
from game.sentence.routes import Route

LONG_WORD = 6
LETTER = regex.compile(r"(?=[\p{L}\p{N}])\X")
ON_A_KEYBOARD = str.maketrans({"ٱ": "ا", "ـ": None})
PART = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*")


def from_initials(route: Route, line: int, answer: str) -> str | None:
    """Spell initials out as far as they are right. Return None if the answer is no initials."""
    typed = letters(answer)
    words = route.words(line)
    if not typed or len(words) == 1 or any(word.is_unspaced for word in words):
        return None
    if typed == letters(route.shown(line)):  # The usual case, which needs no patterns.
        return None
    for wording in route.wordings(line):
        patterns = (_pattern(word, route.language) for word in route.with_only(wording).words(0))
        if regex.fullmatch("".join(patterns), typed):
            # In "I, I" the initials are the words themselves.
            return None if letters(wording) == typed else wording
    wanted = [letters(word.written)[:1] for word in words]
    parts = [letters(part) for part in PART.findall(answer)]
    are_apart = len(parts) > 1 and all(_is_one_initial(part, route.language) for part in parts)
    is_like = len(parts) == 1 and 2 * OSA.distance(typed, "".join(wanted)) < len(words)
    if not (are_apart or is_like):
        return None
    given = parts if are_apart else list(typed)
    matches = [
        [place for place, each in enumerate(given) if pattern.fullmatch(each)]
        for pattern in (regex.compile(_pattern(word, route.language)) for word in words)
    ]
    remaining, spelt_out = iter(words), []
    for edit in align(wanted, given, matches=matches):
        word = None if edit.kind is Kind.INSERT else next(remaining)
        if word and edit.kind is Kind.MATCH:
            spelt_out.append(word.written.strip())
        elif edit.typed:
            spelt_out.append(edit.typed)
    return " ".join(spelt_out)


def near_misses(route: Route, line: int, answer: str) -> list[tuple[Word, Word]]:
    """Return the words that are one edit or swap out, if the answer has no other fault."""
    words, typed = route.words(line), route.typed(line, answer)
    if len(words) != len(typed):
        return []
    matches = route.matches(line, typed)
    wrong = [place for place, places in enumerate(matches) if place not in places]
    if not all(_is_near_miss(words[place], typed[place]) for place in wrong):
        return []
    forgiven = [[place] for place in range(len(words))]
    return [] if route.line_up(line, typed, forgiven) else [(words[at], typed[at]) for at in wrong]


def initials_of(line: str) -> str:
    """Return nothing for a line that cannot be given by its initials."""
    initials = "".join(letters(word[:4])[:1] for word in line.split())
    return initials if len(initials) > 1 and not IS_UNSPACED.search(line) else ""


def _is_near_miss(word: Word, typed: Word) -> bool:
    is_long = len(regex.findall(r"\X", without_outer_marks(word.written))) >= LONG_WORD
    return is_long and not word.key[0].isdecimal() and OSA.distance(word.key, typed.key) <= 1


def letters(text: str) -> str:
    """Reduce each letter to its base, for an accent is slow to type on a phone."""
    found = LETTER.findall(text.translate(ON_A_KEYBOARD))
    return "".join(unicodedata.normalize("NFKD", each.lower())[0] for each in found)


def _is_one_initial(given: str, language: str) -> bool:
    # An article is known only by the letters after it, so the last one is given twice.
    return len(given) == len(arabic.article(given + given[-1:], language)) + 1


def _pattern(word: Word, language: str) -> str:
    """In "self-same" or "l’amour", the later parts' initials may be given too.

    An Arabic word with the article may be given as its cue shows it, or without the article.
    """
    if article := letters(arabic.article(word.written, language)):
        after = regex.escape(letters(word.written)[len(article)])
        return (
            f"(?:(?:{article}|{article.removesuffix('ل').removesuffix('ا')})?{after}|{article[0]})"
        )
    firsts = [letters(part)[:1] for part in PART.findall(word.written)]
    initials = [regex.escape(each) for each in firsts if each]
    return "".join(initials[:1] + [f"{each}?" for each in initials[1:]])
