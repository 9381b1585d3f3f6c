"""A `Play` as the place of a pupil's game, so that a move and its record are one write."""

from datetime import datetime, timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import F, Min
from django.db.models.functions import Coalesce
from django.utils import timezone

from game.classes import activities
from game.classes.activities import Activity, Experiment
from game.classes.locks import locked
from game.classes.pupils.support import Support
from game.classes.tasks import due
from game.models import Classroom, Play, Pupil, Task
from game.shell import traces
from game.shell.slots import OnRow, Slot, first_position

AWAY_AFTER = timedelta(minutes=5)  # A longer gap between moves is not time spent on the task.
TEACHER = "teacher"  # The sender of a move that a correction has spent.


def find_or_open(pupil: Pupil, number: int) -> Play:
    """Raises DoesNotExist if the class, the pupil or the task has gone, or that is not open."""
    task, play = due.open_task(pupil.classroom, number, pupil.pk)
    if not task:
        raise Task.DoesNotExist
    if play:
        return play
    play = Play(task=task, pupil=pupil, **first_position())
    try:
        # A whole class does this at once, so it holds the lock for as little as it can.
        with transaction.atomic():
            if not Classroom.objects.filter(pk=pupil.classroom_id, is_deleted=False).lock():
                raise Classroom.DoesNotExist
            play.save()
    except IntegrityError:  # Another device was first, or the pupil or the task has just gone.
        if not (play := due.open_task(pupil.classroom, number, pupil.pk)[1]):
            raise Play.DoesNotExist from None
    return play


def restart(task: Task, pupil: Pupil) -> None:
    """All that stays is when they read an experiment's debriefing, if they did."""
    with locked(task.classroom):
        own = task.plays.filter(pupil=pupil)
        own.update(revision=F("revision") + 1)  # A last move in flight is now either in, or out.
        read_at = own.values_list(Coalesce("debriefed_at", "finished_at"), flat=True).first()
        own.delete()
        if read_at and task.kind == Experiment.kind:
            task.plays.create(pupil=pupil, debriefed_at=read_at, **first_position())
        traces.erase()


def share_debriefings(one: Pupil, other: Pupil) -> None:
    """Before two names are merged, so that whichever play stays knows what the person had read."""
    with locked(one.classroom):
        both = Play.objects.filter(pupil__in=[one, other])
        firsts = both.exclude(debriefed_at=None).values_list("task").annotate(Min("debriefed_at"))
        for task, read_at in list(firsts):
            both.filter(task=task).update(debriefed_at=read_at)


def include(task: Task, pupil: Pupil, is_included: bool) -> None:
    with locked(task.classroom):
        task.plays.filter(pupil=pupil).update(is_included=is_included)


def counted(play: Play, activity: Activity[Any, Any]) -> Any:
    """The game's state in the play that counts, as far as that has gone."""
    return load(activity, *play.handed_in or (play.version, play.state))


class PlayPlace(OnRow[Play]):
    """The place of a pupil's turns."""

    def __init__(self, play: Play, pupil: Pupil) -> None:
        super().__init__(play)
        self.classroom = pupil.classroom
        self.activity = activities.activity_for(play.task).for_pupil(Support.of(pupil))

    @property
    def handed_in(self) -> Any:
        return self.row.handed_in and load(self.activity, *self.row.handed_in)

    def read(self) -> Slot:
        slot = super().read()
        if slot.state is None and self.row.handed_in:
            version, state = self.row.handed_in
            return slot._replace(version=version, state=state)
        return slot

    def save(self, slot: Slot, state: Any, **more: Any) -> None:
        if not self.row.handed_in:
            more |= self._record(state)
            if state and state.is_complete:
                more["handed_in"] = [slot.version, slot.state]
                slot = slot._replace(state=None)
        super().save(slot, state, **more)

    def _record(self, state: Any) -> dict[str, Any]:
        """Return what the board and the markbook should know after this move."""
        play, now = self.row, timezone.now()
        if state is None:
            return {"progress": {}, "started_at": None, "played_at": None, "seconds": 0}
        record = totals(self.activity, state) | times(play, now)
        if state.is_complete:
            record["finished_at"] = now
        return record


def times(play: Play, now: datetime) -> dict[str, Any]:
    """Return the fields that a move made `now` changes."""
    fields: dict[str, Any] = {"started_at": play.started_at or now, "played_at": now}
    gap = now - (play.played_at or now)
    if play.seconds is not None and gap <= AWAY_AFTER:
        fields["seconds"] = play.seconds + max(0, gap.total_seconds())
    return fields


def totals(activity: Activity[Any, Any], state: Any) -> dict[str, Any]:
    """Return a play's fields that follow from the state that counts."""
    progress = activity.progress(state)
    skipped = len(progress.get("skipped", ()))
    fields = {"progress": progress, "done": progress["done"], "skipped": skipped}
    if state.is_complete:
        fields["right"], fields["out_of"] = activity.score(progress)
    return fields


def load(activity: Activity[Any, Any], version: int, saved: Any) -> Any:
    return saved and activity.game.load(activity.game.format.upgrade(saved, version))
