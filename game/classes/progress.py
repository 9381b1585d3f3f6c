"""A pupil's row as the place of their game, so that a move and its record are one write."""

from typing import Any

from django.utils import timezone

from game.classes.activities import Activity
from game.models import Pupil
from game.shell.slots import Slot


class OnRow:
    """Raises Pupil.DoesNotExist if the pupil is removed during the turn."""

    def __init__(self, pupil: Pupil, activity: Activity[Any, Any]) -> None:
        self.pupil, self.activity = pupil, activity

    @property
    def handed_in(self) -> Any:
        return self.pupil.handed_in and counted(self.pupil, self.activity)

    def read(self) -> Slot:
        pupil = self.pupil
        version, state = pupil.version, pupil.state
        if state is None and pupil.handed_in:
            version, state = pupil.handed_in
        return Slot(version, pupil.series, pupil.step, pupil.sender, state)

    def swap(self, slot: Slot, state: Any) -> bool:
        pupil, now = self.pupil, timezone.now()
        changes = slot._asdict() | {"revision": pupil.revision + 1}
        if not pupil.handed_in:
            changes |= {
                "progress": self.activity.progress(state) if state else {},
                "played_at": now,
            }
        if not pupil.handed_in and state and state.is_complete:
            changes |= {"handed_in": [slot.version, slot.state], "state": None, "finished_at": now}
        if not Pupil.objects.filter(pk=pupil.pk, revision=pupil.revision).update(**changes):
            pupil.refresh_from_db()
            return False
        vars(pupil).update(changes)
        return True


def counted(pupil: Pupil, activity: Activity[Any, Any]) -> Any:
    """The pupil's first play, as far as it has gone."""
    version, saved = pupil.handed_in or (pupil.version, pupil.state)
    return saved and activity.game.load(activity.game.format.upgrade(saved, version))
