"""Checks sentences against the verb files of a WordNet `dict` folder."""

import re
from dataclasses import dataclass
from pathlib import Path

from game.sentence.routes import Anchored

# The verb files hold no inflections, so these are the routes' irregular ones.
IRREGULAR = {
    "bend": "bent",
    "break": "broke",
    "bring": "brought",
    "build": "built",
    "creep": "crept",
    "drive": "drove",
    "find": "found",
    "give": "gave",
    "hang": "hung",
    "hide": "hid",
    "keep": "kept",
    "lay": "laid",
    "lead": "led",
    "leave": "left",
    "lend": "lent",
    "send": "sent",
    "sing": "sang",
    "sit": "sat",
    "spend": "spent",
    "spin": "spun",
    "stand": "stood",
    "swim": "swam",
    "teach": "taught",
    "tear": "tore",
    "wind": "wound",
}


@dataclass(frozen=True)
class WordNet:
    senses: frozenset[str]
    templates: dict[int, str]
    templates_of: dict[str, list[int]]

    @classmethod
    def read(cls, folder: Path) -> "WordNet":
        def rows(name: str) -> list[list[str]]:
            lines = (folder / name).read_text(encoding="utf-8-sig").splitlines()
            # Indented lines are the licence.
            return [line.split() for line in lines if line.strip() and line[0] != " "]

        senses = {
            f"{row[4 + 2 * i].lower()}%2:{row[1]}:{int(row[5 + 2 * i], 16):02}::"
            for row in rows("data.verb")
            for i in range(int(row[3], 16))
        }
        return cls(
            frozenset(senses),
            {int(number): " ".join(text) for number, *text in rows("sents.vrb")},
            {
                key: [int(number) for number in re.findall(r"\d+", " ".join(numbers))]
                for key, *numbers in rows("sentidx.vrb")
            },
        )

    def faults(self, sentence: Anchored) -> list[str]:
        found = []
        if sentence.sense_key not in self.senses:
            found.append(f"{sentence.sense_key} is not a sense in data.verb")
        if sentence.template not in self.templates:
            found.append(f"template {sentence.template} is not in sents.vrb")
        if sentence.template not in self.templates_of.get(sentence.sense_key, []):
            found.append(f"{sentence.sense_key} does not take template {sentence.template}")
        if not forms_of(sentence.verb) & set(re.findall(r"[a-z]+", sentence.text.lower())):
            found.append(f"the sentence has no form of “{sentence.verb}”")
        return found


def forms_of(verb: str) -> set[str]:
    stems = {verb.removesuffix("e"), verb + verb[-1]}
    forms = {stem + ending for stem in stems for ending in ("ed", "ing")}
    forms |= {verb, verb + "s", verb + "es", IRREGULAR.get(verb, verb)}
    return forms | {verb[:-1] + "ies", verb[:-1] + "ied"} if verb.endswith("y") else forms
