"""A two-condition experiment, as a class sits it."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.classes.activities.base import Activity
from game.experiments import designs, parts, playing, results, wording
from game.experiments.designs import Design
from game.experiments.parts import Event, State
from game.shell.refusal import Refused
from game.shell.stage import Screen
from game.shell.turns import Game, Turn


@dataclass
class Experiment(Activity[State, Event]):
    design: Design[Any]

    kind = "experiment"

    @property
    def page(self) -> str:
        return f"{self.design.game}/play.html"

    @property
    def game(self) -> Game[State, Event]:
        return playing.game(parts.dump, partial(parts.load, self.design))

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        return cls(designs.load(saved["design"]))

    def dump(self) -> dict[str, Any]:
        return {"design": designs.dump(self.design)}

    @property
    def total(self) -> int:
        return self.design.total

    @property
    def title(self) -> str:
        return wording.full_title(self.design)

    @property
    def tags(self) -> list[str]:
        a, b = self.design.conditions
        return [f"A: {a}", f"B: {b}", _("About %d minutes") % self.design.minutes]

    def read_event(self, request: HttpRequest, handed_in: State | None) -> Event:
        if handed_in and request.POST.get("event") in ("start", "restart"):
            raise Refused(_("An experiment is done only once, and your teacher has your results."))
        return playing.read_event(request, self.design)

    def screen(self, request: HttpRequest, turn: Turn[State, Event]) -> Screen:
        return playing.screen(request, turn, self.design, request.path)

    def progress(self, state: State) -> dict[str, Any]:
        progress = {"done": state.done, "order": state.student.order}
        if not state.is_complete:
            return progress
        return progress | {
            "pair": results.as_pair(state.student.order, state.scores),
            "flags": self.design.flags(state.blocks[1:]),
            "interrupted": sum(map(self.design.interrupted, state.blocks[1:])),
            "palette": state.student.palette,
        }

    def score(self, progress: dict[str, Any]) -> tuple[int, int]:
        """The markbook shows only that it was done."""
        return 0, 0
