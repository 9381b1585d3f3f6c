"""Two setups of Change Detection. Each block is one of that game's runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any, Self

from game.detection import run as rules
from game.detection import storage, wording
from game.detection.results import counts_by_size
from game.detection.run import TOO_FAST_MS, Run
from game.detection.scoring import unclamped_k
from game.detection.setup import SEEDS, Mode, Palette, Setup, parse
from game.experiments.designs.base import WARM_UP, Design, Measure, Student, is_nearly_all
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import number

WARM_UPS = (0, 1, 1, 0)  # The condition of each.
TRIALS = range(8, 121)  # In each condition.
ANSWER_MS = 1200  # A guess, for saying how long it takes.


@dataclass(frozen=True)
class SquaresDesign(Design[Run]):
    name: str
    setups: tuple[Setup, Setup]

    game = "detection"
    columns = (
        *("trial", "set_size", "probe", "study_ms", "delay_ms", "changed", "answer", "correct"),
        *("response_ms", "measured_study_ms", "measured_delay_ms", "flags"),
    )

    @classmethod
    def of(cls, a: Setup, b: Setup) -> Self:
        """Make an instructor's own, or raise Refused."""
        for letter, setup in zip("AB", (a, b), strict=True):
            if setup.mode is Mode.ADAPTIVE:
                raise Refused(_("An adaptive run cannot be a condition, for its set sizes vary."))
            if setup.trials not in TRIALS:
                message = _("Condition %(letter)s needs 8 to 120 trials in all, but has %(count)d.")
                raise Refused(message % {"letter": letter, "count": setup.trials})
        design = cls("setups", (_as_condition(a), _as_condition(b)))
        if not design.differences:
            raise Refused(
                _(
                    "The two conditions are the same. "
                    "Make them differ in set sizes, probe, study time or delay."
                )
            )
        return design

    @classmethod
    def load(cls, saved: dict[str, Any]) -> Self:
        a, b = map(parse, saved["setups"])
        return cls(saved["name"], (a, b))

    def dump(self) -> dict[str, Any]:
        return {"name": self.name, "setups": [each.code for each in self.setups]}

    @property
    def differences(self) -> list[tuple[str, str]]:
        a, b = map(_aspects, self.setups)
        return [(one, other) for one, other in zip(a, b, strict=True) if one != other]

    @property
    def conditions(self) -> tuple[str, str]:
        a, b = map(_(", ").join, zip(*self.differences, strict=True))
        return a, b

    @property
    def measures(self) -> tuple[Measure, Measure]:
        accuracy, k = Measure(_("Accuracy")), Measure(_("Mean K"), is_percentage=False)
        return (k, accuracy) if self.name == "delay" else (accuracy, k)

    @property
    def total(self) -> int:
        return sum(each.trials for each in self.setups)

    @property
    def minutes(self) -> int:
        ms = sum(
            each.trials * (each.fixation_ms + each.study_ms + each.delay_ms + ANSWER_MS)
            for each in self.setups
        )
        return 1 + round(ms / 60_000)

    def begin(self, student: Student, stage: int, now: float) -> Run:
        condition = WARM_UPS[0] if stage == WARM_UP else student.condition(stage)
        seed, palette = (student.seed + stage) % len(SEEDS), Palette(student.palette)
        setup = replace(self.setups[condition], seed=seed, palette=palette)
        return Run("", setup, warm_ups=len(WARM_UPS) if stage == WARM_UP else 0, has_breaks=True)

    def advance(self, block: Run, event: Any, now: float) -> Run:
        run = rules.advance(block, event, now)
        assert run
        if not run.is_warming_up:
            return run
        setup = self.setups[WARM_UPS[len(run.warmed)]]
        return replace(run, setup=replace(setup, seed=run.setup.seed, palette=run.setup.palette))

    def is_over(self, block: Run) -> bool:
        return not block.is_warming_up if block.warm_ups else block.is_complete

    def answered(self, block: Run) -> int:
        return len(block.answers)

    def interrupted(self, block: Run) -> int:
        return sum(bool(answer.faults(block.setup)) for answer in block.answers)

    def scores(self, block: Run) -> tuple[float, float | None]:
        accuracy, is_whole = 100 * (block.accuracy or 0), block.setup.whole_array
        ks = (unclamped_k(counts, size, is_whole) for size, counts in counts_by_size(block).items())
        defined = [k for k in ks if k is not None]
        if self.name == "delay":
            return fmean(defined), accuracy
        return accuracy, fmean(defined) if defined else None

    def flags(self, parts: Sequence[Run]) -> list[str]:
        answers = [answer for run in parts for answer in run.answers]
        fast = sum(answer.response_ms < TOO_FAST_MS for answer in answers)
        different = sum(answer.different for answer in answers)
        found = {
            "fast": 2 * fast > len(answers),
            "same": is_nearly_all(max(different, len(answers) - different), len(answers)),
        }
        return [flag for flag, applies in found.items() if applies]

    def rows(self, block: Run) -> Iterator[tuple[object, ...]]:
        setup = block.setup
        shown = "whole" if setup.whole_array else "single", setup.study_ms, setup.delay_ms
        for trial, ((size, changed), answer) in enumerate(block.answered, 1):
            said = "different" if answer.different else "same", int(answer.different == changed)
            measured = answer.response_ms, answer.study_ms, answer.delay_ms
            yield trial, size, *shown, int(changed), *said, *measured, " ".join(answer.flags(setup))

    def dump_block(self, block: Run) -> dict[str, Any]:
        return {"v": storage.FORMAT.version, "run": storage.dump(block)}

    def load_block(self, saved: dict[str, Any]) -> Run:
        return storage.load(storage.FORMAT.upgrade(saved["run"], saved["v"]))


def _as_condition(setup: Setup) -> Setup:
    return replace(setup, mode=Mode.CUSTOM, palette=Palette.CLASSIC, seed=0, feedback=False)


def _aspects(setup: Setup) -> list[str]:
    return [
        wording.items(setup),
        _("whole array") if setup.whole_array else _("single probe"),
        _("%s ms study") % number(setup.study_ms),
        _("%s ms delay") % number(setup.delay_ms),
    ]


def _usual(sizes: tuple[int, ...], per_size: int, delay_ms: int = 900) -> Setup:
    return Setup(
        Mode.CUSTOM, Palette.CLASSIC, 0, sizes, per_size, delay_ms=delay_ms, feedback=False
    )


READY = {
    "size": SquaresDesign("size", (_usual((4,), 40), _usual((8,), 40))),
    "delay": SquaresDesign("delay", (_usual((4, 6, 8), 16), _usual((4, 6, 8), 16, 3000))),
}
