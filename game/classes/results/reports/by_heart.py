"""How far each pupil is with a text, and which lines of a shared one the class misses."""

import math
from collections import Counter
from datetime import date
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.classes.activities import ByHeart
from game.classes.results.reports.base import SHADES, Entry, Report, Standing
from game.classes.tasks import due
from game.models import Text
from game.shell import words
from game.shell.spreadsheets import Row, Table, as_text
from game.texts.content import Content
from game.texts.views import opened

CSV_VERSION = 1
COLUMNS = ["name", "lines", "known", "last_practised", "words", "best", "finished", "csv_version"]


class ByHeartReport(Report):
    activity: ByHeart
    is_one_sitting = False

    @property
    def done_heading(self) -> str:
        return _("Lines known")

    @property
    def headings(self) -> list[str]:
        return [_("Last practised"), _("Best recital")]

    def status(self, pupil: Entry) -> str:
        if not pupil.progress:
            return super().status(pupil)
        known = {"number": pupil.progress["done"], "total": pupil.progress["lines"]}
        return _("%(number)d of %(total)d") % known

    def standing(self, pupil: Entry) -> Standing:
        progress, day = pupil.progress, self._last_day(pupil)
        best = _("%(number)d of %(total)d") % {"number": pupil.right, "total": pupil.out_of}
        notes = [_("recital set aside")] if progress["is_set_aside"] else []
        if left := progress["lines"] - progress["begun"]:
            message = ngettext("%(count)d line not begun", "%(count)d lines not begun", left)
            notes.append(message % {"count": left})
        return Standing([words.day(day) if day else "–", best if pupil.out_of else "–"], notes)

    def class_results(self) -> dict[str, Any]:
        """Pupils' own texts have nothing in common, and are never shown together."""
        content, started = self.activity.content, [e.progress for e in self.pupils if e.progress]
        tried, weak = (Counter(n for e in started for n in e[name]) for name in ("tried", "weak"))
        lines = [
            {
                "text": content.route.shown(line),
                "direction": content.route.direction(line),
                "tried": tried[line],
                "missed": weak[line],
                "shade": weak[line] and math.ceil(SHADES * weak[line] / tried[line]),
            }
            for line in content.lines
        ]
        finished = sum(pupil.finished_at is not None for pupil in self.pupils)
        return {
            "counted": finished if lines else 0,
            "lines": lines,
            "language": content.route.language,
        }

    def pupil_results(self, pupil: Entry) -> dict[str, Any]:
        text = Text.objects.filter(play__task=self.task, play__pupil=pupil.person.pk).first()
        return {"text": text} | opened.whole_text(text, Content.load(text.content)) if text else {}

    def table(self, name: str) -> Table | None:
        return Table(COLUMNS, lambda: map(self._row, self.pupils)) if name == "summary" else None

    def _row(self, pupil: Entry) -> Row:
        return {
            "name": as_text(pupil.person.name),
            "lines": pupil.progress.get("lines", self.task.total or ""),
            "known": pupil.progress.get("done", ""),
            "last_practised": str(self._last_day(pupil) or ""),
            "words": pupil.out_of or "",
            "best": pupil.right if pupil.out_of else "",
            "finished": int(pupil.finished_at is not None),
            "csv_version": CSV_VERSION,
        }

    def _last_day(self, pupil: Entry) -> date | None:
        return pupil.played_at and timezone.localdate(
            pupil.played_at, due.zone(self.task.classroom)
        )
