"""Each class becomes a class with one task, and each pupil's game becomes their play of it."""

import hashlib
from datetime import UTC, date, datetime, time
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from game.classes.activities import Activity, activity_for

# Open pages have signed `series`, `step` and `sender`, so they must not change.
COPIED = ("revision", "is_included", "finished_at", "progress", "series", "step", "sender")


def forwards(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    alias = schema_editor.connection.alias  # A restore migrates a second database.
    classes, tasks, pupils, plays = (
        apps.get_model("game", name).objects.using(alias)
        for name in ("Classroom", "Task", "Pupil", "Play")
    )
    for pk in list(classes.order_by("pk").values_list("pk", flat=True)):
        classroom = classes.get(pk=pk)
        activity = activity_for(classroom)  # It reads only `activity`, which a task now holds.
        list_title = classroom.activity.get("route", {}).get("title", "")
        task = tasks.create(
            classroom_id=pk,
            number=1,
            origin=classroom.origin,
            title=list_title,
            kind=activity.kind,
            total=activity.total,
            # From its last play, so that the limit on a task's age cuts no results short.
            set_at=_start_of(classroom.played_on or classroom.made_on),
            activity=classroom.activity,
        )
        classes.filter(pk=pk).update(
            title=classroom.title or list_title,
            joining="open" if classroom.is_open else "closed",
            tasks_set=1,
            is_seen=True,
        )
        # In this order, hidden names keep the numbers that they had.
        in_order = pupils.filter(classroom=pk).order_by("carry_on", "pk")
        for number, pupil in enumerate(in_order, 1):
            slip = hashlib.sha256(f"{classroom.secret} {pupil.pk} {pupil.carry_on}".encode())
            pupils.filter(pk=pupil.pk).update(
                number=number, added_at=_start_of(classroom.made_on), slip=slip.hexdigest()[:32]
            )
            plays.create(task_id=task.pk, pupil_id=pupil.pk, **_play(pupil, activity))


def _play(pupil: Any, activity: Activity[Any, Any]) -> dict[str, Any]:
    play = {name: getattr(pupil, name) for name in COPIED}
    play |= {"version": pupil.version, "state": _without_list(pupil.state)}
    if progress := pupil.progress:
        play |= {"started_at": pupil.played_at, "played_at": pupil.played_at, "seconds": None}
        play |= {"done": progress["done"], "skipped": len(progress.get("skipped", ()))}
    if pupil.handed_in:
        version, state = pupil.handed_in
        right, out_of = activity.score(progress)
        play |= {"handed_in": [version, _without_list(state)], "right": right, "out_of": out_of}
    return play


def _without_list(state: Any) -> Any:
    if isinstance(state, dict):
        return {name: part for name, part in state.items() if name != "route"}
    return state


def _start_of(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC)


class Migration(migrations.Migration):
    dependencies = [("game", "0003_tasks_and_keys")]

    operations = [migrations.RunPython(forwards)]
