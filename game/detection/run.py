"""The rules of Change Detection: `advance` gives the state after any event.

A state is a `Run`, or None on the start page. A phase is not stored: it follows from the state.
An event that does not fit its phase is refused.

| Phase           | Event                  | Leads to                                              |
|-----------------|------------------------|-------------------------------------------------------|
| ready, complete | Start                  | trial: the first warm-up, if the run has any          |
| any             | Start, with `replaces` | the same, in place of the run in progress             |
| trial, paused   | Answer                 | the next trial, a break, or complete                  |
| trial, paused   | resume                 | the same trial again, flagged unless it is a warm-up  |
| break           | continue               | the next trial                                        |
| any but ready   | restart                | ready                                                 |

Paused is what a page load shows in place of a trial. The Pause button never reaches the server:
trial.js stops its clocks, and sets a flag on the answer.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import median
from typing import Literal, NamedTuple

from game.detection.setup import Setup
from game.detection.trials import Planned, Trial, schedule, trial
from game.shell.refusal import Refused
from game.shell.words import gettext as _

TOO_FAST_MS = 150
TOLERANCE_MS = 50
MAX_MS = 9_999_999
TRIALS_BETWEEN_BREAKS = 60
INPUTS = ("key", "mouse", "touch", "pen", "other")


class Answer(NamedTuple):
    different: bool
    response_ms: int
    # The next three are what the browser measured, not what the setup asked for.
    study_ms: int
    delay_ms: int
    frame_gap_ms: int
    input: str
    paused: bool = False
    reloaded: bool = False

    def faults(self, setup: Setup) -> list[str]:
        """The flags that stop a run from being clean."""
        drift = max(abs(self.study_ms - setup.study_ms), abs(self.delay_ms - setup.delay_ms))
        faults = []
        if self.paused:
            faults.append("paused")
        if self.reloaded:
            faults.append("reloaded")
        if drift > TOLERANCE_MS:
            faults.append("mistimed")
        return faults

    def flags(self, setup: Setup) -> list[str]:
        return self.faults(setup) + (["fast"] if self.response_ms < TOO_FAST_MS else [])


@dataclass(frozen=True)
class Run:
    uid: str
    setup: Setup
    is_replay: bool = False
    answers: tuple[Answer, ...] = ()
    reloaded: bool = False  # The trial now waiting has been sent more than once.
    is_seeded: bool = False  # Someone chose these trials, by a seed or a form's letter.
    warm_ups: int = 0  # Unscored trials, which come first.
    warmed: tuple[bool, ...] = ()  # For each warm-up so far, whether the answer was Different.
    has_breaks: bool = False
    is_resting: bool = False
    ended_at: int = field(default=0, compare=False)

    @property
    def is_warming_up(self) -> bool:
        return len(self.warmed) < self.warm_ups

    @property
    def is_complete(self) -> bool:
        return len(self.answers) == self.setup.trials

    @cached_property
    def schedule(self) -> Sequence[Planned]:
        return schedule(self.setup, [answer.different for answer in self.answers])

    @cached_property
    def answered(self) -> list[tuple[Planned, Answer]]:
        return list(zip(self.schedule, self.answers, strict=False))

    @cached_property
    def correct(self) -> list[Answer]:
        return [answer for planned, answer in self.answered if answer.different == planned.changed]

    @property
    def accuracy(self) -> float | None:
        return len(self.correct) / len(self.answers) if self.answers else None

    @cached_property
    def faults(self) -> dict[str, list[int]]:
        """Each fault, with the numbers of the trials that have it."""
        found: dict[str, list[int]] = {}
        for number, answer in enumerate(self.answers, 1):
            for fault in answer.faults(self.setup):
                found.setdefault(fault, []).append(number)
        if self.reloaded:
            found.setdefault("reloaded", []).append(len(self.answers) + 1)
        return found

    def trial(self, index: int) -> Trial:
        return trial(self.setup, index, self.schedule[index])


@dataclass(frozen=True)
class Start:
    run: Run
    replaces: bool = False  # The player has been told that a run in progress will end.


Event = Start | Answer | Literal["resume", "restart", "continue"]


def advance(state: Run | None, event: Event, now: float) -> Run | None:
    """Return the run after `event`, or raise Refused. `now` is in ms since the epoch."""
    playing = state if state and not state.is_complete else None
    match event:
        case Start() if playing is None or event.replaces:
            return event.run
        case Answer() if playing and playing.is_warming_up:
            return replace(playing, warmed=(*playing.warmed, event.different))
        case Answer() if playing and not playing.is_resting:
            return _answer(playing, event, now)
        case "resume" if playing and not playing.is_resting:
            return replace(playing, reloaded=not playing.is_warming_up)
        case "continue" if playing and playing.is_resting:
            return replace(playing, is_resting=False)
        case "restart" if state:
            return None
    raise Refused(_("That move does not fit this point of the run, so nothing has changed."))


def _answer(run: Run, answer: Answer, now: float) -> Run:
    answers = (*run.answers, answer._replace(reloaded=run.reloaded))
    if len(answers) == run.setup.trials:
        return replace(run, answers=answers, reloaded=False, ended_at=int(now))
    is_resting = run.has_breaks and len(answers) % TRIALS_BETWEEN_BREAKS == 0
    return replace(run, answers=answers, reloaded=False, is_resting=is_resting)


def median_ms(answers: Sequence[Answer]) -> int | None:
    return round(median(answer.response_ms for answer in answers)) if answers else None
