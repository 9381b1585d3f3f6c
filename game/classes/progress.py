"""A pupil's row as the place of their game, so that a move and its record are one write.

The read and the write are plain SQL, for building them with the ORM costs as much as the turn.
"""

import json
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any

from django.db import connection
from django.utils import timezone

from game.classes import activities, roster
from game.classes.activities import Activity
from game.models import Classroom, Pupil, Seat
from game.shell.slots import Slot

ASK_AFTER = timedelta(hours=1)
NOTE_PRESENCE_EVERY = timedelta(minutes=1)
READ = """
    SELECT p.id, p.name, p.carry_on, p.revision, p.version, p.series, p.step, p.sender, p.state,
        p.handed_in, s.id, s.seen_at < %s, s.seen_at < %s, c.id, c.title, c.played_on, c.activity
    FROM game_seat s JOIN game_classroom c ON c.id = s.classroom_id
        JOIN game_pupil p ON p.id = s.pupil_id
    WHERE s.browser = %s AND c.code = %s
"""
SWAP = "UPDATE game_pupil SET {} WHERE id = %s AND revision = %s"


class Unseated(Exception):
    """Nobody plays this class in this browser, or does so any longer."""


class Playing:
    """Whoever plays a class in a browser. It is the `Place` of their turns."""

    def __init__(self, browser: str, code: str) -> None:
        self.browser, self.code = browser, code
        self._find()

    def _find(self) -> None:
        now = timezone.now()
        limits = [_adapted(now - each) for each in (ASK_AFTER, NOTE_PRESENCE_EVERY)]
        with connection.cursor() as cursor:
            cursor.execute(READ, [*limits, self.browser, self.code])
            if not (row := cursor.fetchone()):
                raise Unseated
        self.pk, self.name, self.carry_on, self._revision, *slot, state, handed_in = row[:10]
        self._seat, self.was_away, self._is_presence_due = row[10:13]
        self._classroom, title, self._played_on, activity = row[13:]
        self._slot = Slot._make([*slot, json.loads(state or "null")])
        self._handed_in = json.loads(handed_in or "null")
        self.activity = _activity(activity)
        self.title = title or self.activity.title

    @property
    def handed_in(self) -> Any:
        return self._handed_in and _load(self.activity, *self._handed_in)

    def note_presence(self) -> None:
        if self._is_presence_due:
            Seat.objects.filter(pk=self._seat).update(seen_at=timezone.now())
        roster.note_play(self._classroom, self._played_on)

    def read(self) -> Slot:
        if self._slot.state is None and self._handed_in:
            return self._slot._replace(version=self._handed_in[0], state=self._handed_in[1])
        return self._slot

    def swap(self, slot: Slot, state: Any) -> bool:
        now, handed_in = _adapted(timezone.now()), self._handed_in
        changes: dict[str, Any] = {"revision": self._revision + 1}
        if not handed_in:
            progress = self.activity.progress(state) if state else {}
            changes |= {"progress": json.dumps(progress), "played_at": now}
        if not handed_in and state and state.is_complete:
            handed_in, slot = [slot.version, slot.state], slot._replace(state=None)
            changes |= {"handed_in": json.dumps(handed_in), "finished_at": now}
        changes |= slot._asdict() | {"state": slot.state and json.dumps(slot.state)}
        with connection.cursor() as cursor:
            assignments = ", ".join(f"{column} = %s" for column in changes)
            cursor.execute(SWAP.format(assignments), [*changes.values(), self.pk, self._revision])
            is_saved = bool(cursor.rowcount)
        if is_saved:
            self._slot, self._handed_in = slot, handed_in
            return True
        before = self.pk
        self._find()
        if self.pk != before:
            raise Unseated
        return False


def counted(pupil: Pupil, activity: Activity[Any, Any]) -> Any:
    """The pupil's first play, as far as it has gone."""
    return _load(activity, *pupil.handed_in or (pupil.version, pupil.state))


def _load(activity: Activity[Any, Any], version: int, saved: Any) -> Any:
    return saved and activity.game.load(activity.game.format.upgrade(saved, version))


@lru_cache(maxsize=64)
def _activity(saved: str) -> Activity[Any, Any]:
    return activities.activity_for(Classroom(activity=json.loads(saved)))


def _adapted(moment: datetime) -> Any:
    return connection.ops.adapt_datetimefield_value(moment)
