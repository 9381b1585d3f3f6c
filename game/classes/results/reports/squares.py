"""A class's K by set size, and how each student is doing."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from statistics import fmean
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from game.classes import codes
from game.classes.activities import Squares
from game.classes.results.reports import chart
from game.classes.results.reports.base import Entry, Report, Standing
from game.classes.tasks.plays import counted
from game.detection import export, wording
from game.detection.scoring import Counts, Estimate, score, unclamped_k
from game.detection.setup import Palette
from game.experiments.paired import compare
from game.shell.numbers import decimal, percent
from game.shell.spreadsheets import Row, Table, as_text

CSV_VERSION = 1
COLUMNS = """
    name set_size hits misses false_alarms correct_rejections k d_prime palette flags finished
    included csv_version
""".split()  # noqa: SIM905


class Measures(NamedTuple):
    k: float | None  # Not clamped, which would push the mean up at large sizes and down at small.
    accuracy: float | None
    hit_rate: float | None
    false_alarm_rate: float | None
    d_prime: float | None


class SquaresReport(Report):
    activity: Squares

    @property
    def headings(self) -> list[str]:
        return [_("Accuracy"), _("Mean K")]

    def standing(self, pupil: Entry) -> Standing:
        progress, notes = pupil.progress, []
        if progress["faults"]:
            notes.append(_("Flagged"))
        if progress["palette"] != self.activity.setup.palette:
            notes.append(wording.palette_name(progress["palette"]))
        if not self._is_included(pupil):
            notes.append(_("Left out"))
        if not pupil.finished_at:
            return Standing(["–", "–"], notes)
        measures = self._by_size(pupil).values()
        accuracy, k = _mean([m.accuracy for m in measures]), _mean([m.k for m in measures])
        return Standing([percent(accuracy), decimal(k, 1)], notes)

    def class_results(self) -> dict[str, Any]:
        finished = [pupil for pupil in self.pupils if pupil.finished_at]
        included = list(filter(self._is_included, finished))
        students = list(map(self._by_size, included))
        sizes = {size: [each[size] for each in students] for size in self.activity.setup.sizes}
        ks = {size: [m.k for m in each if m.k is not None] for size, each in sizes.items()}
        means = {size: mean_with_interval(each) for size, each in ks.items() if len(each) > 1}
        return {
            "counted": len(included),
            "left_out": len(finished) - len(included),
            "flagged": sum(bool(pupil.progress["faults"]) for pupil in included),
            "whole_array": self.activity.setup.whole_array,
            "chart": chart.k_by_size(ks, means),
            "sizes": [
                (
                    size,
                    len(ks[size]),
                    Measures(*map(_mean, zip(*each, strict=True))),
                    means.get(size),
                )
                for size, each in sizes.items()
                if each
            ],
        }

    def pupil_results(self, pupil: Entry) -> dict[str, Any]:
        play = self.task.plays.filter(pupil=pupil.person.pk).first()
        run = play and pupil.progress and counted(play, self.activity)
        return {
            "sizes": self._by_size(pupil).items() if run else (),
            "why_not_clean": run and wording.why_not_clean(run),
            "is_included": self._is_included(pupil),
        }

    def table(self, name: str) -> Table | None:
        if name == "trials":
            return Table([*export.COLUMNS, "name", "included"], self._trials)
        rows = (row for pupil in self.pupils for row in self._rows(pupil))
        return Table(COLUMNS, lambda: rows) if name == "summary" else None

    def _is_included(self, pupil: Entry) -> bool:
        """Shapes are harder than colours, so by default they are left out of a class of colours."""
        if pupil.is_included is not None:
            return pupil.is_included
        has_shapes = pupil.progress.get("palette") == Palette.SHAPES
        return not has_shapes or self.activity.setup.palette is Palette.SHAPES

    def _counts(self, pupil: Entry) -> bool:
        return pupil.finished_at is not None and self._is_included(pupil)

    def _by_size(self, pupil: Entry) -> dict[int, Measures]:
        whole_array = self.activity.setup.whole_array
        return {row[0]: _measures(whole_array, *row) for row in pupil.progress["counts"]}

    def _rows(self, pupil: Entry) -> Iterator[Row]:
        progress, setup = pupil.progress, self.activity.setup
        counts = {size: Counts(*rest) for size, *rest in progress.get("counts", [])}
        for size in setup.sizes:
            own = counts.get(size, Counts())
            measures = _measures(setup.whole_array, size, *own)
            yield own._asdict() | {
                "name": as_text(pupil.person.name),
                "set_size": size,
                "k": "" if measures.k is None else round(measures.k, 4),
                "d_prime": "" if measures.d_prime is None else round(measures.d_prime, 4),
                "palette": progress.get("palette", ""),
                "flags": " ".join(sorted(progress.get("faults", ()))),
                "finished": int(pupil.finished_at is not None),
                "included": int(self._counts(pupil)),
                "csv_version": CSV_VERSION,
            }

    def _trials(self) -> Iterator[Row]:
        plays = {play.pupil_id: play for play in self.task.plays.all()}
        played = [(each, plays[each.person.pk]) for each in self.pupils if each.person.pk in plays]
        label = codes.shown(self.task.classroom.code)
        return (
            row | {"name": as_text(pupil.person.name), "included": int(self._counts(pupil))}
            for pupil, play in played
            if (run := counted(play, self.activity))
            for row in export.trial_rows(run, play.finished_at, "played", label)
        )


@lru_cache(maxsize=8192)
def _measures(whole_array: bool, size: int, *cells: int) -> Measures:
    counts = Counts(*cells)
    k, scored = unclamped_k(counts, size, whole_array), score(**counts._asdict(), set_size=size)
    return Measures(k, counts.accuracy, counts.hit_rate, counts.false_alarm_rate, scored.d_prime)


def _mean(values: Sequence[float | None]) -> float | None:
    defined = [value for value in values if value is not None]
    return fmean(defined) if defined else None


def mean_with_interval(values: Sequence[float]) -> Estimate:
    """Takes two values or more."""
    mean, against_zero = fmean(values), compare(values, [0] * len(values))
    if against_zero.low is None or against_zero.high is None:
        return Estimate(mean, mean, mean)
    return Estimate(mean, against_zero.low, against_zero.high)
