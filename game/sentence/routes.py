"""Routes: the sentences of a round, in order."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.sentence.normalize import normalize, words

# The wheel carries the fixtures inside the app; a checkout keeps them beside it.
_APP = Path(__file__).resolve().parent.parent
FIXTURES = (_APP if (_APP / "fixtures").is_dir() else _APP.parent) / "fixtures"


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
    sentences: tuple[str, ...]

    def normalize(self, text: str) -> str:
        return normalize(text)

    def target(self, index: int) -> list[str]:
        return words(self.normalize(self.sentences[index]))


@cache
def fixture(name: str) -> tuple[Anchored, ...]:
    content = json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))
    return tuple(Anchored(**sentence) for sentence in content["sentences"])


@cache
def classic() -> Route:
    return Route(tuple(sentence.text for sentence in fixture("classic")))
