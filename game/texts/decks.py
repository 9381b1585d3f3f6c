"""A deck is one person's cards, from which each day's practice is chosen."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby
from operator import attrgetter
from random import Random
from typing import NamedTuple

from django.db.models import Exists, Min, OuterRef, QuerySet
from django.utils.functional import cached_property

from game.models import Card, Text, moves
from game.people import keys
from game.sentence.steps import Step
from game.texts import pace, records
from game.texts.content import Content
from game.texts.pace import Pace
from game.texts.questions import (
    DAY_S,
    LEAST_S,
    Ask,
    Purpose,
    Question,
    ladder,
    plan_for,
    seconds_for,
)

MOST_S = 1.1 * DAY_S  # A new section may take the day a little over.


class Source(NamedTuple):
    """What a card is a line of: a text, or a task in which a pupil missed it."""

    text: int = 0
    play: int = 0


class Line(NamedTuple):
    card: int
    source: Source
    line: int
    step: str


class Deck:
    """It reads each of its sources once, and so lasts for one request."""

    usual_zone = ""  # For someone whose browser has named none.

    def __init__(self, browser: str = "") -> None:
        self.browser = browser
        self._asks: dict[Question, Ask | None] = {}
        self._contents: dict[Source, Content] = {}

    @cached_property
    def texts(self) -> QuerySet[Text]:
        return keys.texts_of(self.browser)

    @cached_property
    def active(self) -> list[Text]:
        """Those that are not paused, from the oldest."""
        new = Card.objects.filter(text=OuterRef("pk"), due_on=None)
        unpaused = self.texts.filter(is_paused=False).defer("content")
        return list(unpaused.annotate(has_new_lines=Exists(new)).order_by("pk"))

    def refresh(self) -> None:
        """After a write, which may have changed the texts."""
        vars(self).pop("active", None)

    @cached_property
    def scheduled(self) -> QuerySet[Card]:
        """The cards that come up by themselves."""
        return Card.objects.filter(text__in=self.active)

    def own(self, cards: Sequence[int]) -> list[Card]:
        """Those of the cards that may be asked, in order."""
        return [card for [card] in moves.LEARNERS_LINES.rows(browser=self.browser, cards=cards)]

    def load(self, source: Source) -> Content:
        return Content.load(stored_text(source.text).content)

    def content(self, source: Source) -> Content:
        if source not in self._contents:
            self._contents[source] = self.load(source)
        return self._contents[source]

    def ask(self, question: Question) -> Ask | None:
        if question not in self._asks:
            found = self.own(question.cards)
            lines, self._asks[question] = [each.line for each in found], None
            # An edit may have removed one of its lines, or put another between them.
            if found and lines == list(range(lines[0], lines[0] + len(question.cards))):
                source = Source(found[0].text_id or 0, found[0].play_id or 0)
                self._asks[question] = self._ask_for(source, lines, question)
        return self._asks[question]

    def due(self, day: date) -> QuerySet[Card]:
        return self.scheduled.filter(due_on__lte=day)

    def all_begun(self) -> list[Text]:
        return [text for text in self.active if text not in self._growing]

    def has_new_lines(self) -> bool:
        return bool(self._growing)

    def has_work(self, day: date) -> bool:
        """Whether the day has anything left. A text gains new lines once a day."""
        return not all(_has_grown(e, day) for e in self._growing) or self.due(day).exists()

    def has_more(self, day: date) -> bool:
        return self.has_new_lines() or self.due(day).exists()

    def was_practised(self, day: date) -> bool:
        return Card.objects.filter(text__in=self.active, reviewed_on=day).exists()

    def next_day(self, day: date) -> date | None:
        """When to come back, once the practice of `day` is done."""
        tomorrow = day + timedelta(days=1)
        if self.has_new_lines():
            return tomorrow
        first = self.scheduled.aggregate(first=Min("due_on"))["first"]
        return first and max(first, tomorrow)

    def days_practice(self, day: date, adds_section: bool = True) -> list[Question]:
        """The most overdue lines that fit in five minutes, and all that any date calls for.

        Then comes a new section, if that fits.
        """
        undated = self.due(day).exclude(text__in=self._dated(day))
        chosen, spent_s = [], 0.0
        for each in _lines(undated.order_by("due_on", "text", "play", "line")[: DAY_S // LEAST_S]):
            if spent_s >= DAY_S:
                break
            chosen.append(each)
            spent_s += self._seconds_at(each)
        questions = [*self._in_order(chosen, day, Purpose.DUE), *self.paced(day)]
        return questions + (self._new_section(day, questions) if adds_section else [])

    def paced(self, day: date) -> list[Question]:
        """What the texts that have dates need today, however long it takes."""
        questions: list[Question] = []
        for text in self._dated(day):
            due = _lines(text.cards.filter(due_on__lte=day))
            new = self._new_sections(text.pk) if text in self._growing else []
            count = _pace(text, day).sections_on(day, len(new), _has_grown(text, day))
            questions += self._in_order(due, day, Purpose.CHOSEN)
            questions += self._ladders(text.pk, new[:count], Purpose.CHOSEN)
        return questions

    def minutes_today(self, day: date) -> int:
        """Return 0 unless a date makes it a long day."""
        if not self._dated(day):
            return 0
        return pace.minutes_over_usual(self._seconds(self.days_practice(day)))

    def minutes_at_most(self, text: Text, day: date) -> int:
        """The same, for the longest day that this text's date will bring."""
        if not (its_pace := records.pace_of(text, day)):
            return 0
        content = self.content(Source(text.pk))
        each_s = [seconds_for(content.route.shown(line)) for line in content.lines]
        new_s = [sum(each_s[line] for line in each) for each in self._new_sections(text.pk)]
        return pace.minutes_over_usual(its_pace.busiest_s(day, new_s, sum(each_s)))

    def to_recite(self, day: date) -> list[Text]:
        """Those whose date is near, and that have not been recited today."""
        unrecited = (text for text in self._dated(day) if text.recited_on != day)
        return [text for text in unrecited if _pace(text, day).asks_for_recital(day)]

    def next_section(self, text: int) -> list[Question]:
        """The ladder of the text's first section that has new lines, if any has."""
        return self._ladders(text, self._new_sections(text)[:1], Purpose.NEW)

    def chosen(self, text: int, lines: Sequence[int]) -> list[Question]:
        """Lines that have been begun are asked from memory, and new ones climb the ladder."""
        begun = Card.objects.filter(text=text, line__in=lines).exclude(due_on=None)
        questions = [
            Question((each.card,), Purpose.CHOSEN) for each in _lines(begun.order_by("line"))
        ]
        new = ([line for line in each if line in lines] for each in self._new_sections(text))
        return questions + self._ladders(text, list(filter(None, new)), Purpose.CHOSEN)

    @property
    def _growing(self) -> list[Text]:
        return [text for text in self.active if text.has_new_lines]  # type: ignore[attr-defined]

    def _dated(self, day: date) -> list[Text]:
        dated = (text for text in self.active if text.ready_by and text.ready_by >= day)
        return sorted(dated, key=attrgetter("ready_by"))

    def _ask_for(self, source: Source, lines: Sequence[int], question: Question) -> Ask:
        content, step = self.content(source), question.step
        route = content.spoken if content.is_ordered else content.route
        if step is Step.MEMORY and not (content.is_ordered or route.hint(lines[0])):
            step = Step.LETTERS  # There is nothing else to ask it by.
        is_cued = step is Step.MEMORY and content.is_ordered
        return Ask(
            plan_for(route, lines, step, question),
            route,
            lines,
            content.name,
            content.is_ordered,
            content.forgives_slips,
            cue=content.lines_before(lines[0]) if is_cued else (),
            is_typed_in_full=not source.text,
        )

    def _in_order(self, lines: list[Line], day: date, purpose: Purpose) -> Iterator[Question]:
        by_source = sorted(lines, key=attrgetter("source", "line"))
        for source, group in groupby(by_source, attrgetter("source")):
            own, content = list(group), self.content(source)
            if not content.is_ordered and (source.text or content.route.hints):
                Random(f"{source.text or source.play} {day}").shuffle(own)
            yield from (Question((each.card,), purpose, Step(each.step)) for each in own)

    def _new_section(self, day: date, earlier: list[Question]) -> list[Question]:
        """Texts take turns. One that has a date, or has had its turn today, is only an extra."""
        growing = self._growing
        if earlier:
            dated = self._dated(day)
            growing = [e for e in growing if e not in dated and not _has_grown(e, day)]
        if not growing:
            return []
        text = min(growing, key=lambda each: each.grown_on or date.min)
        questions, spent_s = self.next_section(text.pk), self._seconds(earlier)
        fits = spent_s + self._seconds(questions) <= MOST_S
        return questions if fits or spent_s < DAY_S / 3 else []

    def _new_sections(self, text: int) -> list[list[int]]:
        """The new lines of each section that has any."""
        new = set(Card.objects.filter(text=text, due_on=None).values_list("line", flat=True))
        sections = self.content(Source(text)).sections if new else []
        return [lines for each in sections if (lines := sorted(new.intersection(each)))]

    def _ladders(self, text: int, sections: list[list[int]], purpose: Purpose) -> list[Question]:
        if not sections:
            return []
        content, questions = self.content(Source(text)), []
        rows = Card.objects.filter(text=text).values_list("line", "pk", "due_on")
        cards = {line: pk for line, pk, _due_on in rows}
        begun = {line for line, _pk, due_on in rows if due_on}
        for lines in sections:
            before = cards[lines[0] - 1] if content.is_ordered and lines[0] - 1 in begun else None
            questions += ladder([cards[e] for e in lines], before, purpose, content.first_step)
            begun.update(lines)
        return questions

    def _seconds(self, questions: list[Question]) -> float:
        cards = [question.cards[0] for question in questions]
        lines = {each.card: each for each in _lines(Card.objects.filter(pk__in=set(cards)))}
        return sum(self._seconds_at(lines[card]) for card in cards if card in lines)

    def _seconds_at(self, line: Line) -> float:
        return seconds_for(self.content(line.source).route.shown(line.line))


def stored_text(pk: int) -> Text:
    text: Text | None = moves.CONTENT.first(text=pk)[0]
    if not text:
        raise Text.DoesNotExist
    return text


def _lines(cards: QuerySet[Card]) -> list[Line]:
    rows = cards.values_list("pk", "text", "play", "line", "step")
    return [
        Line(pk, Source(text or 0, play or 0), line, step) for pk, text, play, line, step in rows
    ]


def _has_grown(text: Text, day: date) -> bool:
    return text.grown_on is not None and text.grown_on >= day


def _pace(text: Text, day: date) -> Pace:
    found = records.pace_of(text, day)
    assert found
    return found
