"""An experiment's pairs of scores, and who is left out of them."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.classes.activities import Experiment
from game.classes.results.reports.base import Entry, Report, Standing
from game.classes.tasks.plays import counted
from game.detection.setup import Palette
from game.detection.wording import palette_name
from game.experiments import files, results, wording
from game.experiments.results import Pair
from game.shell.numbers import decimal
from game.shell.spreadsheets import Row, Table, as_text

DEBRIEFED = "debriefed"  # In the files, it is both a flag and a reason for being left out.


class ExperimentReport(Report):
    activity: Experiment

    @property
    def headings(self) -> list[str]:
        return ["A", "B"]

    def standing(self, pupil: Entry) -> Standing:
        progress, notes = pupil.progress, [pupil.progress["order"]]
        if pupil.is_debriefed:
            notes.append(_("Started again after the debriefing"))
        if not pupil.finished_at:
            return Standing(["–", "–"], notes)
        notes += [_("Flagged: %s") % wording.flag(each) for each in progress["flags"]]
        pair = Pair(*progress["pair"])
        if self.activity.design.measures[0].is_percentage and (pair.a == 0) != (pair.b == 0):
            notes.append(_("Nothing right in one part"))
        if count := progress["interrupted"]:
            message = ngettext("%(count)d interrupted", "%(count)d interrupted", count)
            notes.append(message % {"count": count})
        if progress["palette"] != Palette.CLASSIC:
            notes.append(palette_name(progress["palette"]))
        if not self.is_counted(pupil):
            notes.append(_("Left out"))
        return Standing([decimal(pair.a, 2), decimal(pair.b, 2)], notes)

    def is_counted(self, pupil: Entry) -> bool:
        return pupil.finished_at is not None and self._is_included(pupil)

    def left_out(self) -> dict[str, int]:
        reasons = (self._why_left_out(each) for each in self.pupils if not self.is_counted(each))
        return dict(Counter(reasons))

    def class_results(self) -> dict[str, Any]:
        included = [each.progress for each in self.pupils if self.is_counted(each)]
        pairs = [Pair(*each["pair"]) for each in included]
        return results.report(self.activity.design, pairs) | {
            "pairs": pairs,
            "left_out": self.left_out(),
            "flagged": sum(bool(each["flags"]) for each in included),
        }

    def pupil_results(self, pupil: Entry) -> dict[str, Any]:
        return {"is_included": self._is_included(pupil)}

    def table(self, name: str) -> Table | None:
        design = self.activity.design
        if name == "trials":
            columns = ["name", *files.trial_columns(design), "included", "csv_version"]
            return Table(columns, lambda: self._trial_rows(columns))
        columns = ["name", "id", *files.score_columns(design), "finished", "included"]
        columns += ["left_out", "flags", "interrupted", "palette", "csv_version"]
        rows = (dict(zip(columns, self._cells(each), strict=True)) for each in self.pupils)
        return Table(columns, lambda: rows) if name == "wide" else None

    def trials(self) -> Iterator[tuple[Entry, list[list[object]]]]:
        """Its queries are run at once, and its rows are made as they are read."""
        plays = {play.pupil_id: play for play in self.task.plays.exclude(started_at=None)}
        started = [(each, plays[each.person.pk]) for each in self.pupils if each.person.pk in plays]
        return (
            (entry, list(files.trial_rows(counted(play, self.activity)))) for entry, play in started
        )

    def _is_included(self, pupil: Entry) -> bool:
        """Until the instructor chooses, a flagged student counts, and a debriefed one does not."""
        return not pupil.is_debriefed if pupil.is_included is None else pupil.is_included

    def _why_left_out(self, pupil: Entry) -> str:
        if pupil.finished_at:
            return DEBRIEFED if pupil.is_debriefed else "by_instructor"
        return "unfinished" if pupil.progress else "not_started"

    def _cells(self, pupil: Entry) -> list[object]:
        person, progress, is_counted = pupil.person, pupil.progress, self.is_counted(pupil)
        pair = progress.get("pair") or [progress.get("order"), None, None, None, None]
        has_palette = self.activity.design.game == "detection"
        return [
            *map(as_text, (person.name, person.school_id)),
            *("" if each is None else each for each in pair),
            int(pupil.finished_at is not None),
            int(is_counted),
            "" if is_counted else self._why_left_out(pupil),
            _flags(pupil, *progress.get("flags", ())),
            progress.get("interrupted", ""),
            progress.get("palette", "") if has_palette else "",
            files.CSV_VERSION,
        ]

    def _trial_rows(self, columns: list[str]) -> Iterator[Row]:
        cells = (
            [
                as_text(entry.person.name),
                *row,
                _flags(entry, str(flags)),
                int(self.is_counted(entry)),
                files.CSV_VERSION,
            ]
            for entry, rows in self.trials()
            for *row, flags in rows
        )
        return (dict(zip(columns, each, strict=True)) for each in cells)


def _flags(pupil: Entry, *others: str) -> str:
    return " ".join(filter(None, [*others, DEBRIEFED if pupil.is_debriefed else ""]))
