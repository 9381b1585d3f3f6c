"""Which words a class missed, and how each pupil is doing."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

import regex
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.classes.activities import Sentences
from game.classes.reports.base import Entry, Report, Standing
from game.sentence._masks import count_by_word, count_words, has_word
from game.sentence.summaries import study_time, word_runs
from game.shell.spreadsheets import Row, Table, as_text

CSV_VERSION = 1
COLUMNS = """
    name line sentence words first_time later tries skipped missed study_s extra_looks finished
    csv_version
""".split()  # noqa: SIM905
STUCK_AFTER_TRIES = 2
HARDEST = 5
NOT_STARTED: dict[str, Any] = {"missed": [], "later": [], "tries": [], "skipped": []}
OUTER_MARKS = regex.compile(r"^[\s\p{P}--'’]+|[\s\p{P}--'’]+$", regex.V1)


class Pass(NamedTuple):
    """A class's first attempts at a line, or in now and later its second ones."""

    tried: int
    missed: list[int]  # For each word.


class Hard(NamedTuple):
    word: str
    line: int
    missed: int
    tried: int


class SentencesReport(Report):
    activity: Sentences

    @property
    def headings(self) -> list[str]:
        if self._is_later:
            return [_("Words now"), _("Words later")]
        return [_("Words first time"), _("Tries")]

    def standing(self, pupil: Entry) -> Standing:
        progress, tries = pupil.progress, pupil.progress["tries"]
        first, notes = self._right(progress["missed"]), list(self._notes(progress))
        if self._is_later:
            return Standing([first, self._right(progress["later"])], notes)
        stuck = ""
        if len(tries) > progress["done"] and (failed := tries[-1]) >= STUCK_AFTER_TRIES:
            message = ngettext(
                "%(tries)d try at sentence %(line)d", "%(tries)d tries at sentence %(line)d", failed
            )
            stuck = message % {"tries": failed, "line": len(tries)}
        return Standing([first, sum(tries)], notes, stuck)

    def class_results(self) -> dict[str, Any]:
        route = self.activity.plan.route
        started = [pupil.progress for pupil in self.pupils if pupil.progress]
        names = ("missed", "later") if self._is_later else ("missed",)
        by_pass = [[progress[name] for progress in started] for name in names]
        rows, hard = [], []
        for line in self.activity.lines:
            words = route.words(line)
            masks = [[each[line] for each in own if line < len(each)] for own in by_pass]
            passes = [Pass(len(each), count_by_word(each, len(words))) for each in masks]
            rows.append({"words": words, "direction": route.direction(line), "passes": passes})
            tried = sum(each.tried for each in passes)
            missed = list(map(sum, zip(*(each.missed for each in passes), strict=True)))
            hard += [
                Hard(text.strip(), line + 1, count, tried)
                for text, count in word_runs(words, missed.__getitem__)
                if count
            ]
        # Where a whole sentence was forgotten, its long words say more than "the" does.
        hard.sort(key=lambda each: (-each.missed, each.tried, -len(each.word)))
        return {
            "counted": sum(pupil.finished_at is not None for pupil in self.pupils),
            "lines": rows,
            "hardest": [each._replace(word=bare(each.word)) for each in hard[:HARDEST]],
            "language": route.language,
            "is_later": self._is_later,
        }

    def pupil_results(self, pupil: Entry) -> dict[str, Any]:
        route, progress = self.activity.plan.route, pupil.progress or NOT_STARTED
        later = progress["later"]
        rows = [
            {
                "runs": self._runs(line, missed),
                "later": line < len(later) and self._runs(line, later[line]),
                "direction": route.direction(line),
                "tries": progress["tries"][line],
                "skipped": line in progress["skipped"],
            }
            for line, missed in enumerate(progress["missed"])
        ]
        return {"lines": rows, "language": route.language, "is_later": self._is_later}

    def table(self, name: str) -> Table | None:
        if name != "summary":
            return None
        rows = (row for pupil in self.pupils for row in self._rows(pupil))
        return Table(COLUMNS, lambda: rows)

    @cached_property
    def _is_later(self) -> bool:
        return bool(self.activity.plan.wait_s)

    def _right(self, missed: Sequence[int]) -> str:
        right, total = self.activity.words_right(missed)
        return _("%(number)d of %(total)d") % {"number": right, "total": total} if total else "–"

    def _runs(self, line: int, missed: int) -> list[tuple[str, bool]]:
        words = self.activity.plan.route.words(line)
        return word_runs(words, lambda place: has_word(missed, place))

    def _notes(self, progress: dict[str, Any]) -> Iterator[str]:
        if skips := len(progress["skipped"]):
            yield ngettext("%(count)d skip", "%(count)d skips", skips) % {"count": skips}
        if looks := progress["extra_looks"]:
            message = ngettext("%(count)d extra look", "%(count)d extra looks", looks)
            yield message % {"count": looks}
        if (study_ms := progress["study_ms"]) != self.activity.plan.study_ms:
            yield study_time(study_ms)

    def _rows(self, pupil: Entry) -> Iterator[Row]:
        """A line that has not been tried has empty cells, which a mean leaves out."""
        progress = pupil.progress or NOT_STARTED
        later = progress["later"]
        scored = self.activity.scored_words
        lines = zip_longest(scored, progress["missed"], progress["tries"], fillvalue=0)
        for line, (words, missed, tries) in enumerate(lines):
            wrong = (bare(text) for text, is_missed in self._runs(line, missed) if is_missed)
            yield {
                "name": as_text(pupil.person.name),
                "line": line + 1,
                "sentence": as_text(self.activity.plan.route.sentences[line]),
                "words": words,
                "first_time": words - count_words(missed) if tries else "",
                "later": words - count_words(later[line]) if line < len(later) else "",
                "tries": tries,
                "skipped": int(line in progress["skipped"]),
                "missed": as_text(" ".join(wrong)),
                "study_s": (progress.get("study_ms") or 0) // 1000 or "",
                "extra_looks": progress.get("extra_looks", 0),
                "finished": int(pupil.finished_at is not None),
                "csv_version": CSV_VERSION,
            }


def bare(word: str) -> str:
    """Without the spaces and punctuation around it."""
    return OUTER_MARKS.sub("", word) or word
