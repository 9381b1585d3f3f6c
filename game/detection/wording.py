"""Setups and faults in the words that players read."""

from datetime import datetime, tzinfo

from game.detection.run import TOLERANCE_MS, Run
from game.detection.setup import Mode, Palette, Setup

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
    return MODES[setup.mode] + (f", form {setup.form}" if setup.form else "")


def details(setup: Setup) -> str:
    *smaller, largest = map(str, setup.sizes)
    sizes = f"{', '.join(smaller)} or {largest}" if smaller else largest
    if setup.mode is Mode.ADAPTIVE:
        sizes = f"{setup.sizes[0]} to {setup.sizes[-1]}"
    probe = "whole array" if setup.whole_array else "single probe"
    feedback = "" if setup.feedback else ", feedback at the end"
    return (
        f"{setup.trials} trials of {sizes} squares, {probe}, "
        f"{setup.study_ms:,} ms study, {setup.delay_ms:,} ms delay{feedback}"
    )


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
