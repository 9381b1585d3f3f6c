"""Experiments that were set with the default title now show it in each student's language."""

import re

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

NEUTRAL = (
    "Memory experiment",
    "Experimento de memoria",
    "Expérience de mémoire",
    "Gedächtnisexperiment",
    "دراسة تجريبية في الذاكرة",
)
DEFAULT_TITLE = re.compile(rf"(?:{'|'.join(NEUTRAL)})(?: \([0-9]+\))?")


def fill(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    alias = editor.connection.alias
    tasks = apps.get_model("game", "Task").objects.using(alias)
    classes = apps.get_model("game", "Classroom").objects.using(alias)
    counts: dict[int, int] = {}
    for task in tasks.filter(kind="experiment").defer("activity").order_by("number"):
        if not DEFAULT_TITLE.fullmatch(task.title):
            continue
        count = counts[task.classroom_id] = counts.get(task.classroom_id, 0) + 1
        tasks.filter(pk=task.pk).update(neutral_count=count)
        if task.number == 1:  # A class with no title goes by its first task's.
            classes.filter(pk=task.classroom_id, title=task.title).update(title="")


class Migration(migrations.Migration):
    dependencies = [("game", "0012_debriefings_and_neutral_titles")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
