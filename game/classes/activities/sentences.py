"""A list, or the classic sentences, as a class plays it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import repeat
from typing import Any, Self

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.classes.activities.base import Activity
from game.classes.pupils.support import Support
from game.sentence import gaps, screens, storage, summaries, views
from game.sentence.events import STUDY_MS, Action, Event, Plan
from game.sentence.forms import STUDY_NAMES, as_fields, read_event, shown_options
from game.sentence.later import SENTENCES, Later, Recall
from game.sentence.marking.after_cue import scored_words
from game.sentence.marking.masks import count_words
from game.sentence.marking.misses import SET_ASIDE, Misses
from game.sentence.round import Round, Tally
from game.sentence.rules import State, advance
from game.shell.refusal import Refused
from game.shell.stage import Screen
from game.shell.turns import Game, Turn

BEFORE_A_LOOK = (
    Action.SUBMIT,
    Action.GIVE_UP,
    Action.CONTINUE,
    Action.SKIP,
    Action.CLAIM,
    Action.AGAIN,
)


@dataclass
class Sentences(Activity[State, Event]):
    plan: Plan
    support: Support = Support()  # noqa: RUF009 (it is immutable)

    kind = "sentence"

    @cached_property
    def game(self) -> Game[State, Event]:
        """The usual game, but its states are saved without the list, which the task holds."""
        load = partial(storage.load_play, self.support.applied_to(self.plan.route))
        return replace(views.GAME, dump=storage.dump_play, load=load, advance=self._advance)

    def for_pupil(self, support: Support) -> Self:
        return replace(self, support=support)

    @property
    def step(self) -> str:
        return self.plan.step

    @property
    def sentences(self) -> tuple[str, ...]:
        return self.plan.route.sentences if self.plan.route.is_list else ()

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        return cls(storage.load_plan(saved))

    def dump(self) -> dict[str, Any]:
        return storage.dump_plan(self.plan)

    @property
    def lines(self) -> range:
        count = len(self.plan.route.sentences)
        return range(min(count, SENTENCES) if self.plan.wait_s else count)

    @property
    def total(self) -> int:
        return len(self.lines) * (2 if self.plan.wait_s else 1)

    @cached_property
    def asked(self) -> list[int]:
        """For each line, a mask of the words that count. Now and later gives the first two."""
        if self.plan.wait_s:
            return [scored_words(self.plan.route, line) for line in self.lines]
        return list(map(self.plan.with_gaps().asked_in, self.lines))

    @cached_property
    def scored_words(self) -> list[int]:
        return list(map(count_words, self.asked))

    @property
    def title(self) -> str:
        """It is shown on the wall, so it must never be one of the sentences."""
        return self.plan.route.title or summaries.route_name(self.plan.route)

    @property
    def tags(self) -> list[str]:
        count = len(self.lines)
        size = ngettext("%(count)d sentence", "%(count)d sentences", count) % {"count": count}
        _route_name, *options = summaries.played_with(self.plan)
        if self.plan.wait_s:
            options.append(_("Now and later, with a wait of %d s") % self.plan.wait_s)
        return [size, *options]

    def read_event(self, request: HttpRequest, handed_in: State | None) -> Event:
        event = read_event(request, handed_in.plan if handed_in else self._offered)
        if event.action is Action.RESTART:  # In a class this goes back to the play that counted.
            return replace(event, replaces=True)
        if event.plan is None:
            return event
        if event.plan.study_ms not in _from(self.plan.study_ms):
            raise Refused(_("In a class you may choose more study time, but not less."))
        chosen, route = event.plan, self.support.applied_to(self.plan.route)
        plan = replace(self.plan, route=route, study_ms=chosen.study_ms, day=chosen.day)
        plan = replace(plan, seed=chosen.seed)
        if handed_in:  # Private practice asks for other gaps.
            lines = enumerate(plan.asked)
            others = (gaps.choose(route, line, plan.seed, avoid=mask) for line, mask in lines)
            plan = replace(plan, asked=tuple(others))
        return Event(Action.START, plan=plan, replaces=handed_in is not None)

    def screen(self, request: HttpRequest, turn: Turn[State, Event]) -> Screen:
        if turn.state:
            screen = screens.choose(request, turn, None)
            context = {"is_usual": False, "best": None} | self._so_far(turn.state)
            return screen._replace(context=screen.context | context)
        least_ms = self.support.least_ms(self.plan.study_ms)
        choices = {"study_choices": [STUDY_NAMES[ms] for ms in _from(least_ms)]}
        context = shown_options(as_fields(self._offered)) | choices | {"linked": self.plan.route}
        return Screen("ready", "classes/sentence/ready.html", context)

    def progress(self, state: State) -> dict[str, Any]:
        """For each line tried: its `tries`, and the words `missed` at first and `later`, as masks.

        `misses_of` reads those together with their kinds.
        """
        shared = {"study_ms": state.plan.study_ms, "extra_looks": state.extra_looks}
        if isinstance(state, Later):
            first, later = (self._misses(state, each) for each in (state.first, state.second))
            return (
                shared
                | _dump_misses("missed", first)
                | _dump_misses("later", later)
                | {
                    "done": len(state.first) + len(state.second),
                    "tries": [0 if each.is_set_aside else 1 for each in state.first],
                    "skipped": [],
                }
            )
        unfinished = [state.current] if state.current.wrong_tries else []
        tries = [tally.tries for tally in state.done] + [tally.wrong_tries for tally in unfinished]
        first = [_first_misses(tally) for tally in (*state.done, *unfinished)]
        return (
            shared
            | _dump_misses("missed", first)
            | {
                "done": len(state.done),
                "later": [],
                "tries": tries,
                "skipped": [line for line, tally in enumerate(state.done) if tally.skipped],
                "claims": {
                    str(line): each.claim for line, each in enumerate(state.done) if each.claim
                },
            }
        )

    def score(self, progress: dict[str, Any]) -> tuple[int, int]:
        return self.words_right(progress, "missed")

    def words_right(self, progress: dict[str, Any], name: str) -> tuple[int, int]:
        """Return the words right in one pass, and those of the lines tried so far."""
        lines = zip(self.scored_words, misses_of(progress, name), strict=False)
        tried = sum(words for words, (_lost, mistakes) in lines if mistakes != SET_ASIDE)
        return tried - sum(map(self.words_lost, self.lines, progress[name])), tried

    def words_lost(self, line: int, lost: int) -> int:
        return count_words(lost & self.asked[line])

    @property
    def _offered(self) -> Plan:
        return replace(self.plan, study_ms=self.support.offered_ms(self.plan.study_ms))

    def _advance(self, state: State | None, event: Event, now: float) -> State | None:
        """More time applies from the next look on, even in a play that has begun."""
        if event.plan:
            event = replace(event, plan=self._with_time(event.plan))
        elif state and event.action in BEFORE_A_LOOK:
            state = replace(state, plan=self._with_time(state.plan))
        return advance(state, event, now)

    def _with_time(self, plan: Plan) -> Plan:
        return replace(plan, study_ms=self.support.least_ms(plan.study_ms))

    def _so_far(self, state: State) -> dict[str, Any]:
        """A pupil's screens lead with words right, where a player's have points."""
        if not isinstance(state, Round) or state.is_complete:
            return {}
        right, tried = state.so_far
        is_unspaced = self.plan.route.words(0)[0].is_unspaced
        return {"words_right": right, "words_tried": tried, "counts_characters": is_unspaced}

    def _misses(self, state: Later, recalls: tuple[Recall, ...]) -> list[Misses]:
        return [
            Misses(0, SET_ASIDE)
            if state.first[line].is_set_aside
            else Misses(scored_words(self.plan.route, line) & ~recall.matched, recall.mistakes)
            for line, recall in enumerate(recalls)
        ]


def misses_of(progress: dict[str, Any], name: str) -> Iterator[tuple[int, str]]:
    """Yield the fields of each line's `Misses`. Earlier releases kept no kinds."""
    return zip(progress[name], progress.get(f"{name}_kinds") or repeat(""), strict=False)


def _from(study_ms: int | None) -> tuple[int | None, ...]:
    return STUDY_MS[STUDY_MS.index(study_ms) :]


def _dump_misses(name: str, misses: list[Misses]) -> dict[str, Any]:
    lost, kinds = [each.lost for each in misses], [each.mistakes for each in misses]
    return {name: lost, f"{name}_kinds": kinds}


def _first_misses(tally: Tally) -> Misses:
    return Misses(tally.missed_at_first, SET_ASIDE if tally.is_set_aside else tally.mistakes)
