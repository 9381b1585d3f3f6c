"""A unit as a file that a person can read. docs/formats.md describes it."""

import hashlib
import json
from typing import Any

from django.utils.translation import gettext as _

from game.classes.tasks.setting import Planned
from game.classes.units import Entry, Unit, works
from game.limits import MAX_TASKS, MAX_UNIT_BYTES
from game.sentence.list_links import CONTROL, MAX_TITLE
from game.shell.refusal import Refused

FORMAT = "sentencegame-unit"
VERSION = 1
WRITTEN_BYTES = 0.9 * MAX_UNIT_BYTES  # Windows may lengthen its line endings.
DAYS = range(36_600)  # As far apart as a class's dates can be.


def write(unit: Unit) -> bytes:
    """Raises Refused for a file that could not be uploaded again."""
    tasks = [
        {"title": task.title, "opens_after_days": opens, "due_after_days": due}
        | works.write(task.work)
        for task, opens, due in unit.entries
    ]
    content = {"format": FORMAT, "version": VERSION, "title": unit.title, "tasks": tasks}
    text = json.dumps(content | {"checksum": _checksum(content)}, ensure_ascii=False, indent=1)
    if len(data := f"{text}\n".encode()) > WRITTEN_BYTES:
        raise Refused(_("That is too much for one file. Tick fewer tasks, and make two."))
    return data


def read(data: bytes) -> Unit:
    """Raises Refused."""
    content = _parse(data)
    version, checksum = content.get("version"), content.pop("checksum", "")
    if type(version) is int and version > VERSION:
        raise Refused(_("That unit was made by a newer version of the site than this one."))
    tasks = content.get("tasks")
    if version != VERSION or checksum != _checksum(content) or not isinstance(tasks, list):
        raise Refused(_("That unit has been altered since it was downloaded. Ask for it again."))
    if not 1 <= len(tasks) <= MAX_TASKS:
        raise Refused(_("A unit has 1 to %d tasks.") % MAX_TASKS)
    entries = []
    for number, saved in enumerate(tasks, 1):
        try:
            entries.append(_entry(saved))
        except (Refused, ValueError) as error:
            cause = f" {error}" if isinstance(error, Refused) else ""
            raise Refused(_("Task %d of that unit cannot be used.") % number + cause) from None
    return Unit("", entries)


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_UNIT_BYTES:
        raise Refused(_("That file is too large: a unit has at most 1 MB."))
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        if FORMAT.encode() in data[:200]:
            raise Refused(_("That unit is cut short or damaged. Ask for it again.")) from None
        content = None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise Refused(_("That file is not a unit. Choose one that was downloaded from a class."))
    return content


def _entry(saved: Any) -> Entry:
    match saved:
        case {
            "title": str(title),
            "opens_after_days": int(opens),
            "due_after_days": None | int() as due,
        }:
            is_titled = len(title) <= MAX_TITLE and not CONTROL.search(title)
            if is_titled and opens in DAYS and (due is None or due in DAYS[opens:]):
                return Entry(Planned(works.read(saved), title), opens, due)
    raise ValueError


def _checksum(content: dict[str, Any]) -> str:
    """It is of the content, so an editor may change the spacing or the line endings."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]
