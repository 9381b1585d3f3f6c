"""The starter library: sentence builders for beginners, each with twelve of its sentences."""

import json
from functools import cache
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from game.lists.builders import TYPED_TAB
from game.lists.languages import LANGUAGES
from game.sentence import untyped
from game.sentence.routes import FIXTURES
from game.sentence.steps import Step

CODES = ("fr", "es", "de")
SUBJECTS = {
    "myself": _("Myself"),
    "family": _("Family"),
    "pets": _("Pets"),
    "school": _("School"),
    "free-time": _("Free time"),
    "food": _("Food"),
}


class Topic(NamedTuple):
    language: str
    id: str
    title: str
    table: list[list[str]]
    sentences: list[list[str]]  # Each with its hint, and then any other right order of its chunks.

    @property
    def name(self) -> str:
        return f"{self.language}-{self.id}"

    @property
    def subject(self) -> str:
        return str(SUBJECTS[self.id])

    @property
    def sample(self) -> str:
        return untyped.without_bars(self.sentences[0][0])

    def as_fields(self) -> dict[str, Any]:
        """As the maker's form would be posted."""
        return {
            "title": self.title,
            "language": self.language,
            "cue": Step.TILES,
            "sentences": "\n".join(map(TYPED_TAB.join, self.sentences)),
            "answer_columns": ["3"] if any(each[2:] for each in self.sentences) else [],
            "table": "\n".join(map("\t".join, self.table)),
        }


@cache
def topics() -> dict[str, Topic]:
    found = []
    for code in CODES:
        content = json.loads((FIXTURES / "library" / f"{code}.json").read_text(encoding="utf-8"))
        found += [Topic(code, **each) for each in content["topics"]]
    return {topic.name: topic for topic in found}


def by_language() -> list[tuple[Any, list[Topic]]]:
    every = topics().values()
    return [(LANGUAGES[code], [each for each in every if each.language == code]) for code in CODES]
