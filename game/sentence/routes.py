"""Routes: the sentences of a round, in order, and how they are compared."""

import json
import re
import unicodedata
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal

from game.sentence.forgiving import forgive
from game.sentence.normalize import normalize, words

# The wheel carries the fixtures inside the app; a checkout keeps them beside it.
_APP = Path(__file__).resolve().parent.parent
FIXTURES = (_APP if (_APP / "fixtures").is_dir() else _APP.parent) / "fixtures"

# Words in a sentence. The bank has a different number in each band, so that they turn out of step.
BANDS = [(8,), (9,), (10,), (11,), (12, 13), (14, 15), (16, 17), (18,)]
# Where written words part: at each space; not beside a spaced mark; and after a hyphen as well.
WORD_GAPS = [" ", "(?<![-–—«‹]) (?![-–—»›?!:;,%])", "(?<![«‹]) (?![-–—»›?!:;,%])|(?<=[-–—/])(?! )"]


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
    kind: Literal["classic", "daily", "own"]
    sentences: tuple[str, ...]
    name: str = ""  # A daily route's date, or a digest of an own route's link.
    language: str = "en"
    ignore_punctuation: bool = False

    def normalize(self, text: str) -> str:
        if self.kind == "own":
            return forgive(text, self.language, self.ignore_punctuation)
        return normalize(text)

    def target(self, index: int) -> list[str]:
        return words(self.normalize(self.sentences[index]))

    def written_words(self, index: int) -> list[str]:
        """The target's words as the author wrote them, where the two correspond."""
        target = self.target(index)
        ways = (re.split(gap, self.sentences[index]) for gap in WORD_GAPS)
        return next((written for written in ways if len(written) == len(target)), target)

    def direction(self, index: int) -> str:
        kinds = map(unicodedata.bidirectional, self.sentences[index])
        first = next((kind for kind in kinds if kind in ("L", "R", "AL")), "L")
        return "ltr" if first == "L" else "rtl"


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
