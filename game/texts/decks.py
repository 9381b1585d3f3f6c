"""A deck is one person's cards: those of their texts, or those of a pupil's review."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby
from operator import attrgetter
from random import Random
from typing import NamedTuple

from django.db.models import Exists, F, Min, OuterRef, QuerySet

from game.models import Card, Text
from game.people import keys
from game.sentence.steps import Step
from game.texts.content import Content
from game.texts.questions import (
    DAY_S,
    LEAST_S,
    LONGEST_ASK,
    Ask,
    Purpose,
    Question,
    ladder,
    plan_for,
    seconds_for,
)

MOST_S = 1.1 * DAY_S  # A new section may take the day a little over.


class Line(NamedTuple):
    card: int
    source: int  # Its text, or its play.
    line: int
    step: str


class Deck(ABC):
    """It reads each of its sources once, and so lasts for one request."""

    source: str  # The field of a card that names its source.
    usual_zone = ""  # For someone whose browser has named none.

    def __init__(self) -> None:
        self._asks: dict[Question, Ask | None] = {}
        self._contents: dict[int, Content] = {}

    @property
    @abstractmethod
    def cards(self) -> QuerySet[Card]:
        """All that may be asked."""

    @abstractmethod
    def load(self, source: int) -> Content: ...

    @abstractmethod
    def ask_for(self, content: Content, lines: Sequence[int], question: Question) -> Ask: ...

    @property
    def scheduled(self) -> QuerySet[Card]:
        """Those that come up by themselves."""
        return self.cards

    def new_section(self, spent_s: float) -> list[Question]:
        return []

    def has_new_lines(self) -> bool:
        return False

    def content(self, source: int) -> Content:
        if source not in self._contents:
            self._contents[source] = self.load(source)
        return self._contents[source]

    def ask(self, question: Question) -> Ask | None:
        if question not in self._asks:
            found = self._lines(self.cards.filter(pk__in=question.cards).order_by("line"))
            lines, self._asks[question] = [each.line for each in found], None
            # An edit may have removed one of its lines, or put another between them.
            if found and lines == list(range(lines[0], lines[0] + len(question.cards))):
                self._asks[question] = self.ask_for(self.content(found[0].source), lines, question)
        return self._asks[question]

    def due(self, day: date) -> QuerySet[Card]:
        return self.scheduled.filter(due_on__lte=day)

    def has_work(self, day: date) -> bool:
        return self.due(day).exists() or self.has_new_lines()

    def next_day(self, day: date) -> date | None:
        """When to come back, once the practice of `day` is done."""
        tomorrow = day + timedelta(days=1)
        if self.has_new_lines():
            return tomorrow
        first = self.scheduled.aggregate(first=Min("due_on"))["first"]
        return first and max(first, tomorrow)

    def days_practice(self, day: date, adds_section: bool = True) -> list[Question]:
        """The most overdue lines that fit in five minutes, and then a new section if that does."""
        overdue = self.due(day).order_by("due_on", f"{self.source}_id", "line")
        chosen, spent_s = [], 0.0
        for each in self._lines(overdue[: DAY_S // LEAST_S]):
            if spent_s >= DAY_S:
                break
            chosen.append(each)
            spent_s += seconds_for(self.content(each.source).route.shown(each.line))
        questions = [
            Question((each.card,), step=Step(each.step)) for each in self._in_order(chosen, day)
        ]
        return questions + (self.new_section(spent_s) if adds_section else [])

    def _in_order(self, lines: list[Line], day: date) -> Iterator[Line]:
        by_source = sorted(lines, key=attrgetter("source", "line"))
        for source, group in groupby(by_source, attrgetter("source")):
            own = list(group)
            if self.content(source).route.hints:
                Random(f"{source} {day}").shuffle(own)
            yield from own

    def _lines(self, cards: QuerySet[Card]) -> list[Line]:
        return [Line(*row) for row in cards.values_list("pk", self.source, "line", "step")]


class Texts(Deck):
    source = "text"

    def __init__(self, browser: str) -> None:
        super().__init__()
        self.texts = keys.texts_of(browser)

    @property
    def cards(self) -> QuerySet[Card]:
        return Card.objects.filter(text__in=self.texts)

    @property
    def scheduled(self) -> QuerySet[Card]:
        return Card.objects.filter(text__in=self.texts.filter(is_paused=False))

    def load(self, source: int) -> Content:
        return Content.load(Text.objects.values_list("content", flat=True).get(pk=source))

    def ask_for(self, content: Content, lines: Sequence[int], question: Question) -> Ask:
        route, step = content.route, question.step
        if step is Step.MEMORY and route.hints and not route.hint(lines[0]):
            step = Step.LETTERS
        is_cued = (
            step is Step.MEMORY and not route.hints and question.purpose is not Purpose.RECITAL
        )
        before = content.lines_before(lines[0]) if is_cued else ()
        return Ask(plan_for(route, lines, step, question), route, lines, content.name, before)

    def has_new_lines(self) -> bool:
        return self.scheduled.filter(due_on=None).exists()

    def new_section(self, spent_s: float) -> list[Question]:
        """The texts that have new lines take turns."""
        new = Card.objects.filter(text=OuterRef("pk"), due_on=None)
        growing = self.texts.filter(Exists(new), is_paused=False)
        in_turn = growing.order_by(F("grown_on").asc(nulls_first=True), "pk")
        if not (text := in_turn.values_list("pk", flat=True).first()):
            return []
        questions = self.next_section(text)
        lines = dict(Card.objects.filter(text=text).values_list("pk", "line"))
        route = self.content(text).route
        cost_s = sum(seconds_for(route.shown(lines[each.cards[0]])) for each in questions)
        return questions if spent_s + cost_s <= MOST_S or spent_s < DAY_S / 3 else []

    def next_section(self, text: int) -> list[Question]:
        """The ladder of the text's first section that has new lines, if any has."""
        new = Card.objects.filter(text=text, due_on=None).aggregate(first=Min("line"))["first"]
        sections = self.content(text).sections
        return next((self.section(text, each, Purpose.NEW) for each in sections if new in each), [])

    def section(
        self, text: int, section: range, purpose: Purpose = Purpose.CHOSEN
    ) -> list[Question]:
        """Its new lines climb the ladder. If it has none, all are asked from memory."""
        cards = {each.line: each for each in Card.objects.filter(text=text).only("line", "due_on")}
        new = [line for line in section if cards[line].due_on is None]
        if not new:
            return [Question((cards[line].pk,), Purpose.CHOSEN) for line in section]
        before = None if self.content(text).route.hints else cards.get(new[0] - 1)
        joined_to = before.pk if before and before.due_on else None
        first = self.content(text).first_step
        return ladder([cards[line].pk for line in new], joined_to, purpose, first)

    def recital(self, text: int) -> list[Question]:
        """A section at a time, or a line at a time where that would be too long an answer."""
        content = self.content(text)
        cards = dict(Card.objects.filter(text=text).values_list("line", "pk"))
        groups: list[Sequence[int]] = []
        for section in content.sections:
            fits = sum(len(content.route.shown(line)) for line in section) <= LONGEST_ASK
            groups += [section] if fits else [[line] for line in section]
        return [Question(tuple(cards[line] for line in each), Purpose.RECITAL) for each in groups]
