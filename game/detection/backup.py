"""A player's whole history as one JSON file. The format is in docs/formats.md."""

import json
import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from game.detection import setup, storage
from game.detection.run import Run
from game.shell.refusal import Refused
from game.shell.words import gettext as _
from game.shell.words import gettext_noop, number

FORMAT = "sentencegame-backup"
VERSION = 1
MAX_TRIALS = 150_000
MAX_RUNS = 25_000  # Keeps a backup of two-trial runs within the upload limit.
MAX_DEPTH = 16
FIELDS = {"id": str, "setup": str, "finished": str, "replay": bool, "answers": str}

FOREIGN = gettext_noop("That file is not a backup from this site.")
CUT = gettext_noop("That file has been cut short. Try the original download.")
TOO_LARGE = gettext_noop("That file is too large: a backup holds 150,000 trials in 25,000 runs.")


class Kept(NamedTuple):
    run: Run
    finished_at: datetime


class Backup(NamedTuple):
    runs: list[Kept]
    left_out: int


def how_many_fit(trials_newest_first: Iterable[int]) -> int:
    runs = total = 0
    for trials in trials_newest_first:
        total += trials
        if total > MAX_TRIALS or runs == MAX_RUNS:
            break
        runs += 1
    return runs


def write(runs: Iterable[Kept], left_out: int) -> str:
    entries = [
        {
            "id": run.uid,
            "setup": run.setup.code,
            "finished": finished_at.isoformat(),
            "replay": run.is_replay,
            "answers": storage.write_answers(run.answers),
        }
        for run, finished_at in runs
    ]
    content = {"format": FORMAT, "version": VERSION, "older_runs_left_out": left_out}
    return json.dumps(content | {"runs": entries}, indent=1) + "\n"


def read(data: bytes, now: datetime) -> Backup:
    """Every run in the file, or a refusal that names the first fault."""
    content = _parse(_decode(data))
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise Refused(_(FOREIGN))
    version, entries = content.get("version"), content.get("runs")
    if type(version) is int and version > VERSION:
        raise Refused(_("That backup was made by a newer version of the site than this one."))
    left_out = content.get("older_runs_left_out")
    if version != VERSION or not isinstance(entries, list):
        raise Refused(_("That backup is damaged: its version or its list of runs is unreadable."))
    if type(left_out) is not int or left_out < 0:
        raise Refused(_("That backup is damaged: its count of runs left out is unreadable."))
    runs: list[Kept] = []
    trials = 0
    for place, entry in enumerate(entries, 1):
        try:
            runs.append(_read_run(entry, now))
        except Refused as cause:
            message = _("Run %s of that backup cannot be used.") % number(place)
            raise Refused(f"{message} {cause}") from None
        trials += len(runs[-1].run.answers)
        if trials > MAX_TRIALS or place > MAX_RUNS:
            raise Refused(_(TOO_LARGE))
    return Backup(runs, left_out)


def _decode(data: bytes) -> str:
    """UTF-8, -16 or -32, with or without a byte-order mark. A backup's own text is ASCII."""
    text = data.decode(json.detect_encoding(data), errors="replace").strip("\ufeff \t\r\n")
    if not text:
        raise Refused(_("That file is empty."))
    if text[0] not in "{[":
        raise Refused(_(FOREIGN))
    return text


def _parse(text: str) -> Any:
    # Brackets and commas are counted first, for a small file can parse into a huge or deep value.
    depth = 0
    for count, bracket in enumerate(re.finditer(r"[][{}]", text)):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_DEPTH:
            raise Refused(_("That file is nested too deeply to be a backup."))
        if count > 4 * MAX_RUNS:
            raise Refused(_(TOO_LARGE))
    if text.count(",") > 2 * len(FIELDS) * MAX_RUNS:
        raise Refused(_(TOO_LARGE))
    try:
        return json.loads(text)
    except ValueError as error:
        if depth > 0 and text[0] == "{":
            raise Refused(_(CUT)) from None
        if FORMAT in text and isinstance(error, json.JSONDecodeError):
            message = _("That backup is damaged at line %s.") % number(error.lineno)
            raise Refused(message) from None
        raise Refused(_(FOREIGN)) from None


def _read_run(entry: Any, now: datetime) -> Kept:
    for name, kind in FIELDS.items():
        if not isinstance(entry, dict) or not isinstance(entry.get(name), kind):
            raise Refused(_("Its “%s” is missing or of the wrong kind.") % name)
    played = setup.parse(entry["setup"])
    if entry["answers"].count(";") + 1 != played.trials:
        raise Refused(
            _("It does not have an answer for each trial: there should be %d.") % played.trials
        )
    if not all(map(storage.ROW.fullmatch, entry["answers"].split(";"))):
        raise Refused(_("One of its answers is unreadable."))
    try:
        uid, finished_at = UUID(entry["id"]), datetime.fromisoformat(entry["finished"])
    except ValueError:
        raise Refused(_("Its id or its finishing time is unreadable.")) from None
    earliest, latest = datetime(2000, 1, 1, tzinfo=UTC), now + timedelta(days=1)
    if finished_at.tzinfo is None or not earliest <= finished_at <= latest:
        raise Refused(_("Its finishing time is impossible."))
    finished_at = finished_at.astimezone(UTC)
    if played.day and not entry["replay"] and (played.day - finished_at.date()).days > 1:
        raise Refused(_("It was finished before its Daily’s date."))
    run = Run(str(uid), played, entry["replay"], storage.read_answers(entry["answers"]))
    return Kept(run, finished_at)
