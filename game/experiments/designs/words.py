"""Sentences against scrambled words. An item is one of the sentence game's looks, and one try."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from game.experiments.designs import materials
from game.experiments.designs.base import WARM_UP, Design, Measure, Student, is_nearly_all, shuffled
from game.sentence import routes
from game.sentence.events import Action, Event, checked_answer
from game.sentence.look import WRONG_PHASE, Look, Phase
from game.sentence.routes import Route
from game.shell.refusal import Refused
from game.shell.words import gettext as _

WARM_UP_LINES = (0, 3)  # The first item whole, and the second scrambled.
WARM_UPS = len(WARM_UP_LINES)
FEWEST_SENTENCES = WARM_UPS + 8
STUDY_MS = 4000
ANSWER_S = 16  # A guess, for saying how long it takes.
DAILY_LENGTHS = (10, 11)  # In words. Nine sentences are drawn of each.


class Recall(NamedTuple):
    """What is kept of an answer."""

    in_order: int
    any_order: int
    is_blank: bool
    seen_ms: int
    was_paused: bool


@dataclass(frozen=True)
class Items:
    lines: tuple[int, ...]  # Of the design's route.
    look: Look | None
    recalls: tuple[Recall, ...] = ()
    was_paused: bool = False  # The current look has been resumed.


@dataclass(frozen=True)
class WordsDesign(Design[Items]):
    name: str
    # Whole and scrambled: the warm-up's, and then those of two sets of like length, by turns.
    items: tuple[tuple[str, str], ...]
    language: str = "en"
    study_ms: int = STUDY_MS

    game = "sentence"
    columns = ("trial", "item", "shown", "words", "in_order", "any_order", "seen_ms", "flags")

    @classmethod
    def of(cls, route: Route, study_ms: int = STUDY_MS, name: str = "list") -> Self:
        """The first two sentences are the warm-up, and an odd last one goes. Raises Refused."""
        if (count := len(route.sentences)) < FEWEST_SENTENCES:
            message = _(
                "That is too few sentences: it takes ten, "
                "two for the warm-up and four for each condition, but there are %d."
            )
            raise Refused(message % count)
        items = materials.items_of(route)
        lines = sorted(range(WARM_UPS, count - count % 2), key=lambda at: len(route.words(at)))
        # Every other pair is turned round, or one set would always get the shorter of two.
        lines[2::4], lines[3::4] = lines[3::4], lines[2::4]
        chosen = (*items[:WARM_UPS], *(items[line] for line in lines))
        return cls(name, chosen, route.language, study_ms)

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        items = tuple((whole, mixed) for whole, mixed in saved["items"])
        return cls(saved["name"], items, saved["language"], saved["study_ms"])

    def dump(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("name", "items", "language", "study_ms")}

    @cached_property
    def route(self) -> Route:
        """An even line is an item whole, and the next is the same one scrambled."""
        lines = tuple(text for item in self.items for text in item)
        return Route("own", lines, "", self.language, ignore_punctuation=True, ignore_accents=True)

    @property
    def scored_lines(self) -> range:
        return range(2 * WARM_UPS, len(self.route.sentences))

    @property
    def conditions(self) -> tuple[str, str]:
        return _("sentences"), _("scrambled words")

    @property
    def measures(self) -> tuple[Measure, Measure]:
        return Measure(_("Words recalled in order")), Measure(_("Words recalled in any order"))

    @property
    def total(self) -> int:
        return len(self.items) - WARM_UPS

    @property
    def minutes(self) -> int:
        return 1 + round(len(self.items) * (self.study_ms / 1000 + ANSWER_S) / 60)

    def begin(self, student: Student, stage: int, now: float) -> Items:
        """The order changes with each student, and the set that is scrambled with every second."""
        lines = list(WARM_UP_LINES)
        if stage != WARM_UP:
            condition = student.condition(stage)
            first = WARM_UPS + (student.place // 2 + condition) % 2
            own = (2 * item + condition for item in range(first, len(self.items), 2))
            lines = shuffled(own, (student.seed, stage))
        return Items(tuple(lines), Look(self.study_ms, now))

    def advance(self, block: Items, event: Any, now: float) -> Items:
        assert block.look
        match event:
            case Event(Action.TIMING) if event.timing:
                return replace(block, look=block.look.cover(event.timing, now))
            case Event(Action.RESUME):
                look = block.look.resume(event.timing, now)
                return replace(block, look=look, was_paused=look.seen_ms > 0)
            case Event(Action.SUBMIT | Action.GIVE_UP):
                seen_ms = round(block.look.ended(event.timing, now).seen_ms)
                marks = self._marks(block.lines[len(block.recalls)], checked_answer(event))
                recalls = (*block.recalls, Recall(*marks, seen_ms, block.was_paused))
                is_last = len(recalls) == len(block.lines)
                return Items(block.lines, None if is_last else Look(self.study_ms, now), recalls)
        raise Refused(_(WRONG_PHASE))

    def is_over(self, block: Items) -> bool:
        return block.look is None

    def answered(self, block: Items) -> int:
        return len(block.recalls)

    def interrupted(self, block: Items) -> int:
        return sum(recall.was_paused for recall in block.recalls)

    def scores(self, block: Items) -> tuple[float, float]:
        words = sum(len(self.route.words(line)) for line in block.lines)
        in_order = sum(each.in_order for each in block.recalls)
        return 100 * in_order / words, 100 * sum(each.any_order for each in block.recalls) / words

    def flags(self, parts: Sequence[Items]) -> list[str]:
        """Answers are not kept, so one that is typed every time shows as hardly a word right."""
        recalls = [recall for block in parts for recall in block.recalls]
        if 2 * sum(each.is_blank for each in recalls) > len(recalls):
            return ["blank"]
        empty = sum(each.any_order <= 1 for each in recalls)
        return ["nothing"] if is_nearly_all(empty, len(recalls)) else []

    def rows(self, block: Items) -> Iterator[tuple[object, ...]]:
        for trial, (line, recall) in enumerate(zip(block.lines, block.recalls, strict=False), 1):
            item = line // 2 - WARM_UPS + 1, self.route.sentences[line], len(self.route.words(line))
            flags = " ".join(["blank"] * recall.is_blank + ["paused"] * recall.was_paused)
            yield trial, *item, recall.in_order, recall.any_order, recall.seen_ms, flags

    def dump_block(self, block: Items) -> dict[str, Any]:
        saved = {"lines": block.lines, "recalls": block.recalls, "was_paused": block.was_paused}
        return saved | {"reveal": block.look and vars(block.look)}

    def load_block(self, saved: dict[str, Any]) -> Items:
        look = saved["reveal"] and Look(**saved["reveal"])
        look = look and replace(look, phase=Phase(look.phase))
        recalls = tuple(Recall(*each) for each in saved["recalls"])
        return Items(tuple(saved["lines"]), look, recalls, saved["was_paused"])

    def _marks(self, line: int, answer: str) -> tuple[int, int, bool]:
        matches = self.route.matches(line, self.route.typed(line, answer))
        used: set[int] = set()
        for places in matches:  # A typed word stands for only one of the shown words.
            used.update([place for place in places if place not in used][:1])
        return _longest_in_order(matches), len(used), not any(map(str.isalnum, answer))


def from_the_daily(seed: int) -> WordsDesign:
    pool = [each.text for each in routes.fixture("daily") if _is_plain(each.text)]
    bands = ([text for text in pool if len(text.split()) == words] for words in DAILY_LENGTHS)
    drawn = zip(*(shuffled(band, seed)[:9] for band in bands), strict=True)
    return WordsDesign.of(Route("own", sum(drawn, ())), name="scrambled")


def _is_plain(sentence: str) -> bool:
    """With a name or an apostrophe, it would look odd in lower case and without punctuation."""
    return sentence[1:].islower() and not set(sentence) & set("'’-")


def _longest_in_order(matches: Sequence[Sequence[int]]) -> int:
    """The longest common subsequence, given the typed places that match each shown word."""
    ends: list[int] = []  # For each length, the earliest typed place at which a run of it ends.
    for places in matches:
        for place in sorted(places, reverse=True):
            length = bisect_left(ends, place)
            ends[length : length + 1] = [place]
    return len(ends)
