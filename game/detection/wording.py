"""Setups and faults in the words that players read."""

from datetime import datetime, tzinfo

from game.detection.run import TOLERANCE_MS, Run
from game.detection.setup import Mode, Palette, Setup
from game.shell.words import gettext as _
from game.shell.words import ngettext, number

MODES = {
    Mode.PRACTICE: "Practice",
    Mode.SPRINT: "Sprint",
    Mode.DAILY: "Daily",
    Mode.BENCHMARK: "Benchmark",
    Mode.SINGLE: "Single probe",
    Mode.WHOLE: "Whole array",
    Mode.LONG: "Long delay",
    Mode.ADAPTIVE: "Adaptive",
    Mode.CUSTOM: "Custom",
}
PALETTES = {
    Palette.CLASSIC: "Classic colours",
    Palette.SAFE: "Colour-safe",
    Palette.SHAPES: "Shapes",
}
FAULTS = {
    "paused": "a pause",
    "reloaded": "a reload",
    "mistimed": f"a display more than {TOLERANCE_MS} ms off its time",
}


def title(setup: Setup) -> str:
    if day := setup.day:
        return f"Daily, {day.day} {day:%b %Y}"
    if setup.mode is Mode.CUSTOM:
        return _("Custom: %(trials)d trials of %(items)s") % _parts(setup)
    return MODES[setup.mode] + (f", form {setup.form}" if setup.form else "")


def details(setup: Setup) -> str:
    return _("%(trials)d trials of %(items)s, %(design)s") % _parts(setup)


def design(setup: Setup) -> str:
    parts = [
        _("whole array") if setup.whole_array else _("single probe"),
        _("%s ms study") % number(setup.study_ms),
        _("%s ms delay") % number(setup.delay_ms),
    ]
    return ", ".join(parts if setup.feedback else [*parts, _("feedback at the end")])


def _parts(setup: Setup) -> dict[str, object]:
    *smaller, largest = setup.sizes
    sizes = str(largest)
    if setup.mode is Mode.ADAPTIVE:
        sizes = _("%(low)d to %(high)d") % {"low": smaller[0], "high": largest}
    elif smaller:
        listed = {"others": ", ".join(map(str, smaller)), "last": largest}
        sizes = _("%(others)s or %(last)d") % listed
    if setup.palette is Palette.SHAPES:
        items = ngettext("%s shape", "%s shapes", largest)
    else:
        items = ngettext("%s square", "%s squares", largest)
    return {"trials": setup.trials, "items": items % sizes, "design": design(setup)}


def kind(setup: Setup) -> str:
    """Tells a setup from every unlike one."""
    custom = f" ({details(setup)})" if setup.mode is Mode.CUSTOM else ""
    return f"{MODES[setup.mode]}{custom} · {PALETTES[setup.palette]}"


def why_not_clean(run: Run) -> str:
    def where(numbers: list[int]) -> str:
        if len(numbers) > 5:
            return f"{len(numbers)} trials"
        return f"trial{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"

    return "; ".join(
        f"{FAULTS[fault]} on {where(numbers)}" for fault, numbers in run.faults.items()
    )


def moment(when: datetime, zone: tzinfo) -> str:
    local = when.astimezone(zone)
    return f"{local.day} {local:%b %Y, %H:%M}"
