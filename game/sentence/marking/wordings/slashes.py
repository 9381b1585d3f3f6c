"""What follows a slash: an ending, another word, or the rest of a unit."""

import regex

from game.sentence.marking import endings
from game.sentence.marking.endings import Forms

UNITS = frozenset(
    """
    km m cm mm mi ft g kg mg t l ml dl mol s sec min h hr std kb mb gb kbit mbit w kw kwh n j kj cal
    kcal км м кг г л с ч мин
    """.split()  # noqa: SIM905
)
SLASH = regex.compile(r" ?/ ?(?![^()]*\))")
ENGLISH_WORDS = ("a", "as", "in")


def words(slashed: str, before: str, after: str, language: str) -> Forms:
    """Return the words that "cansado/a" or "he/she" stands for, or none for a unit."""
    first, *rest = SLASH.split(slashed)
    is_unit = first.lower() in UNITS and (first.lower(), language) != ("mi", "es")
    is_measure = is_unit or before.rstrip()[-1:].isdecimal()
    if is_measure and rest[-1].lower() in UNITS:
        return Forms(())
    if slashed.lower() == "s/he":
        return Forms(("she", "he"))
    found, is_doubtful = [first], False
    for part in rest:
        ending, bracket, more = part.partition("(")  # heureux/se(s)
        made = endings.after_slash(endings.within(first, language).words[0], ending, language)
        if made is None:
            found.append(first := part)
            continue
        if part == "s" and found[-1] != first and found[-1].endswith(("a", "e")):  # allé/e/s
            made = made._replace(words=(*made.words, found[-1] + part))
        # With no language named, "water/a drink" looks like "profesor/a de inglés".
        if language or part not in ENGLISH_WORDS or not regex.match(r" \w", after):
            found += [word + bracket + more for word in made.words]
        is_doubtful = is_doubtful or made.is_doubtful
    return Forms(tuple(found), is_doubtful)
