"""A Change Detection setup, as a class plays it."""

from dataclasses import dataclass, replace
from typing import Any, Self

from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.classes.activities.base import Activity
from game.detection import drawing, screens, storage, wording
from game.detection.forms import fresh_seed, new_run, read_event
from game.detection.results import counts_by_size
from game.detection.run import Event, Run, Start, advance
from game.detection.scoring import Counts
from game.detection.setup import GAME_MODES, Mode, Setup, parse
from game.shell.refusal import Refused
from game.shell.stage import Screen
from game.shell.turns import Game, Turn

WARM_UPS = 4


def _advance(run: Run | None, event: Event | None, now: float) -> Run | None:
    """An event of None goes back to the choice of palette, which only the warm-up allows."""
    if event is not None:
        return advance(run, event, now)
    if run and run.is_warming_up:
        return None
    raise Refused(_("The palette can be changed only during the warm-up."))


@dataclass
class Squares(Activity[Run, Event | None]):
    setup: Setup
    is_fresh: bool  # Each student gets other trials.

    kind = "detection"

    @property
    def game(self) -> Game[Run, Event | None]:
        return Game("detection", storage.FORMAT, storage.dump, storage.load, _advance)

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        return cls(parse(saved["setup"]), saved["is_fresh"])

    def dump(self) -> dict[str, Any]:
        return {"setup": self.setup.code, "is_fresh": self.is_fresh}

    @property
    def total(self) -> int:
        return self.setup.trials

    @property
    def title(self) -> str:
        if self.setup.mode is Mode.CUSTOM:
            return _("Change Detection")
        return _("Change Detection: %s") % self._design

    @property
    def tags(self) -> list[str]:
        trials = _("Fresh trials for each") if self.is_fresh else _("The same trials for all")
        return [wording.details(self.setup), wording.palette_name(self.setup.palette), trials]

    def read_event(self, request: HttpRequest, handed_in: Run | None) -> Event | None:
        if request.POST.get("event") == "palette":
            return None
        if request.POST.get("event") in GAME_MODES:
            raise Refused(_("That is not a move of this class, so nothing has changed."))
        event = read_event(request, lambda: self._new_run(handed_in))
        # Only private practice may be replaced, whatever the post says.
        return replace(event, replaces=bool(handed_in)) if isinstance(event, Start) else event

    def screen(self, request: HttpRequest, turn: Turn[Run, Event | None]) -> Screen:
        run = turn.state
        if run is None:
            context = screens.options(request) | screens.setup_context(self.setup)
            context["chosen_palette"] = self.setup.palette
            context["example"] = drawing.example(self.setup.palette, self.setup.whole_array)
            return Screen("ready", "classes/detection/ready.html", context)
        named = {"title": self._design}  # With fresh trials, the run's own setup is a custom one.
        if not run.is_complete:
            screen = screens.in_play(run, follows_move=bool(turn.accepted))
            return screen._replace(context=screen.context | named)
        verdict = screens.verdict(run) if turn.accepted else {}
        context = screens.finished(request, run, None) | verdict | named | {"link": ""}
        return Screen("complete", "detection/complete.html", context)

    def progress(self, state: Run) -> dict[str, Any]:
        return {
            "done": len(state.answers),
            "palette": state.setup.palette,
            "counts": [(size, *counts) for size, counts in counts_by_size(state).items()],
            "faults": {fault: len(trials) for fault, trials in state.faults.items()},
        }

    def score(self, progress: dict[str, Any]) -> tuple[int, int]:
        by_size = [Counts(*row[1:]) for row in progress["counts"]]
        return sum(each.hits + each.correct_rejections for each in by_size), progress["done"]

    @property
    def _design(self) -> str:
        is_named = self.is_fresh and self.setup.mode is not Mode.CUSTOM
        return wording.mode_name(self.setup.mode) if is_named else wording.title(self.setup)

    def _new_run(self, handed_in: Run | None) -> Run:
        if handed_in:
            return new_run(_with_fresh_trials(handed_in.setup))
        setup = _with_fresh_trials(self.setup) if self.is_fresh else self.setup
        return replace(new_run(setup), warm_ups=WARM_UPS)


def _with_fresh_trials(setup: Setup) -> Setup:
    """A form's or a Daily's seed is fixed, so its design becomes a custom one."""
    mode = Mode.CUSTOM if setup.form or setup.day else setup.mode
    return replace(setup, mode=mode, seed=fresh_seed())
