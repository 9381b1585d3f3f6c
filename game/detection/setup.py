"""What a run is played with. Every mode, in the game or the Lab, is only another Setup."""

import re
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import lru_cache
from typing import Any

from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import number

VERSION = 1  # Of the trial generator and the presets. Any change to either needs a new one.
FORMS = "ABCDE"  # Seeds 1 to 5.
MAX_TRIALS = 300
SIZES = range(1, 13)
PER_SIZE = range(2, MAX_TRIALS + 1, 2)
STUDY_MS = range(50, 5001)
DELAY_MS = range(100, 10_001)
SEEDS = range(10**9)  # Short enough for a spreadsheet to show whole.


class Mode(StrEnum):
    PRACTICE = "practice"
    SPRINT = "sprint"
    DAILY = "daily"
    BENCHMARK = "benchmark"
    SINGLE = "single"
    WHOLE = "whole"
    LONG = "long"
    ADAPTIVE = "adaptive"
    CUSTOM = "custom"


class Palette(StrEnum):
    CLASSIC = "classic"
    SAFE = "safe"
    SHAPES = "shapes"


GAME_MODES = (Mode.PRACTICE, Mode.SPRINT, Mode.DAILY, Mode.BENCHMARK)
MODES_WITH_FORMS = (Mode.BENCHMARK, Mode.SINGLE, Mode.WHOLE, Mode.LONG)
PRESETS: dict[Mode, dict[str, Any]] = {
    Mode.PRACTICE: {"per_size": 6},
    Mode.SPRINT: {"per_size": 4},
    Mode.DAILY: {"per_size": 8},
    Mode.BENCHMARK: {"per_size": 20, "feedback": False},
    Mode.SINGLE: {"per_size": 12},
    Mode.WHOLE: {"per_size": 12, "whole_array": True},
    Mode.LONG: {"per_size": 12, "delay_ms": 3000},
    Mode.ADAPTIVE: {"sizes": tuple(range(2, 13))},
}
ADAPTIVE_TRIALS = 48
CODE = re.compile(
    r"(?P<version>\d{1,4})\.(?P<mode>[a-z]+)\.(?P<palette>[a-z]+)\."
    r"(?:(?P<sizes>\d{1,6}(?:-\d{1,6}){0,20})\.(?P<per_size>\d{1,9})\.(?P<probe>single|whole)\."
    r"(?P<study>\d{1,9})\.(?P<delay>\d{1,9})\.(?P<feedback>each|end)\.)?(?P<seed>\d{1,20})",
    re.ASCII,
)


@dataclass(frozen=True)
class Setup:
    mode: Mode
    palette: Palette
    seed: int
    sizes: tuple[int, ...] = (4, 6, 8)
    per_size: int = 2
    whole_array: bool = False
    study_ms: int = 500
    delay_ms: int = 900
    feedback: bool = True
    version: int = VERSION

    @property
    def trials(self) -> int:
        return ADAPTIVE_TRIALS if self.mode is Mode.ADAPTIVE else len(self.sizes) * self.per_size

    @property
    def fixation_ms(self) -> int:
        return 600 if self.mode is Mode.SPRINT else 1100

    @property
    def form(self) -> str:
        return FORMS[self.seed - 1] if self.mode in MODES_WITH_FORMS else ""

    @property
    def day(self) -> date | None:
        return date.fromisoformat(str(self.seed)) if self.mode is Mode.DAILY else None

    @property
    def like(self) -> str:
        """The code without its seed. Runs with the same one may be compared or pooled."""
        parts: list[object] = [self.version, self.mode, self.palette]
        if self.mode is Mode.CUSTOM:
            parts += ["-".join(map(str, self.sizes)), self.per_size]
            parts += ["whole" if self.whole_array else "single", self.study_ms, self.delay_ms]
            parts += ["each" if self.feedback else "end"]
        return ".".join(map(str, parts))

    @property
    def trials_key(self) -> str:
        """Setups with the same key give the same trials, whatever their palette or timing."""
        design = (*self.sizes, self.per_size, int(self.whole_array))
        return ".".join(map(str, (self.version, self.mode, *design, self.seed)))

    @property
    def code(self) -> str:
        return f"{self.like}.{self.seed}"


def preset(mode: Mode, palette: Palette, seed: int) -> Setup:
    return Setup(mode, palette, seed, **PRESETS[mode])


def daily_seed(day: date) -> int:
    return int(day.strftime("%Y%m%d"))


@lru_cache(maxsize=1024)
def parse(code: str) -> Setup:
    """Read what `Setup.code` wrote, or raise Refused."""
    found = CODE.fullmatch(code)
    if found and int(found["version"]) > VERSION:
        raise Refused(_("Its trials were made by a newer version of the site."))
    is_known = found and found["mode"] in tuple(Mode) and found["palette"] in tuple(Palette)
    if not found or not is_known or bool(found["sizes"]) != (found["mode"] == Mode.CUSTOM):
        raise Refused(_("Its setup is not one that this site knows."))
    mode, palette, seed = Mode(found["mode"]), Palette(found["palette"]), int(found["seed"])
    if mode is Mode.CUSTOM:
        setup = Setup(
            mode,
            palette,
            seed,
            tuple(sorted({int(size) for size in found["sizes"].split("-")})),
            int(found["per_size"]),
            found["probe"] == "whole",
            int(found["study"]),
            int(found["delay"]),
            found["feedback"] == "each",
        )
    else:
        setup = preset(mode, palette, seed)
    setup = replace(setup, version=int(found["version"]))
    _check_ranges(setup)
    return setup


def _check_ranges(setup: Setup) -> None:
    seeds = range(1, len(FORMS) + 1) if setup.mode in MODES_WITH_FORMS else SEEDS
    for name, value, allowed in [
        (_("Version"), setup.version, range(1, VERSION + 1)),
        *((_("Set size"), size, SIZES) for size in setup.sizes),
        (_("Trials at each set size"), setup.per_size, PER_SIZE),
        (_("Trials"), setup.trials, PER_SIZE),
        (_("Study time"), setup.study_ms, STUDY_MS),
        (_("Delay"), setup.delay_ms, DELAY_MS),
        (_("Seed"), setup.seed, seeds),
    ]:
        if value not in allowed:
            message = _("%(name)s: %(value)s is out of range (%(low)s to %(high)s).")
            if allowed.step == 2:
                message = _("%(name)s: %(value)s is out of range (even, %(low)s to %(high)s).")
            span = {"low": number(allowed[0]), "high": number(allowed[-1])}
            raise Refused(message % {"name": name, "value": number(value), **span})
    try:
        setup.day  # noqa: B018 (it raises for an impossible date)
    except ValueError:
        raise Refused(_("Its date, %d, is out of range.") % setup.seed) from None
