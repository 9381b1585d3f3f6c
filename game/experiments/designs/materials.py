"""Turns sentences into items: in lower case, without punctuation, and scrambled."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise

import regex

from game.experiments.designs.base import shuffled
from game.sentence.marking.forgiving.characters import without_outer_marks
from game.sentence.marking.forgiving.spelling import without_accents
from game.sentence.routes import Route
from game.shell.refusal import Refused
from game.shell.words import gettext as _

WORDS = range(4, 31)  # In one sentence.
MOST_SHUFFLES = 200
TURKISH_I = str.maketrans("Iİ", "ıi")
LETTER = regex.compile(r"\p{Latin}\p{M}*|\p{L}")
MARK = regex.compile(r"\p{Mn}")
# What is typed for the letters that Unicode does not take apart, on a keyboard without them.
PLAIN = str.maketrans(
    dict(zip("øłđðħıŧ", "olddhit", strict=True)) | {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th"}
)


def items_of(route: Route) -> list[tuple[str, str]]:
    """Return each sentence whole and scrambled, or raise Refused."""
    items, seen = [], dict[tuple[str, ...], int]()
    for line in range(len(route.sentences)):
        words, number = _bare_words(route, line), {"number": line + 1}
        if len(words) not in WORDS:
            message = _("Sentence %(number)d needs 4 to 30 words, but has %(count)d.")
            raise Refused(message % (number | {"count": len(words)}))
        if (first := seen.setdefault(tuple(sorted(words)), line)) != line:
            message = _("Sentence %(number)d has the same words as sentence %(first)d.")
            raise Refused(message % (number | {"first": first + 1}))
        if not (mixed := _scrambled(words)):
            message = _("Sentence %(number)d repeats its words too much to be scrambled.")
            raise Refused(message % number)
        space = "" if all(word.is_unspaced for word in route.words(line)) else " "
        items.append((space.join(words), space.join(mixed)))
    return items


def letters_that_count(route: Route, lines: Sequence[int]) -> list[str]:
    """The letters, such as ñ, whose plain form costs the word. The marking itself is asked."""
    words = {word for line in lines for word in route.written_words(line)}
    examples = {letter: word for word in sorted(words) for letter in LETTER.findall(word)}
    found = set()
    for letter, word in examples.items():
        plain = MARK.sub("", unicodedata.normalize("NFD", letter)).translate(PLAIN)
        if unicodedata.normalize("NFC", plain) == letter:
            continue
        alone = route.with_only(word)
        if not all(alone.matches(0, alone.typed(0, word.replace(letter, plain)))):
            own = without_accents(letter, route.language)  # In Vietnamese ấ, only â counts.
            found.add(letter if own == plain else own)
    return sorted(found)


def _bare_words(route: Route, line: int) -> list[str]:
    lower = TURKISH_I if route.language in ("tr", "az") else {}
    words = map(without_outer_marks, route.written_words(line))
    return [word.translate(lower).lower() for word in words if word]


def _scrambled(words: Sequence[str]) -> list[str] | None:
    """No word is followed by one that follows it in the sentence."""
    neighbours = set(pairwise(words))
    tries = (shuffled(words, (turn, *words)) for turn in range(MOST_SHUFFLES))
    return next((each for each in tries if neighbours.isdisjoint(pairwise(each))), None)
