"""Which words a class missed, and how each pupil is doing."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

import regex
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.classes.activities import Sentences
from game.classes.activities.sentences import misses_of
from game.classes.results.reports import passes
from game.classes.results.reports.base import Entry, Report, Standing
from game.classes.results.reports.passes import Pass
from game.sentence.marking.masks import has_word
from game.sentence.marking.misses import SET_ASIDE, Misses
from game.sentence.marking.mistakes import Mistake
from game.sentence.normalize import Word
from game.sentence.steps import Step
from game.sentence.summaries import study_time, word_runs
from game.shell.spreadsheets import Row, Table, as_text

CSV_VERSION = 1
COLUMNS = """
    name line sentence words first_time later tries skipped missed study_s extra_looks finished
    csv_version
    accent ending spelling spacing order word missing extra punctuation forgotten set_aside claim
    step support
""".split()  # noqa: SIM905
STUCK_AFTER_TRIES = 2
HARDEST = 5
NOT_STARTED: dict[str, Any] = {"missed": [], "later": [], "tries": [], "skipped": []}
STEM = regex.compile(r"(?r)\p{Han}{1,2}\p{Hiragana}{0,4}$")
OUTER_MARKS = regex.compile(r"^[\s\p{P}--'’]+|[\s\p{P}--'’]+$", regex.V1)


class Hard(NamedTuple):
    word: str
    line: int
    missed: int
    tried: int
    mistakes: str


class SentencesReport(Report):
    activity: Sentences

    @property
    def headings(self) -> list[str]:
        if self._is_later:
            return [_("Words now"), _("Words later")]
        return [_("Words first time"), _("Tries")]

    def standing(self, pupil: Entry) -> Standing:
        progress, tries = pupil.progress, pupil.progress["tries"]
        first, notes = self._right(progress, "missed"), list(self._notes(pupil))
        mistakes = passes.mistakes_of([progress])
        if self._is_later:
            return Standing([first, self._right(progress, "later")], notes, mistakes=mistakes)
        stuck = ""
        if len(tries) > progress["done"] and (failed := tries[-1]) >= STUCK_AFTER_TRIES:
            message = ngettext(
                "%(tries)d try at sentence %(line)d", "%(tries)d tries at sentence %(line)d", failed
            )
            stuck = message % {"tries": failed, "line": len(tries)}
        return Standing([first, sum(tries)], notes, stuck, mistakes)

    def class_results(self) -> dict[str, Any]:
        route = self.activity.plan.route
        started = [pupil.progress for pupil in self.pupils if pupil.progress]
        names = ("missed", "later") if self._is_later else ("missed",)
        by_pass = [passes.by_line(started, name) for name in names]
        rows = []
        hard: list[Hard] = []
        for line in self.activity.lines:
            asked = self.activity.asked[line]
            each_pass = [Pass().add(tries[line], asked) for tries in by_pass]
            shown: dict[str, Any] = {"words": route.words(line), "direction": route.direction(line)}
            shown["gaps"] = asked if self.activity.step == Step.GAPS else 0
            rows.append(shown | {"passes": each_pass, "others": len(route.wordings(line)) - 1})
            both = (
                Pass().add(by_pass[0][line] + by_pass[1][line], asked) if self._is_later else None
            )
            hard += self._hard_words(line, both or each_pass[0])
        # Where a whole sentence was forgotten, its long words say more than "the" does.
        hard.sort(key=lambda each: (-each.missed, each.tried, -len(each.word)))
        return {
            "counted": sum(pupil.finished_at is not None for pupil in self.pupils),
            "lines": rows,
            "hardest": hard[:HARDEST],
            "language": route.language,
            "is_later": self._is_later,
        }

    def pupil_results(self, pupil: Entry) -> dict[str, Any]:
        route, progress = self.activity.plan.route, pupil.progress or NOT_STARTED
        first, later = (_misses(progress, name) for name in ("missed", "later"))
        rows = [
            {
                "runs": self._runs(line, misses),
                "mistakes": passes.in_words(misses.counts()),
                "is_forgotten": misses.is_forgotten,
                "is_set_aside": misses.mistakes == SET_ASIDE,
                "claim": progress.get("claims", {}).get(str(line)),
                "later": line < len(later) and self._runs(line, later[line]),
                "direction": route.direction(line),
                "tries": progress["tries"][line],
                "skipped": line in progress["skipped"],
            }
            for line, misses in enumerate(first)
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

    def _right(self, progress: dict[str, Any], name: str) -> str:
        right, total = self.activity.words_right(progress, name)
        return _("%(number)d of %(total)d") % {"number": right, "total": total} if total else "–"

    def _hard_words(self, line: int, tries: Pass) -> Iterator[Hard]:
        words = self.activity.plan.route.words(line)
        for run in missed_runs(words, tries):
            text = bare("".join(word.written for word in words[with_stem(words, run, tries)]))
            mistakes = passes.in_words(tries.mistakes[run.start])
            yield Hard(text, line + 1, tries.missed[run.start], tries.answered(run.start), mistakes)

    def _runs(self, line: int, misses: Misses) -> list[tuple[str, bool]]:
        words, shaded = self.activity.plan.route.words(line), misses.shaded
        return word_runs(words, lambda place: has_word(shaded, place))

    def _notes(self, pupil: Entry) -> Iterator[str]:
        progress = pupil.progress
        if skips := len(progress["skipped"]):
            yield ngettext("%(count)d skip", "%(count)d skips", skips) % {"count": skips}
        if looks := progress["extra_looks"]:
            message = ngettext("%(count)d extra look", "%(count)d extra looks", looks)
            yield message % {"count": looks}
        # A class may see the board, so it names only a time that the pupil chose.
        support = pupil.person.support
        if support and progress["study_ms"] != support.least_ms(self.activity.plan.study_ms):
            yield study_time(progress["study_ms"])

    def _rows(self, pupil: Entry) -> Iterator[Row]:
        """A line that has not been tried has empty cells, which a mean leaves out."""
        progress = pupil.progress or NOT_STARTED
        first, later = (_misses(progress, name) for name in ("missed", "later"))
        lost = self.activity.words_lost
        for line, words in enumerate(self.activity.scored_words):
            is_tried = line < len(first)
            misses, tries = (first[line], progress["tries"][line]) if is_tried else (Misses(), 0)
            wrong = (bare(text) for text, is_missed in self._runs(line, misses) if is_missed)
            has_later = tries and line < len(later)
            yield {
                "name": as_text(pupil.person.name),
                "line": line + 1,
                "sentence": as_text(self.activity.plan.route.shown(line)),
                "words": words,
                "first_time": words - lost(line, misses.lost) if tries else "",
                "later": words - lost(line, later[line].lost) if has_later else "",
                "tries": tries,
                "skipped": int(line in progress["skipped"]),
                "missed": as_text(" ".join(wrong)),
                "study_s": (progress.get("study_ms") or 0) // 1000 or "",
                "extra_looks": progress.get("extra_looks", 0),
                "finished": int(pupil.finished_at is not None),
                "csv_version": CSV_VERSION,
                **self._kinds(misses, has_counted=bool(tries)),
                "set_aside": int(misses.mistakes == SET_ASIDE),
                "claim": progress.get("claims", {}).get(str(line), ""),
                "step": self.activity.step,
                "support": pupil.person.support.in_words if pupil.person.support else "",
            }

    def _kinds(self, misses: Misses, has_counted: bool) -> Row:
        """The classic sentences have no kinds, and nor have mistakes from an earlier release."""
        is_told = has_counted and bool(misses.mistakes or not misses.lost)
        has_kinds, counts = is_told and self.activity.plan.route.is_list, misses.counts()
        kinds = {each.value: counts[each] if has_kinds else "" for each in Mistake}
        return kinds | {"forgotten": int(misses.is_forgotten) if is_told else ""}


def missed_runs(words: Sequence[Word], tries: Pass) -> Iterator[range]:
    """Yield each missed word. Without spaces, that is a run of characters missed alike."""

    def name(place: int) -> object:
        return (
            (tries.missed[place], tries.mistakes.get(place)) if words[place].is_unspaced else place
        )

    for _name, group in groupby(range(len(words)), name):
        first, *rest = group
        if tries.missed[first]:
            yield range(first, first + len(rest) + 1)


def with_stem(words: Sequence[Word], run: range, tries: Pass) -> slice:
    """A Japanese ending means little alone, so it is shown from the kanji before it."""
    if words[run.start].is_unspaced and tries.mistakes[run.start][Mistake.ENDING]:
        before = [word.key[0] for word in words[: run.start]]
        if stem := STEM.search("".join(before)):
            return slice(stem.start(), run.stop)
    return slice(run.start, run.stop)


def _misses(progress: dict[str, Any], name: str) -> list[Misses]:
    return [Misses(*fields) for fields in misses_of(progress, name)]


def bare(word: str) -> str:
    """Without the spaces and punctuation around it."""
    return OUTER_MARKS.sub("", word) or word
