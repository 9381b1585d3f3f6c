"""Setups and faults in the words that players read."""

from collections.abc import Iterable
from datetime import datetime, tzinfo

from game.detection.run import TOLERANCE_MS, Run
from game.detection.setup import Mode, Palette, Setup
from game.shell import words
from game.shell.words import gettext as _
from game.shell.words import gettext_noop, ngettext, number

MODES = {
    Mode.PRACTICE: gettext_noop("Practice"),
    Mode.SPRINT: gettext_noop("Sprint"),
    Mode.DAILY: gettext_noop("Daily"),
    Mode.BENCHMARK: gettext_noop("Benchmark"),
    Mode.SINGLE: gettext_noop("Single probe"),
    Mode.WHOLE: gettext_noop("Whole array"),
    Mode.LONG: gettext_noop("Long delay"),
    Mode.ADAPTIVE: gettext_noop("Adaptive"),
    Mode.CUSTOM: gettext_noop("Custom"),
}
PALETTES = {
    Palette.CLASSIC: gettext_noop("Classic colours"),
    Palette.SAFE: gettext_noop("Colour-safe"),
    Palette.SHAPES: gettext_noop("Shapes"),
}
FLAGS = {
    "paused": gettext_noop("paused"),
    "reloaded": gettext_noop("reloaded"),
    "mistimed": gettext_noop("mistimed"),
    "fast": gettext_noop("very fast"),
}
MOST_LISTED = 5


def mode_name(mode: Mode) -> str:
    return _(MODES[mode])


def palette_name(palette: Palette) -> str:
    return _(PALETTES[palette])


def title(setup: Setup) -> str:
    if setup.day:
        return _("Daily, %s") % words.day(setup.day)
    if setup.mode is Mode.CUSTOM:
        return _("Custom: %s") % _trials(setup)
    if setup.form:
        return _("%(mode)s, form %(form)s") % {"mode": mode_name(setup.mode), "form": setup.form}
    return mode_name(setup.mode)


def details(setup: Setup) -> str:
    return _listed([_trials(setup), design(setup)])


def design(setup: Setup) -> str:
    parts = [
        _("whole array") if setup.whole_array else _("single probe"),
        _("%s ms study") % number(setup.study_ms),
        _("%s ms delay") % number(setup.delay_ms),
    ]
    return _listed(parts if setup.feedback else [*parts, _("feedback at the end")])


def _trials(setup: Setup) -> str:
    count = setup.trials
    trials = ngettext("%(count)d trial of %(items)s", "%(count)d trials of %(items)s", count)
    return trials % {"count": count, "items": items(setup)}


def items(setup: Setup) -> str:
    *smaller, largest = setup.sizes
    sizes = str(largest)
    if setup.mode is Mode.ADAPTIVE:
        sizes = _("%(low)s to %(high)s") % {"low": smaller[0], "high": largest}
    elif smaller:
        sizes = _("%(others)s or %(last)d") % {"others": _listed(smaller), "last": largest}
    if setup.palette is Palette.SHAPES:
        return ngettext("%(sizes)s shape", "%(sizes)s shapes", largest) % {"sizes": sizes}
    return ngettext("%(sizes)s square", "%(sizes)s squares", largest) % {"sizes": sizes}


def _listed(parts: Iterable[object]) -> str:
    return _(", ").join(map(str, parts))


def kind(setup: Setup) -> str:
    """Name a setup so that no other, apart from its seed, has the same name."""
    custom = f" ({details(setup)})" if setup.mode is Mode.CUSTOM else ""
    return f"{mode_name(setup.mode)}{custom} · {palette_name(setup.palette)}"


def why_not_clean(run: Run) -> str:
    """A sentence for each kind of fault."""
    causes = {
        "paused": _("Paused: %(trials)s."),
        "reloaded": _("Reloaded: %(trials)s."),
        "mistimed": _("Shown more than %(ms)d ms off time: %(trials)s."),
    }
    if 1 in run.faults.get("reloaded", []):
        causes["reloaded"] = _("Restarted or reloaded: %(trials)s.")
    return " ".join(
        causes[fault] % {"trials": _which(numbers), "ms": TOLERANCE_MS}
        for fault, numbers in run.faults.items()
    )


def _which(numbers: list[int]) -> str:
    if (count := len(numbers)) > MOST_LISTED:
        return ngettext("%(count)d trial", "%(count)d trials", count) % {"count": count}
    return ngettext("trial %(list)s", "trials %(list)s", count) % {"list": _listed(numbers)}


def moment(when: datetime, zone: tzinfo) -> str:
    return words.moment(when.astimezone(zone))
