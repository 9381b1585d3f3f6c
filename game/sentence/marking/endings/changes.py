"""Makes a word's regular forms from its language's table of changes."""

from collections.abc import Mapping
from functools import cached_property

import regex

NEVER = "(?!)"
Changes = Mapping[str, str]  # A pattern for a word's end, and each thing that may take its place.


class Language:
    """Of each set of changes, a word takes only the first that fits it."""

    def __init__(
        self,
        genders: Changes,
        plurals: Changes | None = None,
        small_words: str = "",
        other_words: str = "",
        plural_mark: str = NEVER,
        two_words: str = NEVER,
        unsure: str = NEVER,
    ) -> None:
        self.genders, self.plurals = genders, plurals or {}
        # The commonest words, which may pass for endings. The small ones take no ending that is
        # a word too, so "on/ne" is a choice. The others may: "quel/le".
        self.small_words = frozenset(small_words.split())
        self.words = self.small_words | frozenset(other_words.split())
        self.plural_mark = regex.compile(f"(?:{plural_mark})$")
        # Patterns for a "word/part" in which the part is a word, and in which it may be an ending
        # that the changes do not settle.
        self.two_words, self.unsure = regex.compile(two_words), regex.compile(unsure)

    def forms(self, word: str) -> list[str]:
        """Return the regular forms of a word in small letters. Some of them may not exist."""
        genders = _changed(word, self._patterns[0])
        singular = self.plural_mark.sub("", word)
        of_singular = _changed(singular, self._patterns[0]) if singular != word else []
        every = [*of_singular, word, *genders]
        return genders + [plural for each in every for plural in self.plurals_of(each)]

    def plurals_of(self, word: str) -> list[str]:
        return _changed(word, self._patterns[1])

    @cached_property
    def endings(self) -> frozenset[str]:
        """Every way to write the end of what the changes add, in the singular or the plural."""
        added = " ".join([*self.genders.values(), *self.plurals.values()]).split()
        added += [plural for each in added for plural in self.plurals_of(each)]
        return frozenset(each[-size:] for each in added for size in range(1, len(each) + 1))

    @cached_property
    def _patterns(self) -> list[list[tuple["regex.Pattern[str]", list[str]]]]:
        return [
            [(regex.compile(f"(?r)(?:{old})$"), new.split()) for old, new in changes.items()]
            for changes in (self.genders, self.plurals)
        ]


def _changed(word: str, patterns: list[tuple["regex.Pattern[str]", list[str]]]) -> list[str]:
    for old, new in patterns:
        if end := old.match(word):
            return [word[: end.start()] + each for each in new]
    return []
