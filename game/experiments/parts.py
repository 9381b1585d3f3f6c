"""One student's way through an experiment. A phase is not stored: it follows from the state.

| Phase             | Event      | Leads to                                             |
|-------------------|------------|------------------------------------------------------|
| ready             | Start      | the warm-up                                          |
| one of the game's | the game's | the next of them; a break; or after part 2, complete |
| break             | continue   | the next part                                        |
| the warm-up       | palette    | ready, with the same place in the order              |
| any               | restart    | ready, afresh                                        |
"""

from dataclasses import dataclass, replace
from typing import Any, Literal

from game.detection.run import Answer
from game.experiments.designs import Design, Student
from game.sentence import events
from game.sentence.look import WRONG_PHASE
from game.shell.refusal import Refused
from game.shell.words import gettext as _

PARTS = 2


@dataclass(frozen=True)
class State:
    design: Design[Any]
    student: Student
    blocks: tuple[Any, ...] = ()  # The warm-up and the parts, as far as they have been begun.

    @property
    def stage(self) -> int:
        return len(self.blocks) - 1

    @property
    def is_between(self) -> bool:
        return bool(self.blocks) and self.design.is_over(self.blocks[-1])

    @property
    def is_complete(self) -> bool:
        return self.stage == PARTS and self.is_between

    @property
    def done(self) -> int:
        return sum(map(self.design.answered, self.blocks[1:]))

    @property
    def scores(self) -> list[tuple[float, float | None]]:
        """Of a complete state: for A and then B, each of the design's measures."""
        in_order = [self.design.scores(block) for block in self.blocks[1:]]
        return in_order if self.student.order == "AB" else in_order[::-1]


@dataclass(frozen=True)
class Start:
    design: Design[Any]
    student: Student
    replaces: bool = False


Event = Start | events.Event | Answer | Literal["continue", "resume", "palette", "restart"]


def advance(state: State | None, event: Event, now: float) -> State | None:
    if isinstance(event, Start) and (state is None or event.replaces):
        return _next_block(State(event.design, event.student), now)
    if state is None:
        raise Refused(_(WRONG_PHASE))
    match event:
        case Start() if not state.blocks:
            student = event.student._replace(place=state.student.place)
            return _next_block(replace(state, student=student), now)
        case "restart":
            return None
        case "palette" if state.stage == 0:
            return replace(state, blocks=())
        case "continue" if state.is_between and not state.is_complete:
            return _next_block(state, now)
        case Start() | "palette":
            pass
        case _ if state.blocks and not state.is_between:
            *earlier, block = state.blocks
            return replace(state, blocks=(*earlier, state.design.advance(block, event, now)))
    raise Refused(_(WRONG_PHASE))


def dump(state: State) -> dict[str, Any]:
    """The design is left out, for a task holds it."""
    return {"student": state.student, "blocks": list(map(state.design.dump_block, state.blocks))}


def load(design: Design[Any], saved: dict[str, Any]) -> State:
    return State(design, Student(*saved["student"]), tuple(map(design.load_block, saved["blocks"])))


def _next_block(state: State, now: float) -> State:
    block = state.design.begin(state.student, state.stage + 1, now)
    return replace(state, blocks=(*state.blocks, block))
