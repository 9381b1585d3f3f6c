"""Routes: the sentences of a round, in order, and how they are compared."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, Literal

import regex

from game.sentence import untyped
from game.sentence.align import Kind, equal_places
from game.sentence.marking import wordings
from game.sentence.marking.forgiving import close, judging, splitting
from game.sentence.marking.forgiving.spelling import without_accents
from game.sentence.marking.masks import mask_of
from game.sentence.normalize import Word
from game.sentence.normalize import split as classic_split

# The wheel carries the fixtures inside the app; a checkout keeps them beside it.
_APP = Path(__file__).resolve().parent.parent
FIXTURES = (_APP if (_APP / "fixtures").is_dir() else _APP.parent) / "fixtures"

# A Daily takes one sentence of each of these lengths, in words. Each band holds a different number
# of sentences, so the same eight do not come round together for years.
BANDS = [(8,), (9,), (10,), (11,), (12, 13), (14, 15), (16, 17), (18,)]
RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
LETTERS = {
    "ltr": regex.compile(r"\p{Bidi_Class=L}"),
    "rtl": regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]"),
}
BY_LINE = ("sentences", "hints", "answers", "gaps")  # The fields with an item for each line.
_Kind = Literal["classic", "daily", "own"]


@dataclass(frozen=True)
class Anchored:
    """A sentence, with the WordNet sense and template whose pattern it follows."""

    text: str
    sense_key: str
    template: int

    @property
    def verb(self) -> str:
        return self.sense_key.partition("%")[0]


@dataclass(frozen=True)
class Route:
    kind: _Kind
    sentences: tuple[str, ...]
    name: str = ""  # A daily route's date, or a digest of a list's link.
    language: str = "en"
    ignore_punctuation: bool = False
    ignore_accents: bool = False
    title: str = ""
    hints: tuple[str, ...] = ()  # One for each sentence, or none at all.
    has_alternatives: bool = False  # Brackets and slashes stand for other wordings.
    answers: tuple[tuple[str, ...], ...] = ()  # Further right ones for each sentence, or none.
    spells_out_umlauts: bool = False  # German ue is forgiven for ü, along with accents.
    types_notes: bool = False  # Notes and bars are only text. Set it by `with_notes_typed`.
    gaps: tuple[int, ...] = ()  # The author's choice for each sentence, as a mask or 0; or none.
    rivals: tuple[str, ...] = ()  # Set by `with_close_spellings`, and never stored.

    @property
    def is_list(self) -> bool:
        return self.kind == "own"  # As it is stored.

    @property
    def forgives(self) -> bool:
        """Whether any mistakes are shown but not counted."""
        return self.ignore_accents or bool(self.rivals)

    def with_close_spellings(self) -> "Route":
        """Count them as right. The classic sentences forgive nothing, for anyone."""
        return replace(self, rivals=_every_key(self)) if self.is_list else self

    def chosen_gaps(self, index: int) -> int:
        return self.gaps[index] if self.gaps else 0

    def further_answers(self, index: int) -> tuple[str, ...]:
        return self.answers[index] if self.answers else ()

    def as_written(self, index: int) -> tuple[str, ...]:
        return self.sentences[index], *self.further_answers(index)

    def without_notes(self, index: int) -> tuple[str, ...]:
        written = self.as_written(index)
        return written if self.types_notes else tuple(map(untyped.to_type, written))

    def wordings(self, index: int) -> tuple[str, ...]:
        """Every right wording of a sentence. The methods below go by the first."""
        if not self.is_list:
            return self.as_written(index)
        return _wordings(self.without_notes(index), self.language, self.has_alternatives)

    def notes(self, index: int) -> str:
        return "" if self.types_notes else " ".join(untyped.notes(self.sentences[index]))

    def with_notes_typed(self) -> "Route":
        """The flag is set only where it matters, so that lists which play alike are equal."""
        written = chain(self.sentences, *self.answers)
        return replace(self, types_notes=any(untyped.to_type(each) != each for each in written))

    def has_other_wordings(self, index: int) -> bool:
        return self.wordings(index) != (self.sentences[index],)

    def shown(self, index: int) -> str:
        return self.wordings(index)[0]

    def with_only(self, text: str) -> "Route":
        """Return a route of one sentence, which is taken as it is written."""
        alone: dict[str, Any] = {"sentences": (text,), "hints": (), "answers": (), "gaps": ()}
        return replace(self, has_alternatives=False, types_notes=True, **alone)

    def words(self, index: int) -> tuple[Word, ...]:
        return _authors_words(self.shown(index), self.kind, self.language, self.ignore_punctuation)

    def split(self, text: str, line: str = "") -> tuple[Word, ...]:
        """Split any text into words. For an answer, pass the `line` that it is aiming at."""
        if not self.is_list:
            return classic_split(text)
        return splitting.split(text, self.language, self.ignore_punctuation, line)

    def typed(self, index: int, answer: str) -> tuple[Word, ...]:
        return self.split(answer, self.shown(index))

    def matches(self, index: int, typed: tuple[Word, ...]) -> list[list[int]]:
        """For each word of a sentence, return the places of the typed words that match it."""
        if not self.is_list:
            return equal_places(self.target(index), [word.key for word in typed])
        rules = self.language, self.ignore_accents, self.spells_out_umlauts
        found = judging.matches(self.words(index), typed, *rules)
        if not self.rivals:
            return found
        near = close.matches(self.words(index), typed, self.rivals, self.language)
        return [sorted(more.union(places)) for places, more in zip(found, near, strict=True)]

    def judge(self, index: int, answer: str) -> tuple[Kind, ...]:
        """Return the kind of each aligned pair of words, or nothing if the answer is right."""
        typed = self.typed(index, answer)
        return self.line_up(index, typed, self.matches(index, typed))

    def line_up(
        self, index: int, typed: tuple[Word, ...], matches: list[list[int]]
    ) -> tuple[Kind, ...]:
        checks_ends = self.is_list and not self.ignore_punctuation
        kinds = judging.judge(self.words(index), typed, matches, checks_ends)
        return kinds if any(kind is not Kind.MATCH for kind in kinds) else ()

    def is_forgiven(self, author: Word, typed: Word) -> bool:
        """Given two words that match, say whether that is only because a mistake is not counted."""
        if not self.forgives or author.key == typed.key:
            return False
        loses_accents = author.is_in_capitals and without_accents(typed.key, "") == author.key
        return not loses_accents and not judging.are_spelt_alike(author, typed, self.language)

    def accent_mask(self, index: int, answer: str) -> int:
        """Return a mask of the sentence's words whose mistakes were forgiven in this answer."""
        if not self.forgives:
            return 0
        words, typed = self.words(index), self.typed(index, answer)
        forgiven = []
        for place, matches in enumerate(self.matches(index, typed)):
            # A word may come twice, so it is paired with the nearest typed word that matches it.
            nearest = min(matches, key=lambda match: abs(match - place), default=None)
            if nearest is not None and self.is_forgiven(words[place], typed[nearest]):
                forgiven.append(place)
        return mask_of(forgiven)

    def normalize(self, text: str) -> str:
        return " ".join(word.key + word.gap for word in self.split(text))

    def target(self, index: int) -> list[str]:
        return [word.key + word.gap for word in self.words(index)]

    def written_words(self, index: int) -> list[str]:
        return [word.written.strip() for word in self.words(index)]

    def hint(self, index: int) -> str:
        return self.hints[index] if self.hints else ""

    def direction(self, index: int) -> str:
        """Return "ltr" or "rtl": the named language's direction, or else that of most letters."""
        if self.language:
            return "rtl" if self.language in RIGHT_TO_LEFT else "ltr"
        return direction_of(self.sentences[index])


def as_json(route: Route) -> dict[str, Any]:
    return {name: value for name, value in vars(route).items() if name != "rivals"}


def from_json(fields: Mapping[str, Any]) -> Route:
    """JSON has lists where a route has tuples, and may have a field that a route no longer has."""
    route = Route(**{name: fields[name] for name in fields.keys() & Route.__match_args__})
    sentences, hints = tuple(route.sentences), tuple(route.hints)
    answers = tuple(map(tuple, route.answers))
    route = replace(
        route, sentences=sentences, hints=hints, answers=answers, gaps=tuple(route.gaps)
    )
    # Results from before there were notes point at the words that were played then.
    return route if "types_notes" in fields else route.with_notes_typed()


def direction_of(text: str) -> str:
    return max(LETTERS, key=lambda direction: len(LETTERS[direction].findall(text)))


@lru_cache(maxsize=2048)
def _wordings(written: tuple[str, ...], language: str, has_alternatives: bool) -> tuple[str, ...]:
    if not has_alternatives:
        bare = (each for each in map(untyped.without_footnotes, written) if each not in written)
        return (*written, *bare)[: wordings.MAX_WORDINGS]
    found = wordings.spell_out(written, language)
    if len(found) > wordings.MAX_WORDINGS:
        return tuple(found)  # With any repeats, so that the line is seen to have too many.
    # With "(Hola)", nothing at all would be right.
    return tuple(dict.fromkeys(each for each in found if any(map(str.isalnum, each)))) or written


@lru_cache(maxsize=2048)  # Forty of the longest lists.
def _authors_words(
    sentence: str, kind: _Kind, language: str, ignore_punctuation: bool
) -> tuple[Word, ...]:
    """It is cached by sentence, so that lists which share sentences share their words too."""
    return Route(kind, (), "", language, ignore_punctuation).split(sentence)


@lru_cache(maxsize=64)
def _every_key(route: Route) -> tuple[str, ...]:
    wordings = (each for line in range(len(route.sentences)) for each in route.wordings(line))
    written = {word for wording in wordings for word in wording.split()}
    return tuple(sorted({word.key for each in written for word in route.split(each)}))


@cache
def fixture(name: str) -> tuple[Anchored, ...]:
    content = json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))
    return tuple(Anchored(**sentence) for sentence in content["sentences"])


@cache
def classic() -> Route:
    return Route("classic", tuple(sentence.text for sentence in fixture("classic")))


def daily(day: date) -> Route:
    sentences = tuple(band[day.toordinal() % len(band)] for band in _bands())
    return Route("daily", sentences, day.isoformat())


@cache
def _bands() -> list[list[str]]:
    bank = [sentence.text for sentence in fixture("daily")]
    return [[text for text in bank if len(text.split()) in lengths] for lengths in BANDS]
